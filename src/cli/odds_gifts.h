#pragma once

#include <kioskade/kit/odds.h>

/* What is particular to a prize machine's sheet. */
void odds_print_gifts(const struct odds_sheet *sheet);
void odds_add_gifts(const struct odds_sheet *sheet, struct json_object *root);
