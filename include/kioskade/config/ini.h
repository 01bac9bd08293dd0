#pragma once

#include <kioskade/base/problems.h>

/* A file may have this many bytes, and this many headings and keys together. */
enum { INI_SIZE_LIMIT = 1024 * 1024, INI_ITEM_LIMIT = 5000 };

struct ini_entry {
    char *key;   /* lower case, with '_' for '-' and for spaces */
    char *value; /* UTF-8, without its quotes or comment */
    uint32_t line;
    bool ends_at_hash; /* the comment after it is like "#1", which may be meant as words */
};

/* Headings that differ only in letter case are one section, and its keys are all different. */
struct ini_section {
    char *kind; /* "symbol" in [Symbol Star], spelt like a key; empty above the first heading */
    char *name; /* "Star", as written; empty if the heading is one word */
    uint32_t line;
    uint32_t repeated_line; /* where the heading stands a second time, or 0 */
    size_t count;
    struct ini_entry *entries;
};

/* Once read, no array is NULL, even if it is empty, so a pointer can always walk it. */
struct ini {
    size_t count;
    struct ini_section *sections; /* in the file's order, empty ones too */
};

/*
 * Both return false after reporting any error. The lines that could be read are kept even then, so
 * that the caller can report their faults too: always call ini_free. `section.key = value` is read
 * as that key under that heading. `file` names the bytes in messages.
 */
bool ini_read_file(struct ini *ini, const char *path, struct problems *problems);
bool ini_read_memory(struct ini *ini, const char *file, const void *bytes, size_t size,
                     struct problems *problems);
/* The file's bytes, for ini_read_memory; free them. NULL after reporting an error. */
void *ini_read_bytes(const char *path, size_t *size, struct problems *problems);
void ini_free(struct ini *ini);

/* NULL if the section has no such key. */
const struct ini_entry *ini_find(const struct ini_section *section, const char *key);

/* Equal but for letter case, and for '-', '_' and ' ' standing for each other. */
bool ini_names_equal(const char *a, const char *b);

/* Whether the value would be read as something else unless written in double quotes. */
bool ini_needs_quotes(const char *value);

/* For a value that is free text, like Dad's #1 Slot. */
void ini_warn_if_cut(const struct ini_entry *entry, const char *file, struct problems *problems);
