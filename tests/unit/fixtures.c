/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "unit/fixtures.h"

#include "base/number.h"
#include "command/table.h"
#include "game/move_ranking.h"
#include "kinds/weather/random_schedule.h"
#include "kinds/yard/generator.h"
#include "screens/frame.h"

const Puzzle *keep(Puzzle *puzzle)
{
    static PuzzleList kept;
    ck_assert_ptr_nonnull(puzzle);
    puzzle_list_add(&kept, puzzle);
    return puzzle;
}

const Puzzle *puzzle_from(const char *text)
{
    PuzzleList list = {};
    Error error;
    ck_assert_msg(puzzle_list_read_memory(&list, "test", text, strlen(text), &error), "%s",
                  error.message);
    const Puzzle *puzzle = keep(puzzle_copy(list.entries[0].puzzle));
    puzzle_list_free(&list);
    return puzzle;
}

const Weather *any_weather(Random *random, int days)
{
    days = random_between(random, 1, days);
    const int percent = random_below(random, 50);
    Weather *weather = weather_random(days, percent, random, nullptr);
    for (int extra = random_below(random, 3 + days / 2); extra > 0; extra--) {
        const int day = random_between(random, 1, days);
        weather->festivals[day] |= 1U << random_below(random, AREAS);
    }
    return weather_of(keep(&weather->puzzle));
}

const Yard *any_yard(Random *random, int lines, int links, int cars)
{
    YardSize size = {.lines = random_between(random, 2, lines)};
    size.links =
        min_int(random_between(random, size.lines - 2, links), yard_links_possible(size.lines));
    size.cars = random_between(random, 1, cars);
    size.kinds = random_chance(random, 50) ? size.cars : random_between(random, 1, size.cars);
    Yard *yard = yard_random(size, random);
    Yard *other = yard_random(size, random);
    const Lettering start = yard_lettering(yard, yard->goal);
    const Lettering goal = yard_lettering(other, other->goal);
    yard_park(yard, &start, &goal);
    puzzle_free(&other->puzzle);
    return yard_of(keep(&yard->puzzle));
}

int replay(const Puzzle *puzzle, Position from, const Plan *plan)
{
    int cost = 0;
    for (size_t i = 0; i < plan->count; i++) {
        Step step;
        Error error;
        if (!puzzle_play(puzzle, from, plan->moves[i], &step, &error))
            ck_abort_msg("%s", error.message);
        from = step.position;
        cost += step.cost;
    }
    ck_assert(puzzle_is_goal(puzzle, from));
    return cost;
}

const char *say(App *app, const char *commands)
{
    static Text said;
    text_truncate(&said, 0);
    while (*commands) {
        const size_t length = strcspn(commands, "\n");
        Text line = {};
        text_add_bytes(&line, commands, length);
        command_run(app, text_string(&line), FROM_PROMPT);
        text_free(&line);
        app_settle(app);
        text_printf(&said, "%s%s", text_string(&app->output), text_string(&app->complaints));
        text_truncate(&app->output, 0);
        text_truncate(&app->complaints, 0);
        commands += length + (commands[length] == '\n');
    }
    return text_string(&said);
}

void evaluate_moves(const Puzzle *puzzle, Solver *solver, Position position, Budget *budget,
                    Verdict verdicts[STEPS_MAX])
{
    MoveRanking ranking = {};
    move_ranking_init(&ranking, puzzle, position);
    puzzle->kind->solver->evaluate_moves(solver, position, budget, &ranking.listener);
    memcpy(verdicts, ranking.verdicts, sizeof ranking.verdicts);
}

const char *screen_text(const App *app, double now, int width, int height, bool color)
{
    static Text text;
    Canvas canvas = {.color = color};
    const Frame frame = app_frame(app, now);
    canvas_reset(&canvas, width, height);
    screen_draw(&canvas, &frame);
    text_truncate(&text, 0);
    canvas_write(&canvas, &text);
    canvas_free(&canvas);
    return text_string(&text);
}
