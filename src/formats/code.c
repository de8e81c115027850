/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A code is "ry", the packing's tag, a length, the packed puzzle and a check, in Douglas
 * Crockford's base 32. The length counts words of 16 bits: one digit, or from 32 up a 0 and four
 * digits. The check is a CRC of 20 bits, so a slip within any four digits in a row is always
 * caught. */
#include "formats/code.h"

#include <string.h>

#include "formats/reader.h"
#include "kinds/kinds.h"
#include "puzzle/packing.h"

enum { DIGIT_BITS = 5, WORD_BITS = 16, LONG_LENGTH_DIGITS = 4, CHECK_DIGITS = 4 };
enum { TAG_AT = 2, LENGTH_AT = 3, SHORTEST_CODE = 12 };

static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";
static const char prefix[] = "ry";

static uint32_t digit_value(char digit)
{
    return (uint32_t)(string_until(digits, digit) - digits);
}

static void add_number(Text *code, size_t number, int digit_count)
{
    while (digit_count-- > 0)
        text_add_bytes(code, &digits[number >> digit_count * DIGIT_BITS & 31], 1);
}

static uint32_t read_number(const char *at, int digit_count)
{
    uint32_t number = 0;
    for (; digit_count > 0 && *at; digit_count--)
        number = number << DIGIT_BITS | digit_value(*at++);
    return number;
}

static uint32_t check_of(const char *code, size_t length)
{
    enum { BITS = CHECK_DIGITS * DIGIT_BITS, POLYNOMIAL = 0x16B04F };
    uint32_t remainder = (UINT32_C(1) << BITS) - 1;
    for (size_t i = 0; i < length; i++) {
        remainder ^= digit_value(code[i]) << (BITS - DIGIT_BITS);
        for (int bit = 0; bit < DIGIT_BITS; bit++)
            remainder = remainder << 1 ^ (remainder >> (BITS - 1) ? POLYNOMIAL : 0);
    }
    return remainder;
}

static size_t digits_for(size_t words)
{
    return (words * WORD_BITS + DIGIT_BITS - 1) / DIGIT_BITS;
}

bool code_write(const Puzzle *puzzle, Text *text)
{
    const PackingOps *packing = puzzle->kind->packing;
    if (!packing)
        return false;
    Bits bits = {};
    packing->pack(puzzle, &bits);
    const size_t words = (bits.count + WORD_BITS - 1) / WORD_BITS;
    const size_t start = text->length;
    text_printf(text, "%s%c", prefix, packing->tag);
    add_number(text, words, words < strlen(digits) ? 1 : 1 + LONG_LENGTH_DIGITS);
    for (size_t i = 0; i < digits_for(words); i++)
        add_number(text, bits_take(&bits, DIGIT_BITS), 1);
    add_number(text, check_of(text->bytes + start, text->length - start), CHECK_DIGITS);
    bits_free(&bits);
    return true;
}

/* Lower case, with no blanks, and with the digit for each letter that looks like one. */
static Text tidy(const char *word)
{
    Text code = {};
    text_add(&code, "");
    for (; *word; word++) {
        const char lower = (char)(*word >= 'A' && *word <= 'Z' ? *word | ' ' : *word);
        if (!strchr(" \t\r\n", lower))
            text_add_bytes(&code, lower == 'o' ? "0" : strchr("il", lower) ? "1" : &lower, 1);
    }
    return code;
}

static const PackingOps *packing_tagged(char tag)
{
    for (int i = 0; i < kind_count; i++)
        if (kinds[i]->packing && kinds[i]->packing->tag == tag)
            return kinds[i]->packing;
    return nullptr;
}

/* A long word may have one slip in its first three characters. Dots and slashes mark a file. */
bool code_resembles(const char *word)
{
    Text code = tidy(word);
    const char *at = code.bytes;
    const bool is_long = code.length >= SHORTEST_CODE && strpbrk(word, "0123456789");
    const bool resembles = code.length > TAG_AT &&
                           at[strspn(at, "0123456789abcdefghjkmnpqrstuvwxyz")] == '\0' &&
                           (at[0] == prefix[0]) + (at[1] == prefix[1]) +
                                   (packing_tagged(at[TAG_AT]) != nullptr) + is_long >=
                               3;
    text_free(&code);
    return resembles;
}

/* Finds the packed puzzle in a code that is whole and sound. */
static bool verify(const Text *code, Bits *bits, Error *error)
{
    const char *at = code->bytes;
    const size_t valid = strspn(at, digits);
    if (valid < code->length)
        return FAIL(error, "the code is mistyped: no code has its character %zu, %s", valid + 1,
                    label_quoted(label_printf("%c", at[valid]).text).text);
    if (code->length <= LENGTH_AT + 1 + LONG_LENGTH_DIGITS)
        return FAIL(error, "the code is cut short");
    if (!string_starts_with(at, prefix))
        return FAIL(error, "the code is mistyped: every code starts with '%s'", prefix);
    const int length_digits = at[LENGTH_AT] == '0' ? 1 + LONG_LENGTH_DIGITS : 1;
    const size_t words = read_number(at + LENGTH_AT, length_digits);
    const size_t first = LENGTH_AT + (size_t)length_digits;
    const size_t end = first + digits_for(words);
    if (code->length != end + CHECK_DIGITS)
        return FAIL(error, "the code is %s or mistyped: it has %zu characters, and should have %zu",
                    code->length < end + CHECK_DIGITS ? "cut short" : "too long", code->length,
                    end + CHECK_DIGITS);
    if (read_number(at + end, CHECK_DIGITS) != check_of(at, end))
        return FAIL(error, "the code is mistyped: its check does not match");
    for (size_t i = first; i < end; i++)
        bits_add(bits, digit_value(at[i]), DIGIT_BITS);
    bits->count = words * WORD_BITS;
    return true;
}

/* The reader of files makes the puzzle, so a code can hold nothing that a file cannot. */
static Puzzle *unpack(const Text *code, Bits *bits, Error *error)
{
    const PackingOps *packing = packing_tagged(code->bytes[TAG_AT]);
    Text text = {};
    Text again = {};
    Puzzle *puzzle = nullptr;
    if (packing) {
        packing->unpack(bits, &text);
        Rows rows;
        rows_open_memory(&rows, "code", text.bytes, text.length);
        if (reader_next(&(Reader){.rows = &rows}, &puzzle, error) == ROW_FOUND)
            code_write(puzzle, &again);
        rows_close(&rows);
    }
    if (strcmp(text_string(&again), code->bytes) != 0) {
        error_set(error, ERROR_INPUT,
                  "the code holds no puzzle that this version knows; it may need a newer rainyard");
        puzzle_free(puzzle);
        puzzle = nullptr;
    }
    text_free(&text);
    text_free(&again);
    return puzzle;
}

Puzzle *code_read(const char *word, Error *error)
{
    Text code = tidy(word);
    Bits bits = {};
    Puzzle *puzzle = verify(&code, &bits, error) ? unpack(&code, &bits, error) : nullptr;
    bits_free(&bits);
    text_free(&code);
    return puzzle;
}
