#include "view.h"

#include <json.h>

static struct json_object *dump_row(const struct machine *machine, const struct slot_line *row)
{
    struct json_object *names = json_object_new_array();
    for (size_t i = 0; i < machine->reels; i++)
        json_object_array_add(names,
                              json_object_new_string(machine->symbols[row->symbols[i]].name));
    return names;
}

void reels_dump_grid(const struct machine *machine, const struct slot_grid *grid,
                     struct json_object *game)
{
    json_object_object_add(game, "reels", dump_row(machine, &grid->rows[(machine->rows - 1) / 2]));
    struct json_object *rows = json_object_new_array();
    for (size_t row = 0; row < machine->rows; row++)
        json_object_array_add(rows, dump_row(machine, &grid->rows[row]));
    json_object_object_add(game, "grid", rows);
}
