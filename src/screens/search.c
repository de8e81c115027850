/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search.h"

#include <string.h>

#include "app/play.h"
#include "base/clock.h"
#include "base/number.h"
#include "puzzle/solver.h"
#include "screens/title.h"

enum { CAPTION_ROWS = 2, COUNT_ROWS = 6, CHART_WIDTH_MIN = 31, COUNT_WIDTH = 11 };

static const struct {
    const char *words;
    Color color;
} fates[] = {
    [FATE_NEW] = {"new", COLOR_GOOD},
    [FATE_SEEN] = {"seen before", COLOR_DIM},
    [FATE_CHEAPER] = {"seen, now cheaper", COLOR_WARN},
    [FATE_CUT] = {NULL, COLOR_BAD},
    [FATE_GOAL] = {"the goal!", COLOR_ACCENT},
    [FATE_MEETS] = {"they meet!", COLOR_ACCENT},
};

static const char *const methods[ALGORITHM_COUNT] = {
    [ALGORITHM_DFS] =
        "Depth-first search goes on from the first new child, as deep as it can. Where every move "
        "is cut for breaking a rule, or was seen before, it backs up.",
    [ALGORITHM_BFS] =
        "Breadth-first search finishes each level before it starts the next, so the first "
        "way to a state is a shortest one.",
    [ALGORITHM_BIDIRECTIONAL] = "Both sides grow one level at a time, the smaller first. When they "
                                "touch, the path is read back along the parent pointers.",
};

static const Color side_colors[SIDE_COUNT] = {COLOR_ACCENT, COLOR_WARN};

static Label search_status(const Watch *watch)
{
    if (watch->phase != PHASE_SEARCHING)
        return watch->phase == PHASE_TRACING
                   ? label_printf("found%s", watch->paused ? " · paused" : "")
                   : (Label){"ended"};
    const char *state = watch->paused && !watch_is_busy(watch) ? "paused" : "running";
    const int rate = watch_rate(watch);
    if (rate == 0)
        return label_printf("%s · flat out", state);
    return label_printf("%s · %s state%s/s", state, label_count((uint64_t)rate).text, plural(rate));
}

/* Where turns are days, the start is day 1. */
static int first_level(const Watch *watch)
{
    return watch->puzzle->kind->first_turn ? 1 + watch->from_depth : 0;
}

static void draw_heading(Canvas *canvas, Point at, const Watch *watch)
{
    const Expansion *now = &watch->expansion;
    const Style bold = BOLD(COLOR_PLAIN);
    if (watch->solution.verdict.outcome == OUTCOME_WINS)
        canvas_printf(canvas, at.x, at.y, bold, "Walking the parent pointers: %zu of %zu",
                      watch->traced, watch->solution.plan.count);
    else if (!watch->puzzle->kind->first_turn)
        canvas_printf(canvas, at.x, at.y, bold, "Expanding, %d move%s from the %s", now->depth,
                      plural(now->depth), now->side == SIDE_START ? "start" : "goal");
    else
        at.x = canvas_printf(canvas, at.x, at.y, bold, "Expanding %s %d",
                             watch->puzzle->kind->turn_word, first_level(watch) + now->depth);
    if (now->backed_up > 0 && watch->phase == PHASE_SEARCHING)
        canvas_printf(canvas, at.x, at.y, BOLD(COLOR_WARN), ", back by %d %s%s", now->backed_up,
                      watch->puzzle->kind->turn_word, plural(now->backed_up));
}

/* The last moves that fit. */
static void draw_trail(Canvas *canvas, Rect rect, const Watch *watch)
{
    const int x = canvas_text(canvas, rect.x, rect.y, DIM, watch->trail.count ? "reached by" : "");
    const PuzzleKind *kind = watch->puzzle->kind;
    size_t first = watch->trail.count;
    for (int room = rect.x + rect.width - x - 2; first > 0; first--)
        if ((room -= 1 + (int)strlen(kind->name_move(watch->trail.moves[first - 1]).text)) < 0)
            break;
    int at = canvas_text(canvas, x, rect.y, DIM, first > 0 ? " …" : "");
    for (size_t i = first; i < watch->trail.count; i++)
        at = canvas_printf(canvas, at, rect.y, PLAIN, " %s",
                           kind->name_move(watch->trail.moves[i]).text);
}

