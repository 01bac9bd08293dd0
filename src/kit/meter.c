#include <kioskade/base/text.h>
#include <kioskade/kit/meter.h>

const struct meter cabinet_meters[] = {
    {"coins", TR_LATER("Coins"), NULL, .metric = "coins_total", "Coins counted."},
    {"credits_bought", TR_LATER("Credits bought"), "credits bought",
     .metric = "credits_bought_total", "Credits bought with coins."},
    {"bonus_credits", TR_LATER("Bonus credits"), "bonus credits", .metric = "bonus_credits_total",
     "Credits given as a bonus for more coins."},
    {"service_credits", TR_LATER("Service credits"), "service credits",
     .metric = "service_credits_total", "Credits given from the service menu."},
    {"credits_spent", TR_LATER("Credits spent"), "credits spent", .metric = "credits_spent_total",
     "Credits spent on games."},
    {"credits_cleared", TR_LATER("Credits cleared"), "credits cleared",
     .metric = "credits_cleared_total", "Credits cleared unplayed.",
     .note = TR_LATER("Taken away unplayed, by a reset.")},
    {0},
};

struct figure unit_figure(enum unit unit, int64_t number)
{
    return unit == UNIT_MONEY ? figure_money(number) : figure_count(number);
}

struct figure unit_shown(enum unit unit, int64_t number)
{
    return unit == UNIT_MONEY ? shown_money(number) : shown_count(number);
}

const struct meter *meter_find(const struct meter *table, const char *name)
{
    for (; table && table->name; table++)
        if (text_equal(table->name, name))
            return table;
    return NULL;
}
