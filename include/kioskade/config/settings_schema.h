#pragma once

#include <kioskade/config/settings.h>
#include <kioskade/config/values.h>

/* One key of kioskade.ini. */
struct setting {
    const char *section, *key;
    const char *default_text;
    const char *help;
    const struct setting_type *type;
    size_t offset, size;         /* its field in struct settings */
    int64_t low, high;           /* a number's limits */
    const char *const *keywords; /* a choice's words, in its enum's order, then NULL */
    enum action action;          /* whose binding it is */
};

enum { SETTING_VALUE_SIZE = 640 };

/* The keys, in the order in which they are printed. */
size_t setting_count(void);
const struct setting *setting_at(size_t index);

/* NULL if there is no such key. */
const struct setting *setting_find(const char *section, const char *key);

/*
 * Changes one key, or says why not and changes nothing. A binding takes its signals from whichever
 * actions had them. A new paytable changes those amounts that were the old one's.
 */
bool settings_set(struct settings *settings, const struct setting *setting, const char *text,
                  struct complaint *why);

/* The effective value in its one spelling, without quotes, as settings_set would take it. */
void settings_get(const struct settings *settings, const struct setting *setting,
                  char value[SETTING_VALUE_SIZE]);

/* "KEY_SPACE", "space", "57", "0x39" or "ABS_X-". A complaint beside success is a warning. */
bool signal_parse(const char *text, struct signal *signal, struct complaint *why);

/* settings_load for a file that is already in memory. `file` names it in messages. */
bool settings_load_memory(struct settings *settings, const char *file, const void *bytes,
                          size_t size, struct problems *problems);
