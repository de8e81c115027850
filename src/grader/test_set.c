/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "grader/test_set.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "grader/batch.h"
#include "puzzle/grading.h"

/* After the files that the kind aims at known mistakes, these look for all others. Each is short
 * enough for a right program in a slow language. */
static const struct {
    const char *name;
    TrialSize size;
    int files, count;
} random_files[] = {
    {"random-tiny", TRIAL_TINY, 2, 100},
    {"random-small", TRIAL_SMALL, 6, 100},
    {"random-medium", TRIAL_MEDIUM, 3, 30},
    {"random-largest", TRIAL_LARGEST, 2, 4},
};

typedef struct {
    const char *folder;
    TestSetSize *size;
    Error *error;
} Writer;

static bool make_folders(const char *folder)
{
    char *path = string_printf("%s/", folder);
    bool made = true;
    for (char *slash = path; made && (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        made = mkdir(path, 0777) == 0 || errno == EEXIST;
    }
    free(path);
    return made;
}

static bool prepare_folder(const char *folder, Error *error)
{
    DIR *entries = make_folders(folder) ? opendir(folder) : nullptr;
    if (!entries)
        return FAIL_ERRNO(error, folder);
    bool empty = true;
    for (const struct dirent *entry = nullptr; empty && (entry = readdir(entries));)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(entries);
    return empty || FAIL(error, "%s is not empty; name a new folder", folder);
}

static bool write_file(Writer *writer, const char *name, const char *suffix, const Text *text)
{
    char *path = string_printf("%s/%02d-%s.%s", writer->folder, writer->size->files, name, suffix);
    const bool written = file_write(path, text, WRITE_NEW, writer->error);
    writer->size->bytes += text->length;
    free(path);
    return written;
}

/* Frees the batch. */
static bool write_pair(Writer *writer, const char *name, Batch *batch)
{
    Text input = {};
    Text answers = {};
    batch_write(batch, &input);
    bool solved = true;
    for (int i = 0; i < batch->count; i++) {
        text_printf(&answers, "%s\n", batch_answer(batch, i).text);
        solved &= batch->sets[i].truth.outcome != OUTCOME_UNPROVED;
    }
    writer->size->files++;
    writer->size->data_sets += batch->count;
    batch_free(batch);
    if (!solved)
        error_set(writer->error, ERROR_MEMORY, "there is not enough memory to answer %s", name);
    const bool written = solved && write_file(writer, name, "in", &input) &&
                         write_file(writer, name, "ans", &answers);
    text_free(&input);
    text_free(&answers);
    return written;
}

static Batch follow_recipe(const TestRecipe *recipe, Random *random)
{
    TestFile file = {};
    recipe->fill(&file, random);
    Batch batch = {};
    for (size_t i = 0; i < file.count; i++)
        batch_add(&batch, file.puzzles[i]);
    free(file.puzzles);
    return batch;
}

static Batch random_batch(const GradingOps *grading, TrialSize size, int count, Random *random)
{
    Batch batch = {};
    while (batch.count < count)
        batch_add(&batch, grading->trial(size, random));
    return batch;
}

bool test_set_write(const PuzzleKind *kind, uint64_t seed, const char *folder, TestSetSize *size,
                    Error *error)
{
    const GradingOps *grading = kind->grading;
    Writer writer = {folder, size, error};
    Random random = {seed};
    *size = (TestSetSize){};
    bool written = prepare_folder(folder, error);
    for (const TestRecipe *recipe = grading->recipes; written && recipe->name; recipe++) {
        Batch batch = follow_recipe(recipe, &random);
        written = write_pair(&writer, recipe->name, &batch);
    }
    /* The first file again: who fails this one alone knows that the layout is the cause. */
    if (written && grading->judges_layout) {
        Batch batch = follow_recipe(grading->recipes, &(Random){seed});
        batch.judges_layout = true;
        written = write_pair(&writer, grading->judges_layout->name, &batch);
    }
    for (size_t i = 0; i < COUNT_OF(random_files); i++)
        for (int file = 0; written && file < random_files[i].files; file++) {
            Batch batch =
                random_batch(grading, random_files[i].size, random_files[i].count, &random);
            written = write_pair(&writer, random_files[i].name, &batch);
        }
    return written;
}
