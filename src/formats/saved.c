/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/saved.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/reader.h"

enum { MOVES_IN_A_RECORD = 16, ID_DIGITS = 16 };

static_assert(MOVES_IN_A_RECORD + 2 <= ROW_FIELDS_MAX, "a record is read as one row");

static const struct {
    const char *name;
    Author author;
} move_records[] = {
    {"play", {CREDIT_PLAYER, false}},       {"helped", {CREDIT_HELPED, false}},
    {"plan", {CREDIT_HELPED, true}},        {"loaded", {CREDIT_LOADED, false}},
    {"loaded-plan", {CREDIT_LOADED, true}},
};

static const char *record_of(const Node *node)
{
    size_t i = COUNT_OF(move_records) - 1;
    while (i > 0 && (move_records[i].author.credit != node->credit ||
                     move_records[i].author.by_solver != node->by_solver))
        i--;
    return move_records[i].name;
}

static Label name_node(const Node *node)
{
    return node->parent ? label_printf("%016" PRIx64, node->id) : (Label){"start"};
}

void saved_write_move(MoveWriter *writer, const Node *node)
{
    if (writer->count == 0 || writer->last != node->parent || writer->count == MOVES_IN_A_RECORD ||
        record_of(writer->last) != record_of(node)) {
        saved_end_moves(writer);
        text_printf(writer->text, "%s %s", record_of(node), name_node(node->parent).text);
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

void saved_write_hints(const Game *game, size_t first, Text *text)
{
    for (size_t i = first; i < game->hint_count; i++)
        text_printf(text, "hint %016" PRIx64 "\n", game->hints[i]);
}

void saved_write_attempt(const Game *game, Text *text)
{
    text_add(text, game->aided ? "aided\n" : "restart\n");
}

/* As a comment, which no separator or dash is changed in. The bars keep its outer spaces. */
void saved_write_marks(const Game *game, Text *text)
{
    text_printf(text, "marks # |%s|\n", game->marks ? game->marks : "");
}

void saved_write_origin(const Game *game, Text *text)
{
    text_printf(text, "origin %016" PRIx64 "\n%s", game->origin,
                game->supplied ? "supplied\n" : "");
}

void saved_write_cursor(const Tree *tree, Text *text)
{
    text_printf(text, "at %s %s\n", name_node(tree->cursor).text, name_node(tree_tip(tree)).text);
}

void saved_write_for(const Game *game, uint64_t player, Text *text)
{
    text_printf(text, "rainyard game %d\n", SAVED_GAME_VERSION);
    reader_write_titled(game->puzzle, text);
    if (player)
        text_printf(text, "player %016" PRIx64 "\n", player);
    if (game->retitled)
        text_add(text, "retitled\n");
    if (game->origin)
        saved_write_origin(game, text);
    MoveWriter writer = {.puzzle = game->puzzle, .text = text};
    for (const Node *node = tree_walk(game->tree.root); node; node = tree_walk(node))
        saved_write_move(&writer, node);
    saved_end_moves(&writer);
    saved_write_hints(game, 0, text);
    if (game->marks)
        saved_write_marks(game, text);
    if (game->aided)
        saved_write_attempt(game, text);
    saved_write_cursor(&game->tree, text);
}

void saved_write(const Game *game, Text *text)
{
    saved_write_for(game, 0, text);
}

bool saved_parse_hash(const char *word, uint64_t *hash)
{
    /* Not strtoull, since tens of thousands may be read before the first screen. */
    static const uint8_t one_more[UCHAR_MAX + 1] = {['0'] = 1, 2,  3,          4,  5,  6,  7,  8,
                                                    9,         10, ['a'] = 11, 12, 13, 14, 15, 16};
    uint64_t value = 0;
    int count = 0;
    for (; one_more[(unsigned char)word[count]]; count++)
        value = value << 4 | (one_more[(unsigned char)word[count]] - 1U);
    const bool sound = count == ID_DIGITS && !word[count];
    if (sound)
        *hash = value;
    return sound;
}

static Node *read_node(const Game *game, const Rows *rows, int field, Error *error)
{
    const char *name = rows->fields[field];
    NodeId id = ROOT_ID;
    Node *node = strcmp(name, "start") == 0 || saved_parse_hash(name, &id)
                     ? tree_find(&game->tree, id)
                     : nullptr;
    if (!node)
        rows_complain(rows, "a position that earlier moves reach", label_quoted(name).text, error);
    return node;
}

static bool replay_moves(Game *game, const Rows *rows, Author author, Error *error)
{
    Node *node = read_node(game, rows, 1, error);
    for (int i = 2; node && i < rows->field_count; i++) {
        Move move = 0;
        node = game->puzzle->kind->parse_move(rows->fields[i], &move, error)
                   ? tree_grow(&game->tree, node, move, author, error)
                   : nullptr;
        if (!node)
            rows_complain(rows, "a legal move", label_quoted(rows->fields[i]).text, error);
    }
    return node != nullptr;
}

static bool replay_cursor(Game *game, const Rows *rows, Error *error)
{
    Node *cursor = read_node(game, rows, 1, error);
    Node *tip = cursor ? read_node(game, rows, 2, error) : nullptr;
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

static bool replay_marks(Game *game, const Rows *rows, Error *error)
{
    const char *comment = rows->comment ? rows->comment : "";
    const size_t length = strlen(comment);
    char *marks = length >= 2 ? string_printf("%.*s", (int)length - 2, comment + 1) : nullptr;
    const bool sound =
        marks && comment[0] == '|' && comment[length - 1] == '|' && game_set_marks(game, marks);
    free(marks);
    return sound || ROWS_FAIL(rows, "pencil marks between bars", "something else", error);
}

static bool replay_record(Game *game, const Rows *rows, SavedHeader *header, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(move_records); i++)
        if (is_record(rows, move_records[i].name, 3, ROW_FIELDS_MAX))
            return replay_moves(game, rows, move_records[i].author, error);
    if (is_record(rows, "at", 3, 3))
        return replay_cursor(game, rows, error);
    if (is_record(rows, "prune", 2, 2)) {
        Node *leaf = read_node(game, rows, 1, error);
        if (leaf)
            tree_prune_leaf(&game->tree, leaf);
        return leaf != nullptr;
    }
    if (is_record(rows, "marks", 1, 1))
        return replay_marks(game, rows, error);
    NodeId hinted = 0;
    if (is_record(rows, "hint", 2, 2) && saved_parse_hash(rows->fields[1], &hinted))
        game_add_hint(game, hinted);
    else if (is_record(rows, "aided", 1, 1))
        game->aided = true;
    else if (is_record(rows, "restart", 1, 1))
        game->aided = false;
    else if (is_record(rows, "supplied", 1, 1))
        game->supplied = true;
    else if (is_record(rows, "retitled", 1, 1))
        game->retitled = true;
    else if (!(is_record(rows, "origin", 2, 2) &&
               saved_parse_hash(rows->fields[1], &game->origin)) &&
             !(is_record(rows, "player", 2, 2) &&
               saved_parse_hash(rows->fields[1], &header->player)))
        return ROWS_FAIL(rows, "a record such as play, prune or at", nullptr, error);
    return true;
}

/* Format 1 tells only that a game has had help, not which moves had it. */
static void mark_all_helped(Game *game)
{
    for (Node *node = tree_walk(game->tree.root); node; node = tree_walk(node))
        node->credit = CREDIT_HELPED;
}

bool saved_replay(Game *game, Rows *rows, SavedHeader *header, Error *error)
{
    Error later;
    bool sound = true;
    bool whole = false;
    RowStatus status = ROW_FOUND;
    while ((status = rows_next_raw(rows, sound ? error : &later)) == ROW_FOUND) {
        if (!rows_split(rows, sound ? error : &later)) {
            sound = false;
        } else if (rows->field_count > 0) {
            sound &= replay_record(game, rows, header, sound ? error : &later);
            whole = is_record(rows, "at", 3, 3);
        }
    }
    if (header->version == 1 && game->aided)
        mark_all_helped(game);
    if (!sound || status == ROW_FAILED)
        return false;
    return whole || ROWS_FAIL(rows, "a closing 'at' record", "a file that is cut short", error);
}
