#pragma once

#include <kioskade/config/setting_types.h>

extern const struct setting_type type_statement;         /* int32_t, within the limits */
extern const struct setting_type type_statement_or_auto; /* the same, or 0 */
extern const struct setting_type type_round;             /* the same, or ROUND_NONE */
extern const struct setting_type type_operators;         /* char[]: their signs, in order */
extern const struct setting_type type_numbers;           /* struct number_list */
extern const struct setting_type type_tables;            /* uint32_t: a bit for each */
