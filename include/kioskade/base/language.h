#pragma once

#include <kioskade/base/money.h>

#include <stdbool.h>
#include <stddef.h>

/* The words and figures on screen. Commands, logs and JSON stay English, and use none of this. */

enum { LANGUAGE_CODE_SIZE = 16, LANGUAGES_LIMIT = 16, CURRENCY_SIZE = 32 };

/* Of a cabinet or a machine. Thai and Hindi take three bytes a letter. */
enum { TITLE_SIZE = 192 };

/* A sign or a word; both are empty for bare numbers. */
struct currency {
    char one[CURRENCY_SIZE], many[CURRENCY_SIZE];
};

/* For multiplying, × or ·, and for dividing, ÷ : or /. Empty, they follow the language. */
struct signs {
    char times[4], over[4];
};

/* What an operator has chosen, whatever the language. */
struct notation {
    struct currency currency;
    struct signs signs;
};

/* Whether it has built-in rules for figures, or a catalogue of words, which this then reads. */
bool language_load(const char *code);
/* "en, es, de": those with built-in rules. */
struct figure language_list(void);
/* Each of those, and NULL past the last; and what its speakers call it. */
const char *language_code(size_t index);
const char *language_name(const char *code);

/* For all that follows, on the thread that draws. At first it is English, with dollars. */
void language_choose(const char *code, const struct notation *notation);
const char *language_chosen(void);
bool language_is_right_to_left(void);
/* Whether its letters have so many strokes that they need more pixels than ours. */
bool language_is_dense(void);

/* A whole sentence or label, in the chosen language. */
__attribute__((format_arg(1))) const char *tr(const char *english);
__attribute__((format_arg(1), format_arg(2))) const char *tr_count(const char *one,
                                                                   const char *many, int64_t count);
/* Marks a text in a table for translators. Whoever shows it calls tr. */
#define TR_LATER(english) english
/* The same, where the words have another sense elsewhere. */
#define TR_SENSE(sense, english) sense "\004" english

struct figure shown_count(int64_t count);     /* "1.000" */
struct figure shown_money(money amount);      /* "1.000 €" */
struct figure shown_percent(double fraction); /* "95,10 %" */
struct figure shown_seconds(int32_t ms);      /* "0,25" */
const char *shown_sign(char sign);            /* one of + - * / */

/* In Unix seconds, by a strftime format that has been through tr. */
struct figure shown_time(const char *format, int64_t seconds);