/* In two columns if need be. The last child may be the one that ends the search, so it is kept. */
static void draw_children(Canvas *canvas, Rect rect, const Watch *watch)
{
    enum { PITCH_MIN = 22, PITCH_MAX = 28 };
    const Expansion *now = &watch->expansion;
    const int across = now->child_count > rect.height ? max_int(1, rect.width / PITCH_MIN) : 1;
    const int pitch = clamp_int(rect.width / across, PITCH_MIN, PITCH_MAX);
    const int shown =
        now->child_count > across * rect.height ? across * rect.height - 1 : now->child_count;
    for (int i = 0; i < shown; i++) {
        const int child = i == shown - 1 ? now->child_count - 1 : i;
        const Point at = {rect.x + i / rect.height * pitch, rect.y + i % rect.height};
        const Fate fate = now->fates[child];
        const Label name = watch->puzzle->kind->name_move(now->children[child].move);
        canvas_text(canvas, at.x, at.y, PLAIN, name.text);
        canvas_text(canvas, at.x + (strlen(name.text) > 2 ? 9 : 4), at.y,
                    fate >= FATE_GOAL ? BADGE(fates[fate].color) : INK(fates[fate].color),
                    fate == FATE_CUT ? now->children[child].violation : fates[fate].words);
    }
    if (shown < now->child_count && shown >= 0)
        canvas_printf(canvas, rect.x + (across - 1) * pitch, rect.y + rect.height - 1, DIM,
                      "and %d more", now->child_count - shown);
}

/* The pointers walked so far, the latest last. */
static void draw_pointers(Canvas *canvas, Rect rect, const Watch *watch)
{
    const size_t first =
        watch->traced > (size_t)rect.height ? watch->traced - (size_t)rect.height : 0;
    for (size_t walked = first; walked < watch->traced; walked++) {
        const bool to_start = walked < watch->meeting;
        const size_t move = to_start ? watch->meeting - 1 - walked : walked;
        const int y = rect.y + (int)(walked - first);
        const int x =
            canvas_printf(canvas, rect.x, y, BOLD(side_colors[to_start ? SIDE_START : SIDE_GOAL]),
                          "%s %-9s", to_start ? "←" : "→",
                          watch->puzzle->kind->name_move(watch->solution.plan.moves[move]).text);
        canvas_printf(canvas, x, y, DIM, "move %zu, towards the %s", move + 1,
                      to_start ? "start" : "goal");
    }
}

static void draw_state(Canvas *canvas, Rect rect, const Watch *watch)
{
    const Puzzle *puzzle = watch->puzzle;
    const bool tracing = watch->solution.verdict.outcome == OUTCOME_WINS && watch->traced > 0;
    Position position = tracing ? watch->from : watch->expansion.position;
    for (size_t i = 0; tracing && i < watch_trace_depth(watch); i++)
        position = puzzle_follow(puzzle, position, watch->solution.plan.moves[i]).position;

    draw_heading(canvas, (Point){rect.x, rect.y}, watch);
    const int air = rect.height > 24;
    const Rect picture = {rect.x, rect.y + 1 + air, rect.width, max_int(9, rect.height / 2 + air)};
    const int y =
        picture.y + puzzle->kind->view->draw_small(canvas, picture, puzzle, position) + air;
    const Rect below = {rect.x, y + 1, rect.width, rect.y + rect.height - y - 1};
    if (tracing) {
        draw_pointers(canvas, below, watch);
    } else {
        draw_trail(canvas, (Rect){rect.x, y, rect.width, 1}, watch);
        draw_children(canvas, below, watch);
    }
}

