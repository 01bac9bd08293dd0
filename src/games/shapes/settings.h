#pragma once

#include <kioskade/config/settings_schema.h>
#include <kioskade/kit/choices.h>

enum shapes_paytable { PAYTABLE_CLASSIC, PAYTABLE_ARCADE };

struct shapes_settings {
    enum shapes_paytable paytable;
    money start_balance, cost;
    /* The paytable's amounts, unless the file sets its own. */
    money pay_three, pay_two, pay_one, pay_pair;
};

extern const struct section shapes_section;
extern const struct dial shapes_dials[];
extern const struct preset shapes_presets[];
