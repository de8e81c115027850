/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/list.h"

#include <string.h>

#include "app/open.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "catalog/collection.h"
#include "puzzle/format.h"
#include "screens/title.h"

enum { LIST_WIDTH = 41, WIDE_LIST_WIDTH = 56, WIDE_SCREEN = 110 };
enum { LIST_REACH = 40 }; /* rows on each side of the selected one that get a par */

typedef struct {
    int row;
} List;

size_t list_count(const Session *session)
{
    return session->file.count + session->collection.count;
}

size_t list_current_row(const Session *session)
{
    return session->index + (session->list == &session->file ? 0 : session->file.count);
}

static PuzzleEntry *list_entry(const Session *session, size_t row)
{
    const PuzzleList *file = &session->file;
    return row < file->count ? &file->entries[row]
                             : &session->collection.entries[row - file->count];
}

/* The heading that stands above a row, or NULL. */
static const char *heading_of(const Session *session, size_t row)
{
    if (row < session->file.count)
        return row == 0 ? file_base_name(session->file.name) : NULL;
    const PuzzleKind *kind = list_entry(session, row)->puzzle->kind;
    const bool first =
        row == session->file.count || list_entry(session, row - 1)->puzzle->kind != kind;
    return first ? kind->proper_name : NULL;
}

static size_t list_group_row(const Session *session, size_t row, bool forward)
{
    const size_t count = list_count(session);
    do
        row = (row + (forward ? 1 : count - 1)) % count;
    while (!heading_of(session, row));
    return row;
}

static Par par_of(const Session *session, PuzzleEntry *entry)
{
    return par_prefetch_find(&session->pars, puzzle_list_fingerprint(entry));
}

static Label list_par(Par par)
{
    if (par.outcome == OUTCOME_WINS)
        return label_printf("%d", par.cost);
    return par.outcome == OUTCOME_LOST ? (Label){"impossible"} : (Label){"?"};
}

static const Record *record_of(const Session *session, PuzzleEntry *entry)
{
    return session_record_of(session, puzzle_list_fingerprint(entry));
}

static void draw_title(Canvas *canvas, Rect rect, Style style, const Puzzle *puzzle, size_t row)
{
    const Label plain = label_printf("%s %zu", puzzle->kind->proper_name, row + 1);
    canvas_text_within(canvas, rect.x, rect.y, rect.width, style,
                       puzzle->title ? puzzle->title : plain.text);
}

static void draw_row(Canvas *canvas, Rect rect, const Frame *frame, size_t row, bool selected)
{
    PuzzleEntry *entry = list_entry(frame->session, row);
    const Record *record = record_of(frame->session, entry);
    const Style plain = selected ? BADGE(COLOR_ACCENT) : PLAIN;
    const Style dim = selected ? plain : DIM;
    const int right = rect.x + rect.width - 1;
    canvas_fill(canvas, rect, ' ', plain);
    if (record) {
        const bool unaided = record->unaided != NO_SCORE;
        const bool on_par = par_of(frame->session, entry).outcome == OUTCOME_WINS &&
                            record->unaided == par_of(frame->session, entry).cost;
        canvas_put(canvas, rect.x + 1, rect.y,
                   on_par    ? L'★'
                   : unaided ? L'✓'
                             : L'·',
                   selected ? plain : BOLD(on_par ? COLOR_WARN : COLOR_GOOD));
        canvas_text_right(canvas, right, rect.y, unaided ? plain : dim,
                          unaided ? label_printf("%d", record->unaided).text
                                  : label_printf("(%d)", record->best).text);
    }
    const bool wide = rect.width >= WIDE_LIST_WIDTH;
    const int par_x = canvas_text_right(canvas, right - 7, rect.y, dim,
                                        list_par(par_of(frame->session, entry)).text);
    if (wide)
        canvas_text_right(canvas, right - 19, rect.y, dim,
                          entry->puzzle->kind->format->measure(entry->puzzle).text);
    draw_title(canvas, (Rect){rect.x + 3, rect.y, (wide ? right - 29 : par_x) - rect.x - 4, 1},
               plain, entry->puzzle, row);
    canvas_hotspot(canvas, rect, selected ? (Label){"choose"} : label_printf("list %zu", row + 1));
}

/* The rows that fit below `row` and above it, counting headings. */
static size_t top_row(const Frame *frame, size_t selected, int height)
{
    const Session *session = frame->session;
    size_t top = selected;
    int lines = 0;
    for (size_t row = top; row < list_count(session) && lines < height / 2; row++)
        lines += 1 + (heading_of(session, row) != NULL);
    while (top > 0 && (lines += 1 + (heading_of(session, top - 1) != NULL)) <= height)
        top--;
    return top;
}

