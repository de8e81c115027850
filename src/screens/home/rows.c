/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "screens/home/rows.h"

#include "app/next.h"
#include "base/date.h"
#include "base/number.h"
#include "catalog/lessons.h"
#include "puzzle/format.h"
#include "screens/stars.h"
#include "session/progress.h"

enum { WIDE_ROW = 56, BEST_COLUMN = 7, SIZE_COLUMN = 19, BAR_WIDTH = 8 };

/* One row, as it is drawn from both ends towards the middle. */
typedef struct {
    Canvas *canvas;
    const Session *session;
    int left, right, y;
    bool selected;
} Row;

static Style style_in(const Row *row, Style style)
{
    return row->selected ? BADGE(COLOR_ACCENT) : style;
}

static void add_right(Row *row, Style style, const char *text)
{
    row->right = canvas_text_right(row->canvas, row->right, row->y, style_in(row, style), text) - 1;
}

Label rows_par(const Session *session, uint64_t fingerprint, const char *lead)
{
    if (par_prefetch_find(&session->pars, fingerprint).outcome == OUTCOME_LOST)
        return (Label){IMPOSSIBLE_LABEL};
    const int par = progress_par(session, fingerprint);
    return par == PAR_UNKNOWN ? label_printf("%s?", lead) : label_printf("%s%d", lead, par);
}

static void add_stars(Row *row, uint64_t fingerprint)
{
    const int stars = progress_stars(row->session, fingerprint);
    if (stars > 0)
        canvas_text(row->canvas, row->left, row->y, style_in(row, STAR_STYLE),
                    score_draw_stars(stars).text);
    row->left += STARS_MAX + 1;
}

static void add_scores(Row *row, PuzzleEntry *entry, bool wide)
{
    const uint64_t fingerprint = puzzle_list_fingerprint(entry);
    const Record *record = session_record_of(row->session, fingerprint);
    const int end = row->right;
    if (record && record->unaided == NO_SCORE)
        add_right(row, DIM, label_printf("(%d)", record->best).text);
    else if (record)
        add_right(row, PLAIN, label_printf("%d", record->unaided).text);
    row->right = end - BEST_COLUMN;
    add_right(row, DIM, rows_par(row->session, fingerprint, "").text);
    if (!wide)
        return;
    row->right = end - SIZE_COLUMN;
    add_right(row, DIM, entry->puzzle->kind->format->measure(entry->puzzle).text);
}

/* Any progress shows, and only the whole fills it. */
static void add_bar(Row *row, int done, int count)
{
    const int end = row->right;
    add_right(row, DIM, label_printf("%d of %d", done, count).text);
    const int filled = done > 0 ? max_int(1, done * BAR_WIDTH / count) : 0;
    row->right = min_int(row->right, end - (int)sizeof "00 of 00") - BAR_WIDTH;
    for (int i = 0; i < BAR_WIDTH; i++)
        canvas_put(row->canvas, row->right + i, row->y, i < filled ? L'━' : L'·',
                   style_in(row, i < filled ? BOLD(COLOR_GOOD) : DIM));
}

static void add_daily_standing(Row *row, const Menu *menu, Item item)
{
    const int stars = progress_daily_stars(row->session, item.group, item.day);
    if (stars > 0)
        add_right(row, STAR_STYLE, score_draw_stars(stars).text);
    else if (item.day == menu->today)
        add_right(row, DIM,
                  progress_daily_is_begun(row->session, item.group, item.day) ? "begun" : "new");
    if (item.day != menu->today)
        add_right(row, DIM, date_label(item.day).text);
}

