#include "model.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/odds.h>

uint16_t card_make(enum shape shape, enum hue hue, enum shading shading)
{
    return (uint16_t)((shape * HUE_COUNT + hue) * SHADING_COUNT + shading);
}

uint32_t card_value(uint16_t card, enum attribute attribute)
{
    switch (attribute) {
    case ATTRIBUTE_SHAPE:
        return (uint32_t)card / SHADING_COUNT / HUE_COUNT;
    case ATTRIBUTE_COLOR:
        return (uint32_t)card / SHADING_COUNT % HUE_COUNT;
    default:
        return (uint32_t)card % SHADING_COUNT;
    }
}

const char *attribute_name(enum attribute attribute)
{
    static const char *const names[ATTRIBUTE_COUNT] = {"shape", "color", "shading"};
    return names[attribute];
}

const char *card_value_name(uint16_t card, enum attribute attribute)
{
    static const char *const names[ATTRIBUTE_COUNT][SHAPE_COUNT] = {
        {"up", "right", "down", "left", "square", "circle", "diamond"},
        {"red", "blue", "green", "purple"},
        {"filled", "outlined", "shaded"},
    };
    return names[attribute][card_value(card, attribute)];
}

enum verdict hand_verdict(const struct slot_line *hand, enum attribute attribute)
{
    uint32_t a = card_value(hand->symbols[0], attribute);
    uint32_t b = card_value(hand->symbols[1], attribute);
    uint32_t c = card_value(hand->symbols[2], attribute);
    if (a == b && b == c)
        return VERDICT_SAME;
    return a != b && b != c && a != c ? VERDICT_DIFFERENT : VERDICT_PAIR;
}

int32_t hand_scoring(const struct slot_line *hand)
{
    int32_t scoring = 0;
    for (enum attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        scoring += hand_verdict(hand, attribute) != VERDICT_PAIR;
    return scoring;
}

money shapes_payout(const struct shapes_settings *settings, int32_t scoring)
{
    const money prizes[] = {0, settings->pay_one, settings->pay_two, settings->pay_three};
    return money_add(prizes[scoring], money_times(settings->pay_pair, ATTRIBUTE_COUNT - scoring));
}

static uint16_t beside(const void *settings, const struct slot_grid *grid, size_t reel, int64_t row,
                       struct random *random)
{
    (void)settings, (void)grid, (void)reel, (void)row;
    return (uint16_t)random_below(random, CARD_COUNT);
}

static struct slot_grid draw(const void *settings, struct random *random)
{
    (void)settings;
    struct slot_grid grid = {0};
    for (size_t i = 0; i < HAND_SIZE; i++)
        grid.rows[0].symbols[i] = (uint16_t)random_below(random, CARD_COUNT);
    return grid;
}

/* A prize's number is how many attributes score. */
static void judge(const void *settings, struct slot_terms terms, struct slot_outcome *outcome)
{
    (void)terms;
    int32_t scoring = hand_scoring(&outcome->grid.rows[0]);
    outcome->pays = shapes_payout(settings, scoring);
    outcome->free_spins = 0;
    outcome->win_count = outcome->pays > 0;
    outcome->wins[0] = (struct slot_win){outcome->pays, .prize = (uint16_t)scoring};
}

/* By how many attributes score. */
static const char *const win_names[ATTRIBUTE_COUNT + 1] = {"none-scores", "one-scores", "two-score",
                                                           "three-score"};

static void win_name(const void *settings, uint16_t prize, char out[SLOT_WIN_NAME_SIZE])
{
    (void)settings;
    text_copy(out, SLOT_WIN_NAME_SIZE, win_names[prize]);
}

static bool is_top_prize(const void *settings, uint16_t prize)
{
    for (int32_t scoring = 0; scoring <= ATTRIBUTE_COUNT; scoring++)
        if (shapes_payout(settings, scoring) > shapes_payout(settings, prize))
            return false;
    return true;
}

static void name(const void *settings, uint16_t card, char out[SLOT_NAME_SIZE])
{
    (void)settings;
    text_format(out, SLOT_NAME_SIZE, "%s %s %s", card_value_name(card, ATTRIBUTE_SHADING),
                card_value_name(card, ATTRIBUTE_COLOR), card_value_name(card, ATTRIBUTE_SHAPE));
}

struct slot_rules shapes_rules(const struct shapes_settings *settings)
{
    return (struct slot_rules){
        .id = "shapes",
        .reels = HAND_SIZE,
        .symbol_count = CARD_COUNT,
        .start_balance = settings->start_balance,
        .rows = 1,
        .cost = 1,
        .start_grid.rows[0] = {{card_make(SHAPE_UP, HUE_RED, SHADING_FILLED),
                                card_make(SHAPE_CIRCLE, HUE_BLUE, SHADING_SHADED),
                                card_make(SHAPE_DIAMOND, HUE_GREEN, SHADING_OUTLINED)}},
        .bet_count = 1,
        .bets = {settings->cost},
        .machine = settings,
        .draw = draw,
        .beside = beside,
        .judge = judge,
        .win_name = win_name,
        .is_top_prize = is_top_prize,
        .name = name,
    };
}

void shapes_odds(const struct shapes_settings *settings, struct odds_sheet *sheet)
{
    *sheet = (struct odds_sheet){
        .title = "Shapes",
        .bet = settings->cost,
        .stake = settings->cost,
        .game_stake = settings->cost,
        .lines = 1,
        .start_balance = settings->start_balance,
        .count = ATTRIBUTE_COUNT + 1,
    };
    for (size_t i = 0; i < sheet->count; i++)
        TEXT_COPY(sheet->wins[i].name, win_names[ATTRIBUTE_COUNT - i]);
    struct slot_line hand = {{0}};
    uint16_t *cards = hand.symbols;
    for (cards[0] = 0; cards[0] < CARD_COUNT; cards[0]++) {
        for (cards[1] = 0; cards[1] < CARD_COUNT; cards[1]++) {
            for (cards[2] = 0; cards[2] < CARD_COUNT; cards[2]++) {
                int32_t scoring = hand_scoring(&hand);
                struct odds_win *win = &sheet->wins[ATTRIBUTE_COUNT - scoring];
                win->pays = shapes_payout(settings, scoring);
                win->ways++;
                win->paid += (long double)win->pays;
                sheet->hits += win->pays > 0;
                sheet->outcomes++;
            }
        }
    }
    for (size_t i = 0; i < sheet->count; i++)
        sheet->wins[i].probability = (double)sheet->wins[i].ways / (double)sheet->outcomes;
}