static void draw_bar(Canvas *canvas, Rect rect, const Watch *watch, Side side, int depth,
                     uint32_t most)
{
    static const wchar_t eighths[] = L"▏▎▍▌▋▊▉█";
    const uint32_t states = watch->levels[side].states[depth];
    const bool current = watch->expansion.side == side && watch->expansion.depth == depth;
    if (current)
        canvas_put(canvas, rect.x, rect.y, L'▸', BOLD(side_colors[side]));
    if (depth == 0 && watch->algorithm == ALGORITHM_BIDIRECTIONAL)
        canvas_text(canvas, rect.x + 1, rect.y, DIM, side == SIDE_START ? "start" : "goal");
    canvas_text_right(canvas, rect.x + 8, rect.y, current ? BOLD(COLOR_PLAIN) : DIM,
                      label_printf("%d", first_level(watch) + depth).text);
    const int length =
        max_int(1, blend_int(0, 8 * (rect.width - 9 - COUNT_WIDTH), (double)states / most));
    for (int done = 0; done < length; done += 8)
        canvas_put(canvas, rect.x + 9 + done / 8, rect.y, eighths[min_int(length - done, 8) - 1],
                   INK(side_colors[side]));
    canvas_text_right(canvas, rect.x + rect.width, rect.y, current ? PLAIN : DIM,
                      label_count(states).text);
}

/* The start's side grows down from the top, and the goal's up from the bottom. */
static void draw_chart(Canvas *canvas, Rect rect, const Watch *watch)
{
    uint32_t most = 1;
    for (Side side = SIDE_START; side < SIDE_COUNT; side++)
        for (size_t depth = 0; depth < watch->levels[side].depths; depth++)
            most =
                watch->levels[side].states[depth] > most ? watch->levels[side].states[depth] : most;
    canvas_text_right(canvas, rect.x + 8, rect.y, DIM,
                      first_level(watch) ? watch->puzzle->kind->turn_word : "depth");
    canvas_text_right(canvas, rect.x + rect.width, rect.y, DIM, "states");

    const int back = (int)watch->levels[SIDE_GOAL].depths;
    const int forth = (int)watch->levels[SIDE_START].depths;
    const int room = rect.height - 1 - (back > 0);
    const int back_rows = min_int(back, max_int(room / 2, room - forth));
    const int rows = min_int(forth, room - back_rows);
    const int focus = back > 0 ? forth : watch->expansion.depth + rows / 3 + 1;
    const int top = clamp_int(focus - rows, 0, forth - rows);
    for (int i = 0; i < rows; i++)
        draw_bar(canvas, (Rect){rect.x, rect.y + 1 + i, rect.width, 1}, watch, SIDE_START, top + i,
                 most);
    const int bottom = rect.y + rect.height;
    for (int i = 0; i < back_rows; i++)
        draw_bar(canvas, (Rect){rect.x, bottom - back_rows + i, rect.width, 1}, watch, SIDE_GOAL,
                 back - 1 - i, most);
    const bool met = watch->solution.verdict.outcome == OUTCOME_WINS;
    if (back > 0)
        canvas_text(canvas, rect.x + 9, (rect.y + rows + bottom - back_rows) / 2,
                    met ? BOLD(COLOR_GOOD) : DIM,
                    met                          ? "met"
                    : watch->phase == PHASE_OVER ? "not met"
                                                 : "not met yet");
}

static void draw_counts(Canvas *canvas, Rect rect, const Solution *solution)
{
    const SearchCounts *counts = &solution->counts;
    const struct {
        const char *name;
        Label value;
    } rows[COUNT_ROWS] = {
        {"expanded", label_count(counts->expanded)},
        {"generated", label_count(counts->generated)},
        {"seen before", label_count(counts->seen_before)},
        {"cut", label_count(counts->cut)},
        {"stored", label_count(counts->stored)},
        {"memory", label_bytes(solution->memory)},
    };
    for (int i = 0; i < COUNT_ROWS; i++) {
        canvas_text(canvas, rect.x + 1, rect.y + i, DIM, rows[i].name);
        canvas_text_right(canvas, rect.x + rect.width, rect.y + i, PLAIN, rows[i].value.text);
    }
}