static void add_standing(Row *row, const Menu *menu, Item item)
{
    const Session *session = row->session;
    if (item.type == ITEM_DAILY) {
        add_daily_standing(row, menu, item);
    } else if (item.type == ITEM_CALENDAR) {
        add_right(row, DIM, progress_name_streak(progress_streak(session, menu->today)).text);
    } else if (item.type == ITEM_ENDLESS) {
        add_right(row, DIM,
                  label_printf("level %d of %d", endless_next(session, item.group).level,
                               item.group->series->levels)
                      .text);
    } else if (item.type == ITEM_GROUP) {
        const GroupProgress progress = progress_in_group(session, item.group);
        add_bar(row, progress.won, progress.count);
    } else if (item.type == ITEM_LESSONS) {
        add_right(row, DIM, label_count(lesson_count()).text);
    } else if (item.type == ITEM_OWN_PUZZLES) {
        add_right(row, DIM, label_count(own_puzzles_count(&session->store.own)).text);
    } else if (item.type == ITEM_FILE) {
        add_right(row, DIM, label_count(session->file.count).text);
    } else if (item.type == ITEM_OWN) {
        add_right(row, DIM, item_name(session, item).text);
    }
}

static bool is_in_section(Item item)
{
    return item.type == ITEM_DAILY || item.type == ITEM_CALENDAR || item.type == ITEM_ENDLESS ||
           item.type == ITEM_GROUP;
}

static void draw_item(Row *row, const Menu *menu, Item item)
{
    const Session *session = row->session;
    PuzzleEntry *entry = item_entry(session, item);
    const bool wide = row->right - row->left + 2 >= WIDE_ROW;
    if (entry || item.type == ITEM_OWN || item.type == ITEM_DEAL)
        add_stars(row, item_fingerprint(session, item));
    else if (is_in_section(item))
        row->left += 2;
    if (entry)
        add_scores(row, entry, wide);
    else
        add_standing(row, menu, item);
    Label room;
    Text title = {};
    text_add(&title, item_title(session, item, &room));
    if (item.type == ITEM_GO_ON) {
        text_add(&title, ": ");
        next_describe_going_on(session, &title);
    }
    const OwnPuzzles *own = &session->store.own;
    const size_t namesakes =
        item.type == ITEM_OWN ? own_puzzles_namesakes(own, &own->all[item.index]) : 0;
    if (namesakes > 0)
        text_printf(&title, " #%zu", namesakes + 1);
    canvas_text_within(row->canvas, row->left, row->y, row->right - row->left,
                       style_in(row, item.type == ITEM_GO_ON ? BOLD(COLOR_PLAIN) : PLAIN),
                       text_string(&title));
    text_free(&title);
}

/* With the heading above it, and the gap above that. */
static int lines_of(const Menu *menu, const Session *session, size_t row)
{
    const char *heading = menu_heading(menu, session, row);
    return 1 + (heading && *heading) + (heading && row > 0);
}

static size_t top_row(const Menu *menu, const Session *session, size_t selected, int height)
{
    size_t top = selected;
    int lines = 0;
    for (size_t row = top; row < menu->count && lines < height / 2; row++)
        lines += lines_of(menu, session, row);
    while (top > 0 && (lines += lines_of(menu, session, top - 1)) <= height)
        top--;
    return top;
}

void rows_draw(Canvas *canvas, Rect rect, const Session *session, const Menu *menu, size_t selected)
{
    const Rect before = canvas_clip(canvas, rect);
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height;
    const ItemType folder = menu_folder(menu).type;
    if (folder == ITEM_GROUP || folder == ITEM_FILE)
        canvas_text_right(canvas, right, rect.y, DIM, "par   best");
    int y = rect.y + 1;
    for (size_t i = selected == NO_ROW ? 0 : top_row(menu, session, selected, bottom - y);
         i < menu->count && y < bottom; i++) {
        y += lines_of(menu, session, i);
        const char *heading = menu_heading(menu, session, i);
        if (heading && y <= bottom)
            canvas_text_within(canvas, rect.x + 1, y - 2, rect.width - 2, BOLD(COLOR_ACCENT),
                               heading);
        if (y > bottom)
            break;
        Row row = {canvas, session, rect.x + 1, right, y - 1, i == selected};
        const Rect line = {rect.x, row.y, rect.width, 1};
        canvas_fill(canvas, line, ' ', style_in(&row, PLAIN));
        draw_item(&row, menu, menu->items[i]);
        if (selected != NO_ROW)
            canvas_hotspot(canvas, line,
                           row.selected ? (Label){"choose"} : label_printf("select %zu", i + 1));
    }
    canvas->clip = before;
}
