#pragma once

#include "../slot/model.h"
#include "settings.h"

#include <kioskade/kit/odds.h>

enum shape {
    SHAPE_UP,
    SHAPE_RIGHT,
    SHAPE_DOWN,
    SHAPE_LEFT,
    SHAPE_SQUARE,
    SHAPE_CIRCLE,
    SHAPE_DIAMOND,
    SHAPE_COUNT
};
enum hue { HUE_RED, HUE_BLUE, HUE_GREEN, HUE_PURPLE, HUE_COUNT };
enum shading { SHADING_FILLED, SHADING_OUTLINED, SHADING_SHADED, SHADING_COUNT };
enum attribute { ATTRIBUTE_SHAPE, ATTRIBUTE_COLOR, ATTRIBUTE_SHADING, ATTRIBUTE_COUNT };

enum { HAND_SIZE = 3, CARD_COUNT = SHAPE_COUNT * HUE_COUNT * SHADING_COUNT };

/* A card is a number below CARD_COUNT, so one uniform draw gives three independent attributes. */
uint16_t card_make(enum shape shape, enum hue hue, enum shading shading);
uint32_t card_value(uint16_t card, enum attribute attribute);

/* "color", and "red" */
const char *attribute_name(enum attribute attribute);
const char *card_value_name(uint16_t card, enum attribute attribute);

enum verdict { VERDICT_PAIR, VERDICT_SAME, VERDICT_DIFFERENT };

enum verdict hand_verdict(const struct slot_line *hand, enum attribute attribute);

/* How many attributes are all the same or all different. */
int32_t hand_scoring(const struct slot_line *hand);

/* What a hand with that many scoring attributes pays, with its pairs. */
money shapes_payout(const struct shapes_settings *settings, int32_t scoring);

/* The settings must outlast the rules. */
struct slot_rules shapes_rules(const struct shapes_settings *settings);

void shapes_odds(const struct shapes_settings *settings, struct odds_sheet *sheet);
