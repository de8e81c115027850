/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "game/solution.h"
#include "grader/stress.h"
#include "kinds/kinds.h"
#include "puzzle/solver.h"

enum { OPTION_SEED, OPTION_TIME, OPTION_TIMEOUT, OPTION_COUNT };
enum { SHOWN_OUTPUT_BYTES = 200, SCREENFUL_BYTES = 500 };

static const double default_seconds = 20, default_timeout = 3;

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = number;
}

static size_t list_options(Option options[OPTIONS_MAX])
{
    options[OPTION_SEED] = (Option){"seed", "N", "the same seed gives the same inputs", NULL};
    options[OPTION_TIME] =
        (Option){"time", "SECONDS", "the most for hunting and shrinking (20)", NULL};
    options[OPTION_TIMEOUT] =
        (Option){"timeout", "SECONDS", "the most that one run may take (3)", NULL};
    return OPTION_COUNT;
}

static void show_progress(const StressRun *stress)
{
    cli_progress("%s: run %d, %d data sets passed", stress->input.count ? "shrinking" : "testing",
                 stress->runs, stress->passed);
}

static void describe_fault(const StressRun *stress, Text *text)
{
    const Run *run = &stress->trial.run;
    if (stress->trial.fault == FAULT_SLOW)
        text_printf(text, "Too slow: no answer within %g s", stress->program.timeout);
    else if (run->ending == ENDING_KILLED)
        text_printf(text, "Crash: killed by signal %d (%s)", run->code, strsignal(run->code));
    else if (stress->trial.fault == FAULT_CRASH)
        text_printf(text, "Crash: exit status %d", run->code);
    else if (run->ending == ENDING_FLOODED)
        text_add(text, "Wrong answer: output without end");
    else
        text_add(text, "Wrong answer");
}

/* Returns how many words it has. */
static int describe_output(const Text *output, Text *text)
{
    char *shown = string_printf("%.*s", SHOWN_OUTPUT_BYTES, text_string(output));
    char *rest = NULL;
    int words = 0;
    for (char *word = strtok_r(shown, " \t\r\n", &rest); word;
         word = strtok_r(NULL, " \t\r\n", &rest), words++)
        text_printf(text, " %s", word);
    text_add(text, words == 0                            ? " (nothing)\n"
                   : output->length > SHOWN_OUTPUT_BYTES ? " ...\n"
                                                         : "\n");
    free(shown);
    return words;
}

static void describe_answers(const StressRun *stress, Text *text)
{
    const Trial *trial = &stress->trial;
    const int count = stress->input.count;
    text_add(text, "Right answer:");
    for (int i = 0; i < count; i++)
        text_printf(text, " %s", trial_answer(stress->input.puzzles[i]).text);
    text_add(text, "\nYour answer: ");
    const int words = describe_output(&trial->run.output, text);
    if (trial->fault == FAULT_SLOW)
        text_add(text, "It may still be right; a larger --timeout checks its answers.\n");
    else if (trial->fault == FAULT_WRONG && words != count)
        text_printf(text, "A judge wants %d number%s, one to a line, and nothing else.\n", count,
                    plural(count));
    else if (count > 1)
        text_printf(
            text,
            "It takes all %d data sets, so look for state that is kept from one to the next.\n",
            count);
    if (trial->fault == FAULT_CRASH && trial->run.errors.length > 0)
        text_printf(text, "Its standard error ends:\n%s\n", text_string(&trial->run.errors));
}

static void describe_truth(const Puzzle *puzzle, Text *text)
{
    Budget budget = {.memory_limit = BUDGET_DEFAULT_MEMORY};
    Solver *solver = puzzle->kind->solver->create(puzzle);
    Plan plan = {0};
    Explanation explanation = {0};
    if (puzzle_plan(puzzle, solver, puzzle->start, &budget, &plan).outcome == OUTCOME_WINS) {
        text_printf(text, "Right plan:  %s", plan.count ? "" : " (no move is needed)");
        puzzle_write_plan(puzzle, &plan, text);
        text_add(text, "\n");
    } else {
        puzzle->kind->solver->explain(solver, &puzzle->start, 1, &budget, &explanation);
        text_add(text, text_string(&explanation.text));
    }
    explanation_free(&explanation);
    plan_free(&plan);
    puzzle->kind->solver->destroy(solver);
}

