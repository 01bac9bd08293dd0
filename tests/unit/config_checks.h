#pragma once

#include "unit.h"

#include <kioskade/config/settings_schema.h>
#include <kioskade/games/catalogue.h>

#include <string.h>

static inline void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}

static inline struct settings loaded(const char *text)
{
    struct settings settings = {.schema = catalogue_schema()};
    struct problems problems = {0};
    if (!settings_load_memory(&settings, "k.ini", text, strlen(text), &problems))
        fail_msg("%s", problems_first_error(&problems));
    return settings;
}

/* Also checks that a refused file changes nothing. */
static inline void assert_refused(const char *text, const char *message)
{
    struct settings settings = loaded("shapes.cost = 7");
    unsigned char before[sizeof(settings)];
    memcpy(before, &settings, sizeof(settings));
    struct problems problems = {0};
    assert_false(settings_load_memory(&settings, "k.ini", text, strlen(text), &problems));
    assert_contains(problems_first_error(&problems), message);
    assert_memory_equal(&settings, before, sizeof(settings));
}

static inline void assert_warned(const char *text, const char *message)
{
    struct settings settings = {.schema = catalogue_schema()};
    struct problems problems = {0};
    assert_true(settings_load_memory(&settings, "k.ini", text, strlen(text), &problems));
    assert_int_equal(problems.warnings, 1);
    assert_contains(problems.kept[0].text, message);
}

static inline void assert_setting(const struct settings *settings, const char *section,
                                  const char *key, const char *expected)
{
    char value[SETTING_VALUE_SIZE];
    settings_get(settings, schema_find(catalogue_schema(), section, key), value);
    assert_string_equal(value, expected);
}
