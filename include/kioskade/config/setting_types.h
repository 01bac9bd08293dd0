#pragma once

#include <kioskade/config/settings_schema.h>

/* What a key's value may be. A game may add types of its own. */

struct draft;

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
extern const struct setting_type type_keyword;  /* an enum */
extern const struct setting_type type_switch;   /* an enum of auto, on, off; yes and no will do */
extern const struct setting_type type_text;     /* char[]: never empty */
extern const struct setting_type type_name;     /* char[]: empty for auto */
extern const struct setting_type type_optional; /* char[]: empty for none */
extern const struct setting_type type_color;    /* uint32_t: 0xffrrggbb, or 0 for auto */
extern const struct setting_type type_names;    /* char[]: joined by ", ", empty for none */

/* The keywords of a type_switch. */
extern const char *const switch_words[];

/* In a struct setting: its type, and the member that it fills. */
#define SETTING_FIELD(owner, kind, member)                                                         \
    .type = &type_##kind, .offset = offsetof(owner, member), .size = sizeof(((owner *)NULL)->member)
