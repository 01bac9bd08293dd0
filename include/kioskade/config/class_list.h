#pragma once

#include <kioskade/base/problems.h>

enum { CLASS_LIMIT = 500, PUPIL_NAME_SIZE = 96 };

/* A teacher's list of pupils: one name a line, or a spreadsheet's CSV. */
struct class_list {
    size_t count;
    struct pupil_name {
        char first[PUPIL_NAME_SIZE], last[PUPIL_NAME_SIZE]; /* the last may be empty */
    } names[];
};

/* Free the result. NULL after reporting an error. No problem quotes a name, as it may be logged. */
struct class_list *class_list_read_file(const char *path, struct problems *problems);
struct class_list *class_list_read_memory(const char *file, const void *bytes, size_t size,
                                          struct problems *problems);
