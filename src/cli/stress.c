/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "cli/inputs.h"
#include "grader/advice.h"
#include "grader/promises.h"
#include "grader/report.h"
#include "grader/stress.h"

enum { OPTION_SEED, OPTION_TIME, OPTION_TIMEOUT, OPTION_INPUT, OPTION_COUNT };

constexpr double default_seconds = 20;
constexpr double default_timeout = 3;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = number;
}

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_SEED] = (Option){"seed", "N", "the same seed gives the same inputs", nullptr};
    options[OPTION_TIME] =
        (Option){"time", "SECONDS", "the most for testing and shrinking (20)", nullptr};
    options[OPTION_TIMEOUT] =
        (Option){"timeout", "SECONDS", "the most CPU time that one run may use (3)", nullptr};
    options[OPTION_INPUT] =
        (Option){"input", "FILE", "try this file in place of fresh ones", nullptr};
    return OPTION_COUNT;
}

static void show_progress(const StressRun *stress)
{
    cli_progress("%s: run %d, %d data sets passed", stress->batch.count ? "shrinking" : "testing",
                 stress->runs, stress->passed.data_sets);
}

static int report(const StressRun *stress, const char *origin)
{
    Error error;
    char *path = file_write_numbered(label_printf("stress-%s", stress->kind->name).text, ".in",
                                     &stress->input, &error);
    Text text = {};
    report_failure(stress, path, &text);
    if (path) {
        const Trial *trial = &stress->trial;
        char *ref = string_printf("%s:%d", path, trial->culprit + 1);
        text_printf(&text, "\nSaved as %s (%s). ", path, origin);
        judgement_write_command(&trial->judgement, stress->batch.sets[trial->culprit].puzzle, ref,
                                &text);
        free(ref);
    }
    cli_print(&text);
    const int status = path ? ERROR_REFUSED : cli_fail(&error);
    free(path);
    text_free(&text);
    return status;
}

static int conclude(const StressRun *stress, const char *origin, bool is_random)
{
    const int passed = stress->passed.data_sets;
    const int undecided = stress->passed.undecided;
    if (stress->batch.count > 0)
        return report(stress, origin);
    if (interrupted || stress->error.kind != ERROR_NONE)
        return interrupted ? ERROR_INPUT : cli_fail(&stress->error);
    Text text = {};
    if (passed + undecided == 0) {
        text_add(&text, "The time was up before any run ended; raise --time.");
    } else {
        text_printf(&text, "Passed %s data set%s in %d run%s (%s).%s\n",
                    label_count((uint64_t)passed).text, plural(passed), stress->runs,
                    plural(stress->runs), origin,
                    is_random ? " A larger --time tests for longer." : "");
        report_pass(stress, &text);
    }
    if (undecided)
        text_printf(&text, "%d more could not be judged: our own search ran out of memory.\n",
                    undecided);
    cli_print(&text);
    text_free(&text);
    return undecided ? ERROR_MEMORY : passed > 0 ? 0 : ERROR_INPUT;
}

/* A comment or a missing closing row would make a right program fail, so of such a file only the
 * data sets are kept. */
static bool read_file(const char *path, const PuzzleKind *kind, Batch *batch, Text *text,
                      Error *error)
{
    Input input;
    Text broken = {};
    const bool read = input_read(&input, path, error) && batch_read(batch, &input, kind, error) &&
                      promises_check(&input, &broken, &(size_t){}, error);
    *text = input.bytes;
    if (read && broken.length > 0) {
        text_truncate(&broken, strcspn(broken.bytes, "\n"));
        text_add(&broken, "\nthe program gets the data sets alone, in the contest's format; "
                          "'rainyard check' lists every broken promise");
        cli_warn(broken.bytes);
        text_truncate(text, 0);
        batch_write(batch, text);
    }
    text_free(&broken);
    return read;
}

typedef struct {
    Consumer consumer;
    const PuzzleKind *kind;
    Batch *batch;
} Collector;