static int report(const StressRun *stress, uint64_t seed)
{
    Text input = {0};
    Text text = {0};
    batch_write(&stress->input, &input);
    describe_fault(stress, &text);
    text_printf(&text, ", on this input (%s):\n\n%s\n",
                stress->shrunk_fully ? "nothing more can go" : "shrunk as far as time allowed",
                text_string(&input));
    if (input.length > SCREENFUL_BYTES) {
        describe_fault(stress, &text);
        text_add(&text, ", on the input above.\n");
    }
    describe_answers(stress, &text);
    const int culprit =
        stress->trial.fault == FAULT_WRONG ? stress->trial.culprit : stress->input.count - 1;
    describe_truth(stress->input.puzzles[culprit], &text);

    Error error;
    char *path = file_write_numbered(label_printf("stress-%s", stress->kind->name).text, ".in",
                                     &input, &error);
    if (path)
        text_printf(&text,
                    "\nSaved as %s (--seed %" PRIu64 "). To see it played:\n  rainyard %s:%d\n",
                    path, seed, path, culprit + 1);
    cli_print(&text);
    const int status = path ? ERROR_REFUSED : cli_fail(&error);
    free(path);
    text_free(&text);
    text_free(&input);
    return status;
}

static int conclude(const StressRun *stress, Fault fault, uint64_t seed)
{
    if (stress->input.count > 0)
        return report(stress, seed);
    if (fault == FAULT_STOPPED)
        return interrupted ? ERROR_INPUT : cli_fail(stress->error);
    Text text = {0};
    if (stress->passed == 0)
        text_add(&text, "The time was up before any run ended; raise --time.");
    else
        text_printf(&text,
                    "Passed %s data set%s in %d run%s (--seed %" PRIu64
                    "). A larger --time hunts for longer.",
                    label_count((uint64_t)stress->passed).text, plural(stress->passed),
                    stress->runs, plural(stress->runs), seed);
    cli_print(&text);
    text_free(&text);
    return stress->passed > 0 ? 0 : ERROR_INPUT;
}

static bool parse(Arguments arguments, StressRun *stress, Error *error)
{
    Option options[OPTIONS_MAX];
    if (!options_parse(&arguments, options, list_options(options), error) ||
        !option_seed(&options[OPTION_SEED], &stress->random.state, error) ||
        !option_seconds(&options[OPTION_TIME], &stress->seconds, error) ||
        !option_seconds(&options[OPTION_TIMEOUT], &stress->program.timeout, error))
        return false;
    if (arguments.count < 2)
        return FAIL(error, "name a kind of puzzle and a program, as in 'stress yard -- ./a.out'");
    stress->use_all_the_time = options[OPTION_TIME].value != NULL;
    stress->program.command = arguments.words + 1;
    stress->kind = kind_named(arguments.words[0], error);
    return stress->kind != NULL;
}

static int run(Arguments arguments)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    Error error;
    StressRun stress = {.program = {.timeout = default_timeout, .interrupted = &interrupted},
                        .error = &error,
                        .random = {random_fresh_seed()},
                        .seconds = default_seconds,
                        .on_progress = show_progress};
    if (!parse(arguments, &stress, &error))
        return cli_misuse(&stress_subcommand, &error);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, no exit status could be had */

    const uint64_t seed = stress.random.state;
    const int status = conclude(&stress, stress_run(&stress), seed);
    stress_free(&stress);
    if (interrupted) {
        cli_finish(status);
        signal(interrupted, SIG_DFL);
        raise(interrupted);
    }
    return status;
}

const Subcommand stress_subcommand = {
    "stress",
    "weather|yard [OPTION...] -- COMMAND...",
    "find and shrink an input on which your own solver is wrong",
    "Runs COMMAND on inputs that keep the contest's promises. On a wrong answer, a crash\n"
    "or a time-out it shrinks the input, saves it in this folder, and exits with 1.",
    "rainyard stress yard -- ./a.out",
    list_options,
    run,
};
