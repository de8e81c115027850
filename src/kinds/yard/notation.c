/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The half of format.h that names ends, cars and moves. */
#include "kinds/yard/format.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"

Label yard_name_train(const Yard *yard, Train train, const char *gap)
{
    Label name = {""};
    for (int i = 0; i < train.length; i++)
        name = label_printf("%s%s%c", name.text, i ? gap : "", yard->letters[train_car(train, i)]);
    return name;
}

Label yard_name_lines(unsigned lines)
{
    Text text = {};
    int index = 0;
    for (unsigned left = lines; left; left &= left - 1) {
        text_list_gap(&text, index++, count_bits(lines));
        text_printf(&text, "%d", lowest_bit(left));
    }
    const Label name = label_printf("%s", text_string(&text));
    text_free(&text);
    return name;
}

Label yard_name_end(End end)
{
    return (Label){{(char)('0' + end_line(end)), end_is_east(end) ? 'E' : 'W'}};
}

/* Reads the first two characters, which must exist. */
static bool read_end(const char *at, End *end)
{
    const int side = toupper((unsigned char)at[1]);
    *end = (End)(west_end(at[0] - '0') + (side == 'E'));
    return isdigit((unsigned char)at[0]) && (side == 'W' || side == 'E');
}

bool yard_parse_end(const char *word, End *end)
{
    return strlen(word) == 2 && read_end(word, end);
}

Label yard_name_move(Move move)
{
    const Shunt shunt = shunt_unpack(move);
    return label_printf("%s-%d-%s", yard_name_end(shunt.from).text, shunt.cars,
                        yard_name_end(shunt.to).text);
}

/* What stands between the two ends: a count or nothing, with or without its dashes. */
static bool read_count(const char *at, size_t length, int *cars)
{
    if (length > 0 && at[0] == '-') {
        at++;
        length--;
    }
    length -= length > 0 && at[length - 1] == '-';
    *cars = 1;
    return length == 0 ||
           number_parse(label_printf("%.*s", (int)length, at).text, 1, YARD_CARS_MAX, cars);
}

bool yard_parse_move(const char *word, Move *move, Error *error)
{
    const size_t length = strlen(word);
    Shunt shunt = {};
    if (length < 4 || length > 8 || !read_end(word, &shunt.from) ||
        !read_end(word + length - 2, &shunt.to) || !read_count(word + 2, length - 4, &shunt.cars))
        return REFUSE(error,
                      "%s is not a move: give an end, 1 to 12 cars and an end, as in 1E-3-0W",
                      label_quoted(word).text);
    *move = shunt_pack(shunt);
    return true;
}

static void refuse_count(const Yard *yard, Position position, Shunt shunt, Text *reason)
{
    const Parking parking = parking_unpack(position);
    const int source = end_line(shunt.from);
    const int target = end_line(shunt.to);
    const int cars = parking.from[shunt.from].length;
    const int room = yard_room(yard, target);
    const int places = room - parking.from[shunt.to].length;
    if (cars == 0)
        text_printf(reason, "line %d is empty", source);
    else if (cars < shunt.cars)
        text_printf(reason, "line %d has only %d car%s", source, cars, plural(cars));
    else if (places == 0)
        text_printf(reason, "line %d is full: it has room for %d car%s", target, room,
                    plural(room));
    else
        text_printf(reason, "line %d has room for only %d%s car%s", target, places,
                    places < room ? " more" : "", plural(places));
}

void yard_refuse_move(const Puzzle *puzzle, Position position, Move move, Text *reason)
{
    const Yard *yard = yard_of(puzzle);
    const Shunt shunt = shunt_unpack(move);
    const int highest = max_int(end_line(shunt.from), end_line(shunt.to));
    if (highest >= yard->lines) {
        text_printf(reason, "there is no line %d", highest);
    } else if (yard_find_link(yard, shunt.from, shunt.to) < 0) {
        text_printf(reason, "no exchange line joins %s to %s", yard_name_end(shunt.from).text,
                    yard_name_end(shunt.to).text);
    } else {
        refuse_count(yard, position, shunt, reason);
    }
}