static void collect(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Collector *collector = (Collector *)consumer;
    if (puzzle->kind == collector->kind) {
        batch_add(collector->batch, puzzle);
        return;
    }
    Error error;
    error_set(&error, ERROR_INPUT, "expected a %s data set, found a %s one", collector->kind->name,
              puzzle->kind->name);
    inputs_complain(consumer, source, &error);
    puzzle_free(puzzle);
}

/* Returns the exit status. Of FILE:N or a puzzle's name, the program gets that data set alone. */
static int read_operand(const char *word, const PuzzleKind *kind, Batch *batch, Text *text)
{
    Error error;
    if (strcmp(word, "-") == 0 || access(word, F_OK) == 0)
        return read_file(word, kind, batch, text, &error) ? 0 : cli_fail(&error);
    Collector collector = {{.take = collect}, kind, batch};
    inputs_read_one(word, &collector.consumer);
    if (collector.consumer.status == 0)
        batch_write(batch, text);
    return collector.consumer.status;
}

static bool parse(Arguments arguments, StressRun *stress, const char **path, Error *error)
{
    Option options[OPTIONS_MAX];
    if (!options_parse(&arguments, options, list_options(options), error) ||
        !option_seed(&options[OPTION_SEED], &stress->random.state, error) ||
        !option_seconds(&options[OPTION_TIME], &stress->seconds, error) ||
        !option_seconds(&options[OPTION_TIMEOUT], &stress->program.timeout, error))
        return false;
    if (arguments.count < 2)
        return FAIL(error, "name a kind of puzzle and a program, as in '%s'",
                    stress_subcommand.example);
    *path = options[OPTION_INPUT].value;
    stress->use_all_the_time = options[OPTION_TIME].value != nullptr;
    stress->program.command = arguments.words + 1;
    stress->kind = graded_kind_named(arguments.words[0], error);
    return stress->kind != nullptr;
}

static void catch_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction hangup;
    const bool nohup = sigaction(SIGHUP, nullptr, &hangup) == 0 && hangup.sa_handler == SIG_IGN;
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (signals[i] != SIGHUP || !nohup)
            sigaction(signals[i], &(struct sigaction){.sa_handler = note_interrupt}, nullptr);
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, no exit status could be had */
}

static int try_random(StressRun *stress)
{
    const Label origin = label_printf("--seed %" PRIu64, stress->random.state);
    catch_signals();
    stress_random(stress);
    return conclude(stress, origin.text, true);
}

static int try_file(StressRun *stress, const char *path)
{
    Batch batch = {};
    Text input = {};
    char *origin = string_printf("--input %s", path);
    int status = read_operand(path, stress->kind, &batch, &input);
    if (status == 0) {
        catch_signals();
        stress_input(stress, &batch, &input);
        status = conclude(stress, origin, false);
    }
    free(origin);
    text_free(&input);
    batch_free(&batch);
    return status;
}

static int run(Arguments arguments)
{
    Error error;
    const char *path = nullptr;
    StressRun stress = {.program = {.timeout = default_timeout, .interrupted = &interrupted},
                        .random = {random_fresh_seed()},
                        .seconds = default_seconds,
                        .on_progress = show_progress};
    if (!parse(arguments, &stress, &path, &error))
        return cli_misuse(&stress_subcommand, &error);
    const int status = path ? try_file(&stress, path) : try_random(&stress);
    stress_free(&stress);
    if (interrupted) {
        cli_finish(status);
        signal((int)interrupted, SIG_DFL);
        raise((int)interrupted);
    }
    return status;
}

const Subcommand stress_subcommand = {
    "stress",
    "KIND [OPTION...] -- COMMAND...",
    "find and shrink an input on which your own solver is wrong",
    "Runs COMMAND on inputs that keep the contest's promises. On a wrong answer, a crash\n"
    "or a time-out it shrinks the input, saves it in this folder, and exits with 1.\n"
    "A plan printed after an answer, as by 'solve --moves', is replayed.",
    "rainyard stress yard -- ./a.out",
    list_options,
    run,
};
