#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PROBLEMS_KEPT = 20, PROBLEM_TEXT_SIZE = 768 };

/* What was wrong with somebody's input, each file's in line order. Start it zeroed; it owns no
 * memory. */
struct problems {
    size_t errors, warnings; /* all that were reported, kept or not */
    size_t count;
    struct problem {
        bool is_error;
        uint64_t file; /* a hash of its name */
        uint32_t line;
        char text[PROBLEM_TEXT_SIZE]; /* "FILE:LINE: what is wrong, and what would be right" */
    } kept[PROBLEMS_KEPT];
};

/* The file may be NULL and the line 0, where there is no such place. */
__attribute__((format(printf, 4, 5))) void
problems_error(struct problems *problems, const char *file, uint32_t line, const char *format, ...);
__attribute__((format(printf, 4, 5))) void problems_warning(struct problems *problems,
                                                            const char *file, uint32_t line,
                                                            const char *format, ...);

/* Empty if there is no error. */
const char *problems_first_error(const struct problems *problems);

/* Logs them all, to standard error or the journal. */
void problems_log(const struct problems *problems);

/* What is wrong with a value and what would be right, for the caller to put a place before. */
struct complaint {
    char text[600];
};

/* Always returns false. */
__attribute__((format(printf, 2, 3))) bool complain(struct complaint *why, const char *format, ...);
