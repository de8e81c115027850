/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <ctype.h>
#include <stdlib.h>

#include "base/memory.h"
#include "formats/code.h"
#include "puzzle/format.h"
#include "unit/fixtures.h"
#include "unit/oracle.h"

/* Released codes. They must open these puzzles for ever. */
static const struct {
    const char *code, *puzzle;
} pinned[] = {
    {"ryybg1a0001m20k3g5235060fc050m8r3c3c0000h86j",
     "4 3\n0E 1W\n0E 2W\n0E 3W\n-/3\nhdafg/5\nbce/3\n-/3\n*\nahebf\n*\n*\n"},
    {"ryydm0g0080107bw7z83006pg0032007fz83dm0027c00092vn",
     "5 3\n0W 4E\n1E 2E\n3W 4W\nazAZ/12\n-\nmm\n-/1\nq\na*Z\n*m\n-\n-\nq*\n"},
    {"ryy5a08gr00003210000ddwn", "2 1\n0W 1W\nabc\n-\n-\ncba\n"},
    {"ryw2800r430030h", "2\n1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0\n0 0 1 1 0 0 0 0 0 1 0 0 0 0 0 1\n"},
};

static const char pinned_long_length[] =
    "ryw000110z0gz0gq8cfg89p55t33chsy112wjkcaan5nt334snp8wx2ffg887mcbja9n76rmmbatn5njayx1hgess6dd2p"
    "ys3kgdvt4yy1fzg87zw4tbar";

static char *code_of(const Puzzle *puzzle)
{
    Text code = {};
    ck_assert(code_write(puzzle, &code));
    return code.bytes;
}

static void assert_opens(const char *code, const Puzzle *puzzle)
{
    Error error;
    ck_assert_msg(code_resembles(code), "%s", code);
    Puzzle *found = code_read(code, &error);
    ck_assert_msg(found, "%s: %s", code, error.message);
    ck_assert(puzzle_fingerprint(found) == puzzle_fingerprint(puzzle));
    puzzle_free(found);
}

/* Returns the code's length. */
static size_t assert_round_trip(const Puzzle *puzzle)
{
    char *code = code_of(puzzle);
    const size_t length = strlen(code);
    ck_assert_uint_eq(strspn(code, "abcdefghijklmnopqrstuvwxyz0123456789"), length);
    assert_opens(code, puzzle);
    free(code);
    return length;
}

static void assert_refused(const char *code, const char *cause)
{
    Error error;
    ck_assert_msg(code_resembles(code), "%s", code);
    ck_assert_msg(!code_read(code, &error), "%s", code);
    assert_contains(error.message, cause);
}

LOOP_TEST(released_codes_stay_as_they_are, COUNT_OF(pinned))
{
    const Puzzle *puzzle = puzzle_from(pinned[_i].puzzle);
    char *code = code_of(puzzle);
    ck_assert_str_eq(code, pinned[_i].code);
    assert_opens(pinned[_i].code, puzzle);
    free(code);
}

TEST(a_released_long_code_opens)
{
    Weather *weather = weather_new(33);
    for (int day = 1; day <= weather->days; day++)
        weather->festivals[day] = (Areas)(day * 1985);
    char *code = code_of(keep(&weather->puzzle));
    ck_assert_str_eq(code, pinned_long_length);
    assert_opens(pinned_long_length, &weather->puzzle);
    free(code);
}

TEST(every_puzzle_comes_back_from_its_code)
{
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        assert_round_trip(&any_weather(&random, 70)->puzzle);
        assert_round_trip(&any_yard(&random, 5, 1 + i % 40, 12)->puzzle);
        assert_round_trip(&any_yard_with_rooms(&random, 1 + i % 12)->puzzle);
    }
    assert_round_trip(puzzle_from("1 0\n-\n-\n"));
    assert_round_trip(keep(&weather_new(WEATHER_DAYS_MAX)->puzzle));
}

TEST(codes_fit_on_a_line)
{
    ck_assert_uint_le(assert_round_trip(keep(&weather_new(20)->puzzle)), 72);
    ck_assert_uint_le(assert_round_trip(puzzle_from(pinned[0].puzzle)), 72);
}

LOOP_TEST(every_slip_and_cut_is_refused, COUNT_OF(pinned))
{
    const char *right = pinned[_i].code;
    const int length = (int)strlen(right);
    for (int at = 0; at < length; at++) {
        char *code = memory_string(right);
        for (const char *digit = "0123456789abcdefghjkmnpqrstuvwxyz"; *digit; digit++) {
            code[at] = *digit;
            if (*digit != right[at])
                assert_refused(code, "mistyped");
        }
        code[at] = right[at + 1];
        if (at >= 3 && at + 1 < length && right[at] != right[at + 1]) {
            code[at + 1] = right[at];
            assert_refused(code, "mistyped");
        }
        code[at] = '\0';
        if (at >= 3)
            assert_refused(code, "cut short");
        free(code);
    }
    char *longer = string_printf("%sx", right);
    assert_refused(longer, "too long");
    free(longer);
}

TEST(a_code_survives_capitals_wrapping_and_lookalikes)
{
    Text typed = {};
    for (const char *at = pinned[0].code; *at; at++)
        text_printf(&typed, "%c%s",
                    *at == '0'   ? 'O'
                    : *at == '1' ? 'l'
                                 : toupper(*at),
                    typed.length == 20 ? "\r\n  " : "");
    assert_opens(typed.bytes, puzzle_from(pinned[0].puzzle));
    text_free(&typed);
}

TEST(names_and_files_are_not_taken_for_codes)
{
    static const char *const words[] = {"",
                                        "ry",
                                        "ryan",
                                        "first-cut",
                                        "ryw1.in",
                                        "daily-yard",
                                        "2 1\n0W 1W\nabc\n-\n-\ncba\n",
                                        "homework20270105"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        ck_assert_msg(!code_resembles(words[i]), "%s", words[i]);
}