static void draw_preview(Canvas *canvas, Rect rect, const Frame *frame, size_t selected)
{
    PuzzleEntry *entry = list_entry(frame->session, selected);
    const Puzzle *puzzle = entry->puzzle;
    draw_title(canvas, rect, BOLD(COLOR_PLAIN), puzzle, selected);
    canvas_printf(canvas, rect.x, rect.y + 1, DIM, "%s · %s · %s%s", puzzle->kind->proper_name,
                  puzzle->kind->format->measure(puzzle).text,
                  par_of(frame->session, entry).outcome == OUTCOME_LOST ? "" : "par ",
                  list_par(par_of(frame->session, entry)).text);
    const Rect picture = {rect.x, rect.y + 2 + (rect.height > 21), rect.width,
                          min_int(rect.height - 7, 25)};
    int y = picture.y + puzzle->kind->view->draw_small(canvas, picture, puzzle, puzzle->start) + 1;
    if (puzzle->note)
        y += canvas_paragraphs(canvas, (Rect){rect.x, y, rect.width, rect.y + rect.height - y}, 0,
                               PLAIN, puzzle->note);
    const Record *record = record_of(frame->session, entry);
    if (record && record->unaided == NO_SCORE)
        canvas_printf(canvas, rect.x, y, DIM, "Won in %d, with help.", record->best);
    else if (record)
        canvas_printf(canvas, rect.x, y, INK(COLOR_GOOD), "Won in %d, unaided.", record->unaided);
}

static void draw(const void *state, Canvas *canvas, Rect rect, const Frame *frame)
{
    const size_t selected = (size_t)((const List *)state)->row;
    title_draw(canvas, "rainyard", "Choose a puzzle", "★ par, unaided   ✓ unaided   · with help");
    const int width = rect.width >= WIDE_SCREEN ? WIDE_LIST_WIDTH : LIST_WIDTH;
    const Rect before = canvas_clip(canvas, rect);
    canvas_text_right(canvas, rect.x + width - 1, rect.y, DIM, "par   best");
    int y = rect.y + 1;
    for (size_t row = top_row(frame, selected, rect.height - 1);
         row < list_count(frame->session) && y < rect.y + rect.height; row++) {
        const char *heading = heading_of(frame->session, row);
        if (heading)
            canvas_text_within(canvas, rect.x + 1, y++, width - 2, BOLD(COLOR_ACCENT), heading);
        draw_row(canvas, (Rect){rect.x, y++, width, 1}, frame, row, row == selected);
    }
    canvas->page_size = rect.height - 2;
    draw_preview(canvas,
                 (Rect){rect.x + width + 2, rect.y + 1, rect.width - width - 2, rect.height - 1},
                 frame, selected);
    canvas->clip = before;
}

static void add_hints(const void *state, const Frame *frame, Hints *hints)
{
    hints_add(hints, "up|down", "choose");
    hints_add(hints, "choose", "play");
    hints_add(hints, "cycle", "next group");
    hints_add(hints, "cancel", "back");
    hints_add(hints, "quit", "quit");
}

static Response act(void *state, App *app, Action action, Error *error)
{
    List *list = state;
    Session *session = &app->session;
    const size_t row = (size_t)list->row;
    if (action == ACTION_CHOOSE && row < session->file.count)
        open_entry(app, &session->file, row);
    else if (action == ACTION_CHOOSE)
        open_entry(app, &session->collection, row - session->file.count);
    else if (action == ACTION_CYCLE || action == ACTION_CYCLE_BACK)
        list->row = (int)list_group_row(&app->session, (size_t)list->row, action == ACTION_CYCLE);
    else
        return scroll_by_action(
            &list->row, action == ACTION_PLAY ? ACTION_PAGE_DOWN : action,
            (ScrollRange){(int)list_count(&app->session) - 1, app_scroll_range(app).page});
    return RESPONSE_DONE;
}

static double update(void *state, App *app, double now)
{
    const size_t row = (size_t)((List *)state)->row;
    const Puzzle *puzzles[2 * LIST_REACH];
    int count = 0;
    for (size_t away = 0; away < LIST_REACH; away++) {
        const size_t rows[] = {row + away, row - away - 1};
        for (int i = 0; i < 2; i++)
            if (rows[i] < list_count(&app->session) &&
                par_of(&app->session, list_entry(&app->session, rows[i])).outcome ==
                    OUTCOME_UNKNOWN)
                puzzles[count++] = list_entry(&app->session, rows[i])->puzzle;
    }
    if (!app->session.pars.job)
        par_prefetch_start(&app->session.pars, app->session.worker, puzzles, count);
    return INFINITY;
}

static void write_list(void *state, App *app, Text *text)
{
    Session *session = &app->session;
    if (session->file.count > 0)
        text_printf(text, "%s has %s data set%s.\n", session->file.name,
                    label_count(session->file.count).text, plural((int64_t)session->file.count));
    for (size_t i = 0; i < session->collection.count; i++) {
        PuzzleEntry *entry = &session->collection.entries[i];
        const Puzzle *puzzle = entry->puzzle;
        par_prefetch_start(&session->pars, session->worker, &puzzle, 1);
        while (session->pars.job)
            worker_collect(session->worker, -1);
        text_printf(text, "%-24s %s, %s, %s%s", collection_name(puzzle).text, puzzle->kind->name,
                    puzzle->kind->format->measure(puzzle).text,
                    par_of(session, entry).outcome == OUTCOME_LOST ? "" : "par ",
                    list_par(par_of(session, entry)).text);
        const Record *record = session_record_of(session, puzzle_list_fingerprint(entry));
        if (record)
            text_printf(text, ", best %d %s",
                        record->unaided == NO_SCORE ? record->best : record->unaided,
                        record->unaided == NO_SCORE ? "with help" : "unaided");
        text_add(text, "\n");
    }
}

static const Screen list_screen = {
    .name = "list",
    .draw = draw,
    .hints = add_hints,
    .act = act,
    .update = update,
    .write = write_list,
};

void list_open(App *app, int row)
{
    app_open_screen(app, &list_screen, memory_copy(&(List){row}, sizeof(List)));
}
