/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/saved.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "formats/reader.h"

enum { MOVES_IN_A_RECORD = 16, ID_DIGITS = 16 };

_Static_assert(MOVES_IN_A_RECORD + 2 <= (int)ROW_FIELDS_MAX, "a record is read as one row");

static Label name_node(const Node *node)
{
    return node->parent ? label_printf("%016" PRIx64, node->id) : (Label){"start"};
}

void saved_write_move(MoveWriter *writer, const Node *node)
{
    if (!writer->last || writer->last != node->parent || writer->count == MOVES_IN_A_RECORD ||
        writer->last->by_solver != node->by_solver) {
        saved_end_moves(writer);
        text_printf(writer->text, "%s %s", node->by_solver ? "plan" : "play",
                    name_node(node->parent).text);
    }
    text_printf(writer->text, " %s", writer->puzzle->kind->name_move(node->move).text);
    writer->last = node;
    writer->count++;
}

void saved_end_moves(MoveWriter *writer)
{
    if (writer->count > 0)
        text_add(writer->text, "\n");
    writer->count = 0;
}

void saved_write_prune(const Node *leaf, Text *text)
{
    text_printf(text, "prune %s\n", name_node(leaf).text);
}

void saved_write_aided(Text *text)
{
    text_add(text, "aided\n");
}

void saved_write_cursor(const Tree *tree, Text *text)
{
    text_printf(text, "at %s %s\n", name_node(tree->cursor).text, name_node(tree_tip(tree)).text);
}

void saved_write_tree(const Game *game, Text *text)
{
    MoveWriter writer = {.puzzle = game->puzzle, .text = text};
    for (const Node *node = tree_walk(game->tree.root); node; node = tree_walk(node))
        saved_write_move(&writer, node);
    saved_end_moves(&writer);
    if (game->aided)
        saved_write_aided(text);
    saved_write_cursor(&game->tree, text);
}

void saved_write(const Game *game, Text *text)
{
    text_printf(text, "rainyard game %d\n", SAVED_GAME_VERSION);
    reader_write_titled(game->puzzle, text);
    saved_write_tree(game, text);
}

static Node *read_node(const Game *game, const Rows *rows, int field, Error *error)
{
    const char *name = rows->fields[field];
    Node *node = NULL;
    if (strcmp(name, "start") == 0)
        node = game->tree.root;
    else if (strlen(name) == ID_DIGITS && strspn(name, "0123456789abcdef") == ID_DIGITS)
        node = tree_find(&game->tree, strtoull(name, NULL, 16));
    if (!node)
        rows_complain(rows, "a position that earlier moves reach", label_quoted(name).text, error);
    return node;
}

static bool replay_moves(Game *game, const Rows *rows, bool by_solver, Error *error)
{
    Node *node = read_node(game, rows, 1, error);
    for (int i = 2; node && i < rows->field_count; i++) {
        Move move = 0;
        node = game->puzzle->kind->parse_move(rows->fields[i], &move, error)
                   ? tree_grow(&game->tree, node, move, by_solver, error)
                   : NULL;
        if (!node)
            rows_complain(rows, "a legal move", label_quoted(rows->fields[i]).text, error);
    }
    return node != NULL;
}

static bool replay_cursor(Game *game, const Rows *rows, Error *error)
{
    Node *cursor = read_node(game, rows, 1, error);
    Node *tip = cursor ? read_node(game, rows, 2, error) : NULL;
    if (!tip)
        return false;
    tree_go(&game->tree, tip);
    tree_go(&game->tree, cursor);
    return true;
}

static bool is_record(const Rows *rows, const char *name, int fewest, int most)
{
    return strcmp(rows->fields[0], name) == 0 && rows->field_count >= fewest &&
           rows->field_count <= most;
}

static bool replay_record(Game *game, const Rows *rows, Error *error)
{
    const bool by_solver = is_record(rows, "plan", 3, ROW_FIELDS_MAX);
    if (by_solver || is_record(rows, "play", 3, ROW_FIELDS_MAX))
        return replay_moves(game, rows, by_solver, error);
    if (is_record(rows, "at", 3, 3))
        return replay_cursor(game, rows, error);
    if (is_record(rows, "prune", 2, 2)) {
        Node *leaf = read_node(game, rows, 1, error);
        if (leaf)
            tree_prune_leaf(&game->tree, leaf);
        return leaf != NULL;
    }
    if (!is_record(rows, "aided", 1, 1))
        return ROWS_FAIL(rows, "a play, plan, prune, aided or at record", NULL, error);
    game->aided = true;
    return true;
}

bool saved_replay(Game *game, Rows *rows, Error *error)
{
    Error later;
    bool sound = true;
    bool whole = false;
    RowStatus status = ROW_FOUND;
    while ((status = rows_next_raw(rows, sound ? error : &later)) == ROW_FOUND) {
        if (!rows_split(rows, sound ? error : &later)) {
            sound = false;
        } else if (rows->field_count > 0) {
            sound &= replay_record(game, rows, sound ? error : &later);
            whole = is_record(rows, "at", 3, 3);
        }
    }
    if (!sound || status == ROW_FAILED)
        return false;
    return whole || ROWS_FAIL(rows, "a closing 'at' record", "a file that is cut short", error);
}
