#pragma once

#include <stdbool.h>

#include <kioskade/kit/game.h>
#include <kioskade/kit/record.h>

/* The report is built once, as JSON, and the other forms are written from that, so all agree.
 * Its texts and keys are printable UTF-8. */

/* The folder is NULL for a backup. */
void report_print_text(json_object *report, const char *state_dir);
void report_print_metrics(json_object *report, bool readable);

/* What the game with this ID, or the cabinet, declares; NULL if there is no such thing. */
const struct meter *report_meters_of(const char *id);
const struct meter *report_readings_of(const char *id);

static inline bool report_flag(json_object *parent, const char *name)
{
    return json_object_get_boolean(json_object_object_get(parent, name));
}
