/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/search/layout.h"

#include <string.h>

#include "base/number.h"
#include "base/utf8.h"
#include "screens/search/overview.h"
#include "screens/search/panels.h"
#include "screens/search/tree.h"
#include "screens/search/words.h"
#include "screens/title.h"

enum {
    CAPTION_ROWS = 2,
    FOOTER_NOTICE_ROWS_MAX = 5,
    PANEL_WIDTH_MIN = 31,
    PANEL_WIDTH_MAX = 56,
    FRONTIER_ROWS_MIN = 4,
    CLOSE_UP_ROWS_MIN = 6,
    SMALL_TREE_STATES = 60, /* so few say more as a folded tree than as a picture */
    LARGE_TREE_STATES = 1000,
    LANE_ROWS = 4, /* in a race, besides the picture */
};

static int rows_of(int width, const Text *text)
{
    return canvas_count_rows(width, text_string(text));
}

/* The rows that a script's caption and a message take, beyond the footer's own. */
static int footer_overflow(int width, const UiState *ui)
{
    const int rows = (ui->script_paused ? rows_of(width, &ui->caption) : 0) +
                     rows_of(width, &ui->message) + rows_of(width, &ui->question);
    return clamp_int(rows - 1, 0, FOOTER_NOTICE_ROWS_MAX);
}

static Label status_of(const Lab *lab)
{
    const Watch *watch = lab->watch;
    const Label step = label_count(watch->step);
    const int rate = watch_rate(watch);
    if (watch_has_ended(watch))
        return label_printf("%s · step %s", lab_has_plan(lab) ? "found" : "ended", step.text);
    if (watch_is_under_way(watch) || watch->paused)
        return label_printf("%s · step %s", watch_is_under_way(watch) ? "running" : "paused",
                            step.text);
    if (rate == 0)
        return label_printf("flat out · step %s", step.text);
    return label_printf("running %s/s · step %s", label_count((uint64_t)rate).text, step.text);
}

static void draw_title(const Lab *lab, Canvas *canvas, const Frame *frame)
{
    Text status = {};
    const SearchChoice choice = lab->watch->lanes[0].choice;
    if (lab->watch->lane_count > 1)
        text_add(&status, "race");
    else
        text_printf(&status, "%s%s", algorithm_names[choice.algorithm],
                    choice.no_visited_set ? ", no visited set" : "");
    text_printf(&status, " · %s", status_of(lab).text);
    title_draw_game(canvas, frame, text_string(&status));
    text_free(&status);
}

static bool has_grid(const Puzzle *puzzle)
{
    return puzzle->kind->view->draw_grid != nullptr;
}

static bool is_zoomed_out(Zoom zoom, Rect rect, const Snapshot *snapshot)
{
    if (zoom != ZOOM_AUTO)
        return zoom == ZOOM_OUT;
    const uint32_t nodes = snapshot_node_count(snapshot);
    return has_grid(snapshot->puzzle) || nodes > LARGE_TREE_STATES ||
           (nodes > SMALL_TREE_STATES && !search_tree_fits(rect, snapshot));
}

/* Below it is a close-up of the tree, in the rows that a grid leaves or else in `close_up_rows`. */
static void draw_from_afar(Canvas *canvas, Rect rect, const Snapshot *snapshot, uint32_t scale,
                           int close_up_rows)
{
    const Rect before = canvas_clip(canvas, rect);
    const bool is_grid = has_grid(snapshot->puzzle);
    Rect far = rect;
    far.height = is_grid ? GRID_ROWS : rect.height - close_up_rows;
    if (is_grid)
        grid_draw(canvas, far, snapshot);
    else
        density_draw(canvas, far, snapshot, scale);
    const int gap = rect.height - far.height > CLOSE_UP_ROWS_MIN;
    const Rect near = {rect.x, rect.y + far.height + gap, rect.width,
                       rect.height - far.height - gap};
    if (near.height >= CLOSE_UP_ROWS_MIN - 2)
        search_tree_draw(canvas, near, snapshot, TREE_CLOSE_UP);
    canvas->clip = before;
}

