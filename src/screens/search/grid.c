/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "puzzle/view.h"
#include "screens/search/overview.h"

enum { NUMBERED_STATES_MAX = 1000, NUMBERED_PITCH = 5, PLAIN_PITCH = 3 };

typedef struct {
    uint32_t states, open;
    TreeId newest;
} GridCell;

typedef struct {
    const Snapshot *snapshot;
    Rect cells;
    int pitch, columns;
    uint32_t first_depth;
} Grid;

/* Draws the empty grid, with the selected state in sight. */
static Grid draw_empty(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    const View *view = snapshot->puzzle->kind->view;
    Grid grid = {snapshot, .pitch = snapshot->moment.states < NUMBERED_STATES_MAX ? NUMBERED_PITCH
                                                                                  : PLAIN_PITCH};
    const Rect before = canvas_clip(canvas, (Rect){});
    const Rect trial =
        view->draw_grid(canvas, rect, snapshot->puzzle, snapshot->first_level, grid.pitch);
    canvas->clip = before;
    const int reach = min_int((int)snapshot_node(snapshot, snapshot->selected)->depth + 3,
                              (int)snapshot->moment.depths[SIDE_START] + 1);
    grid.first_depth = (uint32_t)max_int(0, reach - trial.width / grid.pitch);
    if (trial.x + trial.width + grid.pitch <= rect.x + rect.width) /* all of it fits */
        grid.first_depth = 0;
    grid.cells = view->draw_grid(canvas, rect, snapshot->puzzle,
                                 snapshot->first_level + (int)grid.first_depth, grid.pitch);
    grid.columns = grid.cells.width / grid.pitch;
    return grid;
}

static Rect cell_rect(const Grid *grid, int column, int row)
{
    return (Rect){grid->cells.x + column * grid->pitch, grid->cells.y + row, grid->pitch, 1};
}

static void draw_state(Canvas *canvas, const Grid *grid, TreeId id, const char *mark)
{
    const Snapshot *snapshot = grid->snapshot;
    const NodeSketch *sketch = search_history_sketch(snapshot->history, id);
    const uint32_t column = sketch->depth - grid->first_depth;
    if (column >= (uint32_t)grid->columns)
        return;
    const Rect cell = cell_rect(grid, (int)column, sketch->row);
    const Label label =
        grid->pitch == NUMBERED_PITCH ? snapshot_label(snapshot, id) : label_printf(" %s ", mark);
    Style style = snapshot_style(snapshot, id);
    if (id != snapshot->selected && snapshot_is_on_path(snapshot, id))
        style = BOLD(snapshot_path_color(snapshot));
    canvas_text_right(canvas, cell.x + cell.width + 1, cell.y, style, label.text);
    snapshot_hotspot(canvas, cell, snapshot, id);
}

/* Returns the most states that any cell has. */
static uint32_t fill_cells(const Grid *grid, GridCell *cells)
{
    const Snapshot *snapshot = grid->snapshot;
    const uint32_t first_depth = grid->first_depth, columns = (uint32_t)grid->columns;
    uint32_t most = 1, count = 0;
    for (TreeId id = snapshot->moment.first_node; id < snapshot->moment.node_end; id += count) {
        const NodeSketch *sketches =
            search_history_sketches(snapshot->history, id, snapshot->moment.node_end, &count);
        for (uint32_t i = 0, end = count; i < end; i++) {
            const uint32_t column = sketches[i].depth - first_depth;
            if (column >= columns)
                continue;
            GridCell *cell = &cells[(int)column * grid->cells.height + sketches[i].row];
            *cell = (GridCell){cell->states + 1, cell->open + (sketches[i].closed > snapshot->step),
                               id + i};
            most = cell->states > most ? cell->states : most;
        }
    }
    return most;
}

/* From the lightest for one state to the darkest for `most`. */
static wchar_t shade_of(uint32_t states, uint32_t most)
{
    static const wchar_t shades[] = L"░▒▓█";
    return shades[min_int(3, (int)(4 * log(states) / log(fmax(most, 16))))];
}

static void draw_cells(Canvas *canvas, const Grid *grid)
{
    const Snapshot *snapshot = grid->snapshot;
    const int rows = grid->cells.height;
    GridCell *cells = memory_new((size_t)(grid->columns * rows) + 1, sizeof *cells);
    const uint32_t most = fill_cells(grid, cells);
    for (int i = 0; i < grid->columns * rows; i++) {
        const GridCell *cell = &cells[i];
        const Rect rect = cell_rect(grid, i / rows, i % rows);
        const Style style = INK(cell->open > 0 ? COLOR_GOOD : COLOR_ACCENT);
        if (cell->states == 1)
            canvas_put(canvas, rect.x + rect.width - 1, rect.y, cell->open ? L'○' : L'●', style);
        else if (cell->states > 1)
            canvas_fill(canvas, (Rect){rect.x + rect.width - 2, rect.y, 2, 1},
                        shade_of(cell->states, most), style);
        if (cell->states > 0)
            snapshot_hotspot(canvas, rect, snapshot, cell->newest);
    }
    free(cells);
}

void grid_draw(Canvas *canvas, Rect rect, const Snapshot *snapshot)
{
    rect.width--; /* for the last label's bracket */
    const Grid grid = draw_empty(canvas, rect, snapshot);
    draw_cells(canvas, &grid);
    const Moment *moment = &snapshot->moment;
    for (uint32_t i = moment->first_try; i < moment->try_end && !snapshot->shows_plan; i++)
        if (search_history_try(snapshot->history, i)->fate != FATE_CUT &&
            grid.pitch == NUMBERED_PITCH)
            draw_state(canvas, &grid, search_history_try(snapshot->history, i)->node, "○");
    const Path *path = &snapshot->paths[SIDE_START];
    for (uint32_t depth = grid.first_depth;
         depth < path->length && depth < grid.first_depth + (uint32_t)grid.columns; depth++)
        if (depth + 1 >= path->lit_from)
            draw_state(canvas, &grid, snapshot_path_node(snapshot, SIDE_START, depth), "◆");
}
