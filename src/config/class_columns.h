#pragma once

#include "table.h"

#include <kioskade/base/problems.h>

/* Where a class list's names are. */
struct class_columns {
    GPtrArray *table;
    guint start;            /* the first row under any title and headings */
    int first, last, whole; /* -1 for none; there is a first or a whole */
    int preferred;          /* in place of the first, where it is filled in */
    bool is_surname_first;  /* in the whole */
};

/* Unref the table, even after an error. */
bool class_columns_find(struct class_columns *columns, const char *text, const char *file,
                        struct problems *problems);
/* Whether the row holds the headings again, as at the top of a second page. */
bool class_columns_repeat_at(const struct class_columns *columns, guint row);
