#pragma once

#include <json.h>

/* The members of a JSON object. */

/* Empty, if the text is NULL or no object. Put the result. */
json_object *record_parse(const char *text);

/* Absent ones read as 0, as empty, and as an array that is added. */
int64_t record_number(json_object *record, const char *name);
/* Never negative, and small enough that sums of them cannot overflow. */
int64_t record_count(json_object *record, const char *name);
const char *record_text(json_object *record, const char *name);
json_object *record_rows(json_object *record, const char *name);

void record_set_number(json_object *record, const char *name, int64_t number);
void record_set_text(json_object *record, const char *name, const char *text);
void record_add(json_object *record, const char *name, int64_t amount);
