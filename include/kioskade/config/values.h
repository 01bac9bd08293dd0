#pragma once

#include <kioskade/base/language.h>
#include <kioskade/base/problems.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes `"TEXT" is not EXPECTED`, shortening a long text. Always returns false. */
__attribute__((format(printf, 3, 4))) bool value_refuse(struct complaint *why, const char *text,
                                                        const char *expected, ...);

/* Each parser reads the whole text. If it cannot, it says why and leaves the result alone. */

/* yes, on, true, 1 or no, off, false, 0, in any letter case. */
bool value_boolean(const char *text, bool *result, struct complaint *why);

/* "-3", "1,000", "1 000", "5.00". It refuses "1.000" and "1,5", which have two readings. */
bool value_integer(const char *text, int64_t low, int64_t high, int64_t *result,
                   struct complaint *why);

/* An integer that may have a currency's sign before or after it. */
bool value_amount(const char *text, money low, money high, money *result, struct complaint *why);

/* The place of the text among the keywords, which end with NULL; compared like INI keys. */
bool value_keyword(const char *text, const char *const *keywords, size_t *result,
                   struct complaint *why);

/* "#rrggbb" as 0xrrggbb. */
bool value_color(const char *text, uint32_t *result, struct complaint *why);

/* The code of a language that the cabinet has. */
bool value_language(const char *text, char code[LANGUAGE_CODE_SIZE], struct complaint *why);

enum { LIST_ITEM_LIMIT = 64, LIST_ITEM_SIZE = 256 };

struct value_list {
    size_t count;
    char items[LIST_ITEM_LIMIT][LIST_ITEM_SIZE];
};

/* Splits at every comma, and drops each item's quotes and outer spaces. A last comma is allowed. */
bool value_list(const char *text, struct value_list *result, struct complaint *why);
