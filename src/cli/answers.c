/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/answers.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "cli/cli.h"
#include "jobs/parallel.h"

/* A batch is small enough to bound the memory, and large enough to keep all cores busy. */
enum { BATCH_COUNT = 1024, BATCH_BYTES = 1 << 20 };
/* Once this many have been read, the other cores start on them. */
enum { HEAD_START = 4 * PARALLEL_THREADS_MAX };

typedef struct {
    Puzzle *puzzle;
    Source source;
    Answer answer;
    bool answered;
    double seconds_spent;
} Item;

typedef struct {
    Consumer consumer;
    const Answerer *answerer;
    Item items[BATCH_COUNT];
    size_t count, bytes;
    Budget budget;
    ParallelLoop *loop; /* that is at work on the items, or nullptr */
    Text output;        /* not printed yet */
    bool has_answered;
} Batch;

void answer_fail(Answer *answer, const Error *error)
{
    answer->failure = error->kind;
    text_add(&answer->complaint, error->message);
}

static void answer_free(Answer *answer)
{
    text_free(&answer->output);
    text_free(&answer->statistics);
    text_free(&answer->complaint);
    answer->failure = ERROR_NONE;
}

static void attempt(const Answerer *answerer, Item *item, Budget *budget)
{
    const double start = clock_now();
    if (answerer->seconds > 0)
        budget->deadline = start + answerer->seconds - item->seconds_spent;
    answer_free(&item->answer);
    answerer->answer(answerer, item->puzzle, item->source, budget, &item->answer);
    item->seconds_spent = clock_now() - start;
}

/* One that is too big for its share of the memory is left to be answered alone. */
static void attempt_in_share(void *context, size_t index, Budget *share)
{
    Batch *batch = context;
    Item *item = &batch->items[index];
    attempt(batch->answerer, item, share);
    item->answered = item->answer.failure == ERROR_NONE || share->limit_hit == LIMIT_TIME;
}

static void print_output(Batch *batch)
{
    cli_print(&batch->output);
    text_truncate(&batch->output, 0);
    batch->consumer.stopped |= !cli_flush();
}

static Budget whole_budget(const Batch *batch)
{
    return (Budget){.memory_limit = batch->answerer->memory_limit,
                    .on_progress = cli_progress_of_search};
}

static void finish_item(Batch *batch, Item *item)
{
    if (!item->answered) {
        print_output(batch);
        Budget budget = whole_budget(batch);
        attempt(batch->answerer, item, &budget);
    }
    const Answer *answer = &item->answer;
    if (batch->has_answered && batch->answerer->separator)
        text_add(&batch->output, batch->answerer->separator);
    batch->has_answered = true;
    text_add(&batch->output, text_string(&answer->output));
    if (answer->statistics.length > 0) {
        print_output(batch);
        fprintf(stderr, "data set %zu: %s\n", item->source.number, answer->statistics.bytes);
    }
    if (answer->failure != ERROR_NONE) {
        print_output(batch);
        Error error;
        error_set(&error, answer->failure, "%s", text_string(&answer->complaint));
        inputs_complain(&batch->consumer, item->source, &error);
    }
}

/* With one thread, an attempt that outgrew its share would only be wasted. */
static bool is_shared(const Batch *batch)
{
    return parallel_thread_count(batch->count) > 1;
}

static void drain(Consumer *consumer)
{
    Batch *batch = (Batch *)consumer;
    if (batch->loop)
        parallel_finish(batch->loop);
    else if (is_shared(batch))
        parallel_for(attempt_in_share, batch, batch->count, &batch->budget);
    batch->loop = nullptr;
    batch->budget = whole_budget(batch);
    for (Item *item = batch->items; item < batch->items + batch->count; item++) {
        if (!consumer->stopped)
            finish_item(batch, item);
        answer_free(&item->answer);
        puzzle_free(item->puzzle);
    }
    batch->count = batch->bytes = 0;
    print_output(batch);
}

static void take(Consumer *consumer, Puzzle *puzzle, Source source)
{
    Batch *batch = (Batch *)consumer;
    Error error;
    if (batch->answerer->check && !batch->answerer->check(batch->answerer, puzzle, &error)) {
        drain(consumer);
        error.kind = ERROR_INPUT;
        inputs_complain(consumer, source, &error);
        consumer->stopped = true;
        puzzle_free(puzzle);
        return;
    }
    batch->items[batch->count++] = (Item){.puzzle = puzzle, .source = source};
    batch->bytes += puzzle->size;
    if (batch->loop)
        parallel_extend(batch->loop, batch->count);
    else if (batch->count == HEAD_START && is_shared(batch))
        batch->loop = parallel_begin(attempt_in_share, batch, batch->count, &batch->budget);
    if (batch->count == BATCH_COUNT || batch->bytes > BATCH_BYTES)
        drain(consumer);
}

int answers_print(const Answerer *answerer, Arguments operands)
{
    Batch *batch = memory_new(1, sizeof *batch);
    batch->consumer = (Consumer){.take = take, .drain = drain};
    batch->answerer = answerer;
    batch->budget = whole_budget(batch);
    inputs_read(operands, &batch->consumer);
    const int status = batch->consumer.status;
    text_free(&batch->output);
    free(batch);
    return status;
}