static void draw_panels(Canvas *canvas, Rect rect, const Snapshot *snapshot, Verdict truth)
{
    const int board_rows = clamp_int(rect.height / 3, 5, 14);
    const Rect before = canvas_clip(canvas, (Rect){});
    const int needed = selected_draw(canvas, rect, board_rows, snapshot, truth);
    canvas->clip = before;
    const int most = snapshot->strategy->frontier == FRONTIER_QUEUE
                         ? FRONTIER_ROWS_MIN + 2 * snapshot->strategy->bidirectional
                         : rect.height / 2 - 1;
    const int rows = clamp_int(rect.height - needed - 1, FRONTIER_ROWS_MIN, most);
    const int top = rows + (rows + needed < rect.height);
    canvas_clip(canvas, rect);
    frontier_draw(canvas, (Rect){rect.x, rect.y, rect.width, rows}, snapshot);
    selected_draw(canvas, (Rect){rect.x, rect.y + top, rect.width, rect.height - top}, board_rows,
                  snapshot, truth);
    canvas->clip = before;
}

/* The panels are on its right. */
static Rect picture_rect(Rect area)
{
    const int panel = clamp_int(area.width / 3, PANEL_WIDTH_MIN, PANEL_WIDTH_MAX);
    return (Rect){area.x, area.y + 1, area.width - panel - 2, area.height - 1};
}

static void draw_single(const Lab *lab, Canvas *canvas, Rect area, const Snapshot *snapshot)
{
    if (snapshot->selected == NO_NODE)
        return;
    const Rect picture = picture_rect(area);
    const int x = picture.x + picture.width + 2;
    if (is_zoomed_out(lab->zoom, picture, snapshot))
        draw_from_afar(canvas, picture, snapshot, snapshot_node_count(snapshot),
                       max_int(CLOSE_UP_ROWS_MIN, picture.height / 3) + 1);
    else
        search_tree_draw(canvas, picture, snapshot, TREE_WHOLE);
    if (lab->goal.text[0])
        canvas_text_within(canvas, x, area.y, area.x + area.width - x, DIM,
                           label_printf("Goal %s", lab->goal.text).text);
    draw_panels(canvas, (Rect){x, picture.y, area.x + area.width - x, picture.height}, snapshot,
                lab_truth(lab, snapshot));
}

static Rect lane_picture_rect(Rect area, int lane)
{
    const int width = (area.width - 3) / 2;
    return (Rect){area.x + lane * (area.width - width), area.y + 2, width, area.height - LANE_ROWS};
}

/* The two are always at the same scale. */
static bool is_race_zoomed_out(Zoom zoom, Rect area, const Snapshot lanes[LANES_MAX])
{
    return is_zoomed_out(zoom, lane_picture_rect(area, 0), &lanes[0]) ||
           is_zoomed_out(zoom, lane_picture_rect(area, 1), &lanes[1]);
}

static void draw_race(const Lab *lab, Canvas *canvas, Rect area, const Snapshot lanes[LANES_MAX])
{
    const bool zoomed_out = is_race_zoomed_out(lab->zoom, area, lanes);
    const uint32_t counts[] = {snapshot_node_count(&lanes[0]), snapshot_node_count(&lanes[1])};
    const size_t hotspots = canvas->hotspot_count;
    canvas_fill(canvas, (Rect){area.x + area.width / 2 - 1, area.y + 1, 1, area.height - 1}, L'│',
                INK(COLOR_FRAME));
    for (int i = 0; i < LANES_MAX; i++) {
        const Snapshot *lane = &lanes[i];
        const Rect rect = lane_picture_rect(area, i);
        const int below = rect.y + rect.height;
        canvas_text_within(canvas, rect.x, rect.y - 1, rect.width, BOLD(COLOR_PLAIN),
                           search_title(lane).text);
        if (lane->selected != NO_NODE && zoomed_out)
            draw_from_afar(canvas, rect, lane, counts[counts[1] > counts[0]], 0);
        else if (lane->selected != NO_NODE)
            search_tree_draw(canvas, rect, lane, TREE_WHOLE);
        frontier_draw_row(canvas, (Rect){rect.x, below, rect.width, 1}, lane);
        canvas_printf(canvas, rect.x, below + 1, DIM, "expanded %s · stored %s",
                      label_count(lane->step).text, label_count(lane->moment.states).text);
    }
    canvas->hotspot_count = hotspots; /* nothing can be selected in a race */
}

/* Over the rule below the picture. */
static void draw_counts(Canvas *canvas, Rect row, const Snapshot *snapshot)
{
    Text counts = {};
    write_counts(snapshot, row.width - 4, &counts);
    canvas_printf(canvas, row.x + 1, row.y, DIM, " %s ", text_string(&counts));
    text_free(&counts);
}

