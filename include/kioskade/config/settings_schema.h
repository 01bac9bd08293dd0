#pragma once

#include <kioskade/config/settings.h>
#include <kioskade/config/values.h>

/* One key of kioskade.ini. */
struct setting {
    const char *key, *default_text;
    const char *help; /* NULL where the section's says it all */
    const struct setting_type *type;
    size_t offset, size;         /* its field */
    int64_t low, high;           /* a number's limits */
    const char *const *keywords; /* a choice's words, in its enum's order, then NULL */
    bool is_for_all;             /* no variant may have its own */
    bool is_secret;              /* printed as "hidden", and never put in the ledger */
    bool is_personal;            /* the menu's value would not suit another cabinet */
    enum action action;          /* whose binding it is */
    const char *section;         /* filled in by the schema */
};

/* A heading and its keys. Only the name and the keys are required. */
struct section {
    const char *name;
    const char *help;           /* lines of at most 98 characters */
    const struct setting *keys; /* the last has no key */
    /* A game's fields lie in a struct of its own, of this size. With 0, they are in struct
     * settings. */
    size_t size;
    /* Gives each auto its value once every key is read. If one key was set alone, `before` is that
     * struct as it was; otherwise NULL. */
    void (*settle)(void *values, const void *before);
    /* Reports what is wrong with the keys together. An error refuses the settings. */
    void (*check)(const struct settings *settings, struct problems *problems);
    /* A game's may have variants: [KIND NAME] sections, which take its keys and start from its
     * values. Each is checked alone. */
    const char *variant_kind;
    bool (*check_variant)(const void *values, struct complaint *why);
};

enum { BUILT_IN_GAMES_LIMIT = 16, SECTION_LIMIT = 16 + BUILT_IN_GAMES_LIMIT };

/* Every key there is, in the order in which they are printed. */
struct schema {
    size_t count, section_count;
    struct setting keys[SETTING_LIMIT]; /* with offsets from the start of struct settings */
    struct schema_section {
        const struct section *section;
        size_t offset;
    } sections[SECTION_LIMIT];
    const char *games[BUILT_IN_GAMES_LIMIT + 1]; /* the built-in names, then NULL */
    char all_games[SETTING_TEXT_SIZE];           /* the same, joined by commas */
    char default_games[SETTING_TEXT_SIZE];       /* with their showpieces */
    const char *sounds[SOUND_NAMES_LIMIT + 1];   /* the keys of [sounds], then NULL */
};

/* A built-in game's name, and its showpiece and section or NULL. */
struct schema_game {
    const char *name, *showpiece;
    const struct section *section;
};

/* Fills a zeroed schema with the cabinet's keys and the games'. The effects' names end with NULL.
 * It points into itself. */
void schema_build(struct schema *schema, const struct schema_game *games, size_t count,
                  const char *const *effects);
/* NULL if there is no such key. */
const struct setting *schema_find(const struct schema *schema, const char *section,
                                  const char *key);
/* Writes kioskade.ini as it is shipped: every key, with its help and its default. */
void schema_print_ini(const struct schema *schema, FILE *out);

enum { SETTING_VALUE_SIZE = GAMES_LIMIT * (GAME_NAME_SIZE + 1) };

/* The struct that a game's section fills. */
const void *settings_of(const struct settings *settings, const struct section *section);
/* Sets one key of a game's own struct, and checks nothing else. */
bool section_set(const struct section *section, void *values, const char *key, const char *text,
                 struct complaint *why);
/* The file to name in a problem; NULL if they are from none. */
const char *settings_file(const struct settings *settings);
/* The last line that sets any of the keys, which have spaces between them; 0 if none does. */
uint32_t settings_line(const struct settings *settings, const char *section, const char *keys);
/* Whether `games` has this name. */
bool settings_offer(const struct settings *settings, const char *game);

/*
 * Changes one key, or says why not and changes nothing. A binding takes its signals from whichever
 * actions had them.
 */
bool settings_set(struct settings *settings, const struct setting *setting, const char *text,
                  struct complaint *why);

/* The effective value in its one spelling, without quotes, as settings_set would take it. */
void settings_get(const struct settings *settings, const struct setting *setting,
                  char value[SETTING_VALUE_SIZE]);
/* The same, even if it is a secret. */
void settings_reveal(const struct settings *settings, const struct setting *setting,
                     char value[SETTING_VALUE_SIZE]);

/* "KEY_SPACE", "space", "57", "0x39" or "ABS_X-". A complaint beside success is a warning. */
bool signal_parse(const char *text, struct signal *signal, struct complaint *why);

/* settings_load for a file that is already in memory. `file` names it in messages. */
bool settings_load_memory(struct settings *settings, const char *file, const void *bytes,
                          size_t size, struct problems *problems);
