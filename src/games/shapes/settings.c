#include "model.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>
#include <kioskade/config/setting_types.h>

/* Stands for auto until every key is read. */
enum { PAY_AUTO = -1 };

PARSER(parse_pay)
{
    *(money *)field = PAY_AUTO;
    if (ini_names_equal(text, "auto") || type_amount.parse(setting, text, field, draft, why))
        return true;
    TEXT_APPEND(why->text, ", or auto");
    return false;
}

FORMATTER(format_pay)
{
    type_amount.format(setting, field, out, size);
}

static const struct setting_type type_pay = {parse_pay, format_pay};
static const char *const paytable_names[] = {"classic", "arcade", NULL};

#define FIELD(kind, member) SETTING_FIELD(struct shapes_settings, kind, member)
#define AMOUNT(kind, member) FIELD(kind, member), .high = 1000000000

static const struct setting keys[] = {
    {"paytable", "classic", "classic, at which nobody can lose, or arcade, at which a game ends.",
     FIELD(keyword, paytable), .keywords = paytable_names},
    {"start_balance", "100", "The play money that a new game starts with.",
     AMOUNT(amount, start_balance)},
    {"cost", "5", "What a spin costs.", AMOUNT(amount, cost), .low = 1},
    {"pay_three", "auto",
     "Paid for three scoring attributes. auto is 1000 in classic and 30 in arcade.",
     AMOUNT(pay, pay_three)},
    {"pay_two", "auto", "Paid for two scoring attributes. auto is 500 in classic and 5 in arcade.",
     AMOUNT(pay, pay_two)},
    {"pay_one", "auto", "Paid for one scoring attribute. auto is 100 in classic and 0 in arcade.",
     AMOUNT(pay, pay_one)},
    {"pay_pair", "auto",
     "Added for each attribute with just a pair. auto is 10 in classic and 0 in arcade.",
     AMOUNT(pay, pay_pair)},
    {0},
};

static const struct shapes_settings paytables[] = {
    [PAYTABLE_CLASSIC] = {.pay_three = 1000, .pay_two = 500, .pay_one = 100, .pay_pair = 10},
    [PAYTABLE_ARCADE] = {.pay_three = 30, .pay_two = 5, .pay_one = 0, .pay_pair = 0},
};

static const struct shapes_settings all_auto = {
    .pay_three = PAY_AUTO, .pay_two = PAY_AUTO, .pay_one = PAY_AUTO, .pay_pair = PAY_AUTO};

static void replace_pays(struct shapes_settings *shapes, const struct shapes_settings *from,
                         const struct shapes_settings *to)
{
    if (shapes->pay_three == from->pay_three)
        shapes->pay_three = to->pay_three;
    if (shapes->pay_two == from->pay_two)
        shapes->pay_two = to->pay_two;
    if (shapes->pay_one == from->pay_one)
        shapes->pay_one = to->pay_one;
    if (shapes->pay_pair == from->pay_pair)
        shapes->pay_pair = to->pay_pair;
}

/* A new paytable changes those amounts that were the old one's. */
static void settle(void *values, const void *before)
{
    struct shapes_settings *shapes = values;
    const struct shapes_settings *old = before;
    if (old && old->paytable != shapes->paytable)
        replace_pays(shapes, &paytables[old->paytable], &all_auto);
    replace_pays(shapes, &all_auto, &paytables[shapes->paytable]);
}

static bool every_spin_pays_its_cost(const struct shapes_settings *shapes)
{
    for (int32_t scoring = 0; scoring <= ATTRIBUTE_COUNT; scoring++)
        if (shapes_payout(shapes, scoring) < shapes->cost)
            return false;
    return true;
}

static void check(const struct settings *settings, struct problems *problems)
{
    const struct shapes_settings *shapes = settings_of(settings, &shapes_section);
    if (shapes->start_balance < shapes->cost)
        problems_warning(
            problems, settings_file(settings),
            settings_line(settings, shapes_section.name, "start_balance cost"),
            "a new game of Shapes cannot afford a spin; raise start_balance or lower cost");
    if (settings->cabinet.play == PLAY_COIN && settings_offer(settings, shapes_section.name) &&
        every_spin_pays_its_cost(shapes))
        problems_warning(problems, settings_file(settings),
                         settings_line(settings, "cabinet", "play"),
                         "nobody can lose at Shapes, so one credit plays for ever; set paytable = "
                         "arcade under [shapes]");
}

const struct section shapes_section = {"shapes", .keys = keys,
                                       .size = sizeof(struct shapes_settings), .settle = settle,
                                       .check = check};

static void list_paytables(const struct settings *settings, struct choices *choices)
{
    (void)settings;
    choices_add(choices, paytable_names[PAYTABLE_CLASSIC], TR_LATER("Nobody can lose"), true);
    choices_add(choices, paytable_names[PAYTABLE_ARCADE], TR_LATER("A game ends"), true);
}

const struct dial shapes_dials[] = {
    {"shapes", "paytable", TR_LATER("SHAPES' PAYS"),
     TR_LATER("With coins, a game that cannot be lost lasts for ever."), list_paytables},
    {0}};
const struct preset shapes_presets[] = {{PURPOSE_COINS, "shapes", "paytable", "arcade"}, {0}};
