#pragma once

#include <glib.h>

/* Rows, each a GPtrArray of its cells' texts. With a separator of 0, each line is one cell. Unref
 * the result. */
GPtrArray *table_split(const char *text, char separator);

/* Empty past the row's end, and for a column of -1. */
const char *table_cell(const GPtrArray *table, guint row, int column);
int table_width(const GPtrArray *table, guint row);
/* How many of its cells are not empty. */
int table_filled(const GPtrArray *table, guint row);
