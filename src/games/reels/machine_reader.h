#pragma once

#include "machine.h"

#include <kioskade/config/ini.h>
#include <kioskade/config/values.h>

enum {
    MACHINE_MIN_REELS = 3,
    MACHINE_MAX_WEIGHT = 10000000,
    MACHINE_MAX_COST = 10000,
    MACHINE_MAX_MULTIPLIER = 50,
    MACHINE_MAX_FREE_SPINS = 1000,
    MACHINE_MAX_BET = 1000000,
    MACHINE_MAX_AMOUNT = 1000000000,
};

/* The product of the reels' stops, so that every count of ways fits 64 bits. */
#define MACHINE_MAX_OUTCOMES INT64_C(9000000000000000000)

/* A machine file while it is read. */
struct reader {
    struct machine *machine;
    struct assets *assets; /* may be NULL */
    struct problems *problems;
    uint32_t weight_line; /* the last that gave weights */
    uint32_t money_line;  /* the best place to say that a game cannot be afforded */
    uint32_t strips_line, free_spins_line; /* the heading; and the last key that gives any */
    money written_bets[SLOT_MAX_BETS];     /* in the file's order, which a win's prizes follow */
    uint32_t gift_line; /* the first that gives a prize; 0 on a machine that pays money */
    /* A fault already reported would make later checks report faults that are not there. */
    bool reels_unknown, rows_unknown, bets_unknown, symbols_unknown, weights_unknown;
};

/* Always returns false. */
__attribute__((format(printf, 3, 4))) bool reader_error(struct reader *reader, uint32_t line,
                                                        const char *format, ...);

/* Reports the complaint at the entry. Always returns false. */
bool reader_refuse(struct reader *reader, const struct ini_entry *entry,
                   const struct complaint *why);

/* Reports each key that is not among `keys`, which end with NULL. */
void reader_check_keys(struct reader *reader, const struct ini_section *section,
                       const char *const *keys);

/* Takes each line like name[de] as a translation of the original, which is that key's value. */
void reader_translations(struct reader *reader, const struct ini_section *section, const char *key,
                         const char *original);

/* The name in a [symbol NAME] or [win NAME] heading. */
bool reader_name(struct reader *reader, const struct ini_section *section,
                 char name[SLOT_NAME_SIZE]);

/* The place of the key's value among the keywords; 0 if the key is absent or wrong. */
size_t reader_keyword(struct reader *reader, const struct ini_section *section, const char *key,
                      const char *const *keywords);

/* A list of numbers up to `high`, which may have commas of their own, as in "500, 1,000". `count`
 * is the length that a list must have, or 0 for any. */
bool reader_numbers(struct reader *reader, const struct ini_entry *entry, int64_t high,
                    size_t count, struct value_list *list);

/* A line of free text, which must fit. */
void reader_words(struct reader *reader, const struct ini_entry *entry, char *out, size_t size,
                  const char *what);
/* For these two the entry may be NULL. */
void reader_color(struct reader *reader, const struct ini_entry *entry, color *result);
const struct picture *reader_picture(struct reader *reader, const struct ini_entry *entry,
                                     struct picture_need need);

struct mention reader_mention(const struct reader *reader, const struct ini_entry *entry);

/* machine_look.c: the keys of [machine] that change no play, and [sounds]. */
void reader_add_look(struct reader *reader, const struct ini_section *section);
void reader_add_sounds(struct reader *reader, const struct ini_section *section);

/* Drops the spaces and quotes around a name, as any list does. */
char *reader_bare(char *name);

/* Leaves the result alone if the key is absent or wrong; false if it is wrong. */
bool reader_integer(struct reader *reader, const struct ini_section *section, const char *key,
                    int64_t low, int64_t high, int64_t *result);
/* Reports an unknown name at the entry, and returns NO_SYMBOL for it. */
size_t reader_find_symbol(struct reader *reader, const struct ini_entry *entry, const char *name);

/* machine_grid.c */
void reader_add_strips(struct reader *reader, const struct ini_section *section);
void reader_add_lines(struct reader *reader, const struct ini_section *section);

/* machine_features.c: what a symbol pays and does, and [free-spins]. */
void reader_add_features(struct reader *reader, const struct ini_section *section,
                         struct machine_symbol *symbol);
void reader_add_free_spins(struct reader *reader, const struct ini_section *section);
/* For a machine with no other fault. */
void reader_check_free_spins(struct reader *reader);

/* machine_gifts.c: what is particular to a prize machine. The first comes before any section. */
void reader_note_gifts(struct reader *reader, const struct ini *ini);
void reader_add_turns(struct reader *reader, const struct ini_section *section);
/* False, having refused any key that needs a prize, if the win must have `pays`. */
bool reader_add_gift(struct reader *reader, const struct ini_section *section,
                     struct machine_win *win);
/* For a machine with no other fault, and before its index is made. */
void reader_rank_gifts(struct reader *reader);

/* Its image or glyph, to be shown at so many hundredths of the screen. */
void reader_add_face(struct reader *reader, const struct ini_section *section,
                     struct machine_symbol *symbol, int32_t side);
void reader_add_symbol(struct reader *reader, const struct ini_section *section);
void reader_check_stops(struct reader *reader);
void reader_add_win(struct reader *reader, const struct ini_section *section);
