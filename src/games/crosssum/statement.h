#pragma once

#include "rational.h"

/* Arithmetic as it is read from left to right, with × and ÷ before + and −. */
struct statement {
    struct rational sum;  /* of the finished terms */
    struct rational term; /* the last, which a × or ÷ may yet change */
    enum arithmetic fault;
};

struct statement statement_begin(struct rational first);

/* The sign is one of + - * / */
void statement_extend(struct statement *statement, char sign, struct rational number);
enum arithmetic statement_value(const struct statement *statement, struct rational *value);

/* Steps over one operator, in ASCII or as × ÷ −, and returns it in ASCII; 0 if there is none. */
char statement_take_sign(const char **text);

/* "3 + 2/8 - 5", "12×-3". The whole text must be a statement. */
enum arithmetic statement_parse(const char *text, struct rational *value);

/* "3", "-3/2", and nothing longer. */
enum arithmetic statement_parse_number(const char *text, struct rational *value);
