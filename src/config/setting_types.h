#pragma once

#include <kioskade/config/settings_schema.h>

/* Settings while they are read: what "auto" means is known only once every key is. */
struct draft {
    struct settings settings;
    bool keeps_default_signals[ACTION_COUNT];
};

/* Stands for "auto" among a draft's amounts. */
enum { PAY_AUTO = -1 };

struct setting_type {
    /* Fills the setting's field, which starts zeroed. A complaint beside success is a warning. */
    bool (*parse)(const struct setting *setting, const char *text, void *field, struct draft *draft,
                  struct complaint *why);
    void (*format)(const struct setting *setting, const void *field, char *out, size_t size);
};

/* Every type has these two functions, and few need all their arguments. */
#define UNUSED __attribute__((unused))
#define PARSER(name)                                                                               \
    static bool name(const struct setting *setting UNUSED, const char *text, void *field,          \
                     struct draft *draft UNUSED, struct complaint *why)
#define FORMATTER(name)                                                                            \
    static void name(const struct setting *setting UNUSED, const void *field, char *out,           \
                     size_t size)

extern const struct setting_type type_boolean;  /* bool */
extern const struct setting_type type_integer;  /* int32_t, within the limits */
extern const struct setting_type type_amount;   /* money, within the limits */
extern const struct setting_type type_pay;      /* an amount, or auto */
extern const struct setting_type type_keyword;  /* an enum */
extern const struct setting_type type_keywords; /* char[]: one or more, joined by ", " */
extern const struct setting_type type_switch;   /* an enum of auto, on, off; yes and no will do */
extern const struct setting_type type_text;     /* char[]: never empty */
extern const struct setting_type type_name;     /* char[]: empty for auto */
extern const struct setting_type type_names;    /* char[]: joined by ", ", empty for none */
extern const struct setting_type type_lamps;    /* names, each of an LED */
extern const struct setting_type type_mode;     /* struct display_mode */
extern const struct setting_type type_binding;  /* the signals of a struct binding */

extern const struct setting_type type_statement; /* an integer, which may be written as 3 * 4 */
extern const struct setting_type type_statement_or_auto; /* 0 for auto */
extern const struct setting_type type_operators;         /* char[]: some of CROSSSUM_SIGNS */

extern const struct setting_type type_pin;         /* char[]: digits, which are never formatted */
extern const struct setting_type type_calibration; /* struct calibration */

/* Every key at its default. */
void draft_start(struct draft *draft);
bool draft_set(struct draft *draft, const struct setting *setting, const char *text,
               struct complaint *why);

/* Settles every "auto". */
void draft_finish(struct draft *draft, struct settings *settings);