static void draw_caption(Canvas *canvas, Rect rect, const Watch *watch)
{
    const Verdict verdict = watch->solution.verdict;
    Error shortage;
    solution_report_limit(verdict, &(Budget){.memory_limit = watch->memory_limit}, &shortage);
    if (verdict.outcome == OUTCOME_UNKNOWN)
        canvas_paragraphs(canvas, rect, 0, DIM, methods[watch->algorithm]);
    else if (verdict.outcome == OUTCOME_LOST)
        canvas_printf(canvas, rect.x, rect.y, BOLD(COLOR_BAD),
                      "No state is left to expand, so there is no plan%s.",
                      watch->from_depth ? " from where you stand" : "");
    else if (verdict.outcome == OUTCOME_UNPROVED)
        canvas_printf(canvas, rect.x, rect.y, BOLD(COLOR_BAD), "Stopped: %s.", shortage.message);
    else
        canvas_paragraphs(
            canvas, rect, 0, INK(COLOR_GOOD),
            "Found. Each state points to the one that it was first reached from, so following "
            "the pointers gives the plan.");
}

static void draw(const void *state, Canvas *canvas, Rect rect, const Frame *frame)
{
    const Watch *watch = state;
    Text status = {0};
    text_printf(&status, "%s · %s", algorithm_names[watch->algorithm], search_status(watch).text);
    title_draw_game(canvas, frame, text_string(&status));
    text_free(&status);
    const Rect body = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - CAPTION_ROWS - 1};
    const int chart_width = max_int(CHART_WIDTH_MIN, body.width * 2 / 5);
    const Rect left = {body.x, body.y, body.width - chart_width - 1, body.height};
    const Rect before = canvas_clip(canvas, left);
    draw_state(canvas, left, watch);
    canvas->clip = before;
    const int x = body.x + body.width - chart_width;
    draw_chart(canvas, (Rect){x, body.y, chart_width, body.height - COUNT_ROWS - 1}, watch);
    draw_counts(canvas, (Rect){x, body.y + body.height - COUNT_ROWS, chart_width, COUNT_ROWS},
                &watch->solution);
    draw_caption(canvas, (Rect){body.x, body.y + body.height, body.width, CAPTION_ROWS}, watch);
}

static void add_hints(const void *state, const Frame *frame, Hints *hints)
{
    const Watch *watch = state;
    if (watch->phase != PHASE_OVER) {
        hints_add(hints, "play", watch->paused ? "run" : "pause");
        hints_add(hints, "right", "state");
        hints_add(hints, "page-down", "level");
        hints_add(hints, "faster|slower", "speed");
        hints_add(hints, "last", "finish");
    }
    hints_add(hints, "cancel", "back");
}

static Response act(void *state, App *app, Action action, Error *error)
{
    if (action == ACTION_RIGHT || action == ACTION_CHOOSE)
        watch_step_state(state);
    else if (action == ACTION_PAGE_DOWN)
        watch_step_level(state);
    else if (action == ACTION_LAST)
        watch_finish(state);
    else if (action == ACTION_PLAY)
        watch_toggle_pause(state, clock_now());
    else if (action == ACTION_FASTER || action == ACTION_SLOWER)
        watch_change_speed(state, action == ACTION_FASTER ? 1 : -1, clock_now());
    else
        return RESPONSE_IGNORED;
    return RESPONSE_DONE;
}

static double update(void *state, App *app, double now)
{
    Watch *watch = state;
    Error error = {0};
    const double wake = watch_update(watch, now, &error);
    if (error.kind != ERROR_NONE)
        app_complain(app, &error);
    if (watch->phase != PHASE_OVER || watch->solution.verdict.outcome != OUTCOME_WINS)
        return wake;
    Solution found = watch->solution;
    watch->solution.plan = (Plan){0};
    app_say(app, "%s found this plan after storing %s state%s.", algorithm_names[watch->algorithm],
            label_count(found.counts.stored).text, plural((int64_t)found.counts.stored));
    app_play_plan(app, &found.plan);
    solution_free(&found);
    return now;
}

static bool holds_script(const void *state, const Frame *frame)
{
    return true;
}

static void close_search(void *state, App *app)
{
    watch_free(state);
}

const Screen search_screen = {
    .name = "search",
    .hides_prompt_hint = true,
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .update = update,
    .holds_script = holds_script,
    .close = close_search,
};