static bool is_captioned(const UiState *ui)
{
    return ui->script_paused && ui->caption.length > 0;
}

/* A script's caption covers the key's usual row. */
static void draw_key(const Lab *lab, Canvas *canvas, Rect area, const Frame *frame)
{
    Text key = {};
    lab_write_key(lab, frame, &key);
    if (utf8_width(text_string(&key)) > picture_rect(area).width)
        canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, ' ', PLAIN);
    canvas_text(canvas, area.x, area.y, DIM, text_string(&key));
    text_free(&key);
}

/* What is left above the rule and the caption. A script's caption takes the place of this one. */
static Rect area_of(Rect body, const UiState *ui)
{
    const int overflow = footer_overflow(body.width, ui);
    body.height -=
        1 + (is_captioned(ui) ? max_int(CAPTION_ROWS, overflow) : CAPTION_ROWS + overflow);
    return body;
}

void lab_draw(const Lab *lab, Canvas *canvas, Rect body, const Frame *frame)
{
    static const Color colors[] = {[SEARCH_RUNNING] = COLOR_PLAIN,
                                   [SEARCH_FOUND] = COLOR_GOOD,
                                   [SEARCH_EXHAUSTED] = COLOR_BAD,
                                   [SEARCH_STOPPED] = COLOR_BAD};
    const bool is_race = lab->watch->lane_count > 1;
    const Rect area = area_of(body, frame->ui);
    Snapshot lanes[LANES_MAX];
    lab_take_snapshots(lab, lanes);
    Text caption = {};
    const Rect rule = {area.x, area.y + area.height, area.width, 1};
    draw_title(lab, canvas, frame);
    canvas_fill(canvas, rule, L'─', INK(COLOR_FRAME));
    if (is_race) {
        draw_race(lab, canvas, area, lanes);
        write_race_caption(lanes, &caption);
    } else {
        draw_single(lab, canvas, area, lanes);
        draw_counts(canvas, rule, lanes);
        write_caption(lanes, &caption);
    }
    if (is_captioned(frame->ui))
        draw_key(lab, canvas, area, frame);
    else
        canvas_paragraphs(
            canvas, (Rect){area.x, area.y + area.height + 1, area.width, CAPTION_ROWS}, 0,
            INK(is_race ? COLOR_PLAIN : colors[lanes->status]), text_string(&caption));
    text_free(&caption);
}

bool lab_is_zoomed_out(const Lab *lab, const Frame *frame)
{
    /* The snapshot of a large tree takes too long to be taken for this. */
    const Watch *watch = lab->watch;
    if (lab->zoom != ZOOM_AUTO)
        return lab->zoom == ZOOM_OUT;
    for (const Lane *lane = watch->lanes; lane < watch->lanes + watch->lane_count; lane++) {
        const Moment moment = search_history_moment(lane->history, watch_lane_step(watch, lane));
        if (moment.node_end - moment.first_node > LARGE_TREE_STATES)
            return true;
    }
    const Canvas sized = {.width = max_int(frame->ui->width, SCREEN_WIDTH_MIN),
                          .height = max_int(frame->ui->height, SCREEN_HEIGHT_MIN)};
    const Rect area = area_of(screen_body(&sized), frame->ui);
    const bool is_race = lab->watch->lane_count > 1;
    Snapshot lanes[LANES_MAX];
    lab_take_snapshots(lab, lanes);
    return is_race ? is_race_zoomed_out(lab->zoom, area, lanes)
                   : is_zoomed_out(lab->zoom, picture_rect(area), lanes);
}

void lab_write_key(const Lab *lab, const Frame *frame, Text *text)
{
    const Watch *watch = lab->watch;
    bool deepens = false, found = false;
    for (const Lane *lane = watch->lanes; lane < watch->lanes + watch->lane_count; lane++) {
        deepens |= lane->history->problem.strategy->deepens;
        found |= search_history_status(lane->history, watch_lane_step(watch, lane)) == SEARCH_FOUND;
    }
    if (!lab_is_zoomed_out(lab, frame))
        text_printf(text, "Key: (open)  closed  [selected]  %s%s", found ? "★goal" : "purple: seen",
                    deepens ? "  held back|" : "");
    else if (has_grid(watch->puzzle))
        text_add(text, "Key: ○ open  ● closed  ░▒▓█ several states  [selected]  × ruled out");
    else
        text_add(text, "Key: taller is more states  █ closed  ▒ open  ━ way back");
}
