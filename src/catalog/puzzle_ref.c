/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "catalog/puzzle_ref.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/date.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "catalog/collection.h"
#include "catalog/lessons.h"
#include "formats/code.h"
#include "store/own_puzzles.h"

static const char blanks[] = " \t\r\n";

static bool is_one_word(const char *text)
{
    text += strcspn(text, blanks);
    return !text[strspn(text, blanks)];
}

static bool exists(const char *path)
{
    return strcmp(path, "-") == 0 || access(path, F_OK) == 0 || errno == EACCES;
}

typedef struct {
    Label wanted, nearest;
    int slips;
} Guess;

static void consider(Guess *guess, Label name)
{
    const int slips = string_distance(name.text, guess->wanted.text);
    if (slips < guess->slips)
        *guess = (Guess){guess->wanted, name, slips};
}

static void refuse_name(const char *word, const char *path, const PuzzleList *collection,
                        Error *error)
{
    Guess guess = {.wanted = name_of_title(word), .slips = NAME_SLIPS_MAX + 1};
    for (size_t i = 0; i < collection->count; i++)
        consider(&guess, collection_name(collection->entries[i].puzzle));
    for (size_t i = 0; i < lesson_count(); i++)
        if (strcmp(lesson_at(i)->name, word) != 0)
            consider(&guess, label_printf("%s", lesson_at(i)->name));
    const size_t length = strlen(word);
    const Label today = date_label(date_today());
    int day = 0;
    const bool dated =
        length > strlen(today.text) && date_parse(word + length - strlen(today.text), &day);
    for (const PuzzleGroup *group = nullptr; (group = group_series_after(group));)
        consider(&guess, dated ? series_daily_name(group, day) : series_daily_stem(group));
    if (guess.nearest.text[0])
        error_set(error, ERROR_INPUT, "%s: no such file or puzzle; did you mean %s?", word,
                  guess.nearest.text);
    else if (string_starts_with(word, "daily") && group_series_after(nullptr))
        error_set(error, ERROR_INPUT, "%s: no such file or day; a daily is named as %s or %s", word,
                  series_daily_stem(group_series_after(nullptr)).text,
                  series_daily_name(group_series_after(nullptr), date_today()).text);
    else
        error_set(error, ERROR_INPUT, "%s: no such file, and no puzzle has that name", path);
}

static Puzzle *read_own(const char *word, size_t number, Error *error)
{
    OwnPuzzles own;
    own_puzzles_init(&own);
    own_puzzles_load(&own, error);
    Puzzle *puzzle = number <= own.count ? own_puzzles_read(&own.all[number - 1], error) : nullptr;
    if (number > own.count)
        error_set(error, ERROR_INPUT, "%s: no such file, and no puzzle of yours has that name",
                  word);
    own_puzzles_free(&own);
    return puzzle;
}

/* `path` is the file that the word would name, for the message. */
static bool parse_name(PuzzleRef *ref, const char *word, const char *path, PuzzleList *collection,
                       Error *error)
{
    SeriesPuzzle daily;
    if (series_parse_daily(word, &daily)) {
        Budget budget = {.memory_limit = budget_default_memory()};
        *ref =
            (PuzzleRef){REF_DAILY, .puzzle = series_make(daily, &budget, error), .day = daily.day};
    } else if (code_resembles(word)) {
        *ref = (PuzzleRef){REF_CODE, .puzzle = code_read(word, error)};
    } else if (own_puzzles_parse_name(word)) {
        *ref = (PuzzleRef){REF_OWN, .puzzle = read_own(word, own_puzzles_parse_name(word), error)};
    } else {
        if (collection->count == 0)
            collection_load(collection);
        *ref = (PuzzleRef){REF_COLLECTION, .number = collection_find_named(collection, word)};
        if (ref->number > 0)
            ref->puzzle = puzzle_copy(collection->entries[ref->number - 1].puzzle);
        else
            refuse_name(word, path, collection, error);
    }
    return ref->puzzle != nullptr;
}

/* Whether a plain file is one word that is meant as a code, as 'export code' writes it. */
static bool read_code_file(const char *path, Text *code)
{
    struct stat status;
    const bool plain =
        strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const int descriptor = plain ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return false;
    Label start = {""};
    const bool starts = pread(descriptor, start.text, sizeof start.text - 1, 0) > 0 &&
                        is_one_word(start.text) && code_resembles(start.text);
    const bool whole = starts && file_read(descriptor, code) && is_one_word(text_string(code));
    close(descriptor);
    return whole;
}

/* Takes the path over. */
static bool refer_to_file(PuzzleRef *ref, char *path, size_t number, Error *error)
{
    Text code = {};
    *ref = (PuzzleRef){REF_FILE, .path = path, .number = number};
    if (number <= 1 && read_code_file(path, &code)) {
        *ref = (PuzzleRef){REF_CODE, .puzzle = code_read(text_string(&code), error)};
        if (!ref->puzzle)
            error_prefix(error, "%s: ", path);
        free(path);
    }
    text_free(&code);
    return ref->path || ref->puzzle;
}

bool puzzle_ref_parse(PuzzleRef *ref, const char *word, PuzzleList *collection, Error *error)
{
    *ref = (PuzzleRef){};
    const char *colon = strrchr(word, ':');
    int number = 0;
    const bool numbered = !exists(word) && colon && number_parse(colon + 1, 0, INT_MAX, &number);
    char *path = numbered ? string_printf("%.*s", (int)(colon - word), word) : memory_string(word);
    const bool is_file = exists(path);
    if (is_file && (!numbered || number > 0))
        return refer_to_file(ref, path, (size_t)number, error);
    const bool named = is_file ? FAIL(error, "%s: data sets are numbered from 1", word)
                               : parse_name(ref, word, path, collection, error);
    free(path);
    return named;
}

const char *puzzle_ref_find_shared(const char *text)
{
    for (; *(text += strspn(text, blanks)); text += strcspn(text, blanks)) {
        const Label word = label_printf("%.*s", (int)strcspn(text, blanks), text);
        if (code_resembles(word.text) || series_parse_daily(word.text, &(SeriesPuzzle){}))
            return text;
    }
    return nullptr;
}

bool puzzle_ref_is_shared(const char *text)
{
    text += strspn(text, blanks);
    const char *found = puzzle_ref_find_shared(text);
    return found && (found == text || string_starts_with(text, SHARED_LINE_START));
}

bool puzzle_ref_check(const PuzzleRef *ref, size_t count, Error *error)
{
    return ref->number <= count ||
           FAIL(error, "%s has only %zu data set%s", ref->path, count, plural((int64_t)count));
}
