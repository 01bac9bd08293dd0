#pragma once

#include <kioskade/config/setting_types.h>

/* Settings while they are read: what "auto" means is known only once every key is. */
struct draft {
    struct settings settings;
    bool keeps_default_signals[ACTION_COUNT];
};

/* Every key at its default. */
void draft_start(struct draft *draft, const struct schema *schema);
bool draft_set(struct draft *draft, const struct setting *setting, const char *text,
               struct complaint *why);
/* Settles every "auto", and runs the sections' checks. `before` is as for a section's settle. False
 * after any error. */
bool draft_finish(struct draft *draft, const struct settings *before, struct problems *problems);

/* The types that only the cabinet's own keys have. */
extern const struct setting_type type_games;       /* struct game_names */
extern const struct setting_type type_lamps;       /* names, each of an LED */
extern const struct setting_type type_signals;     /* struct binding, of no action */
extern const struct setting_type type_language;    /* char[]: its code */
extern const struct setting_type type_languages;   /* struct language_codes */
extern const struct setting_type type_signs;       /* struct signs */
extern const struct setting_type type_currency;    /* struct currency */
extern const struct setting_type type_coin_value;  /* struct coin_value */
extern const struct setting_type type_initials;    /* char[]: in capitals, joined by ", " */
extern const struct setting_type type_aspect;      /* struct size */
extern const struct setting_type type_mode;        /* struct display_mode */
extern const struct setting_type type_binding;     /* the signals of a struct binding */
extern const struct setting_type type_pin;         /* char[]: digits, or empty */
extern const struct setting_type type_calibration; /* struct calibration */
extern const struct setting_type type_schedule;    /* struct schedule */
extern const struct setting_type type_zone;        /* char[]: empty for auto */
