#pragma once

#include <stdbool.h>

/* These work in place, on text whose only kind of space is ' '. */
char *syntax_trim(char *text);

/* Trims, then drops straight or curly quotes that enclose the whole text. */
char *syntax_unquote(char *text);

/* Lower case, with '_' for '-' and ' '. */
void syntax_fold_name(char *name);

/* The ';' or '#' that starts the comment after a value, or else the value's end. */
char *syntax_find_comment(char *value);

bool syntax_has_control_character(const char *text);
