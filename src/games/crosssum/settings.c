#include "settings.h"
#include "deck.h"
#include "key_types.h"

#include <kioskade/base/text.h>

#include <inttypes.h>

_Static_assert(sizeof(struct crosssum_settings) <= VARIANT_BYTES, "a lesson is a copy of it");

static size_t find_pairs(const struct crosssum_settings *settings, int32_t largest,
                         struct pair pairs[TARGETS_MIN])
{
    bool is_taken[CROSSSUM_TARGET_MAX + 1] = {false};
    size_t count = 0;
    for (int32_t left = settings->smallest_number; left <= largest; left++) {
        for (int32_t right = settings->smallest_number; right <= left; right++) {
            struct rational value;
            if (rational_apply((struct rational){left, 1}, settings->operators[0],
                               (struct rational){right, 1}, &value) != ARITHMETIC_OK ||
                value.den != 1 || value.num > settings->largest_target || is_taken[value.num])
                continue;
            is_taken[value.num] = true;
            pairs[count++] = (struct pair){left, right};
            if (count == TARGETS_MIN)
                return count;
        }
    }
    return count;
}

int32_t crosssum_first_largest(const struct crosssum_settings *settings)
{
    if (settings->first_largest_number != 0)
        return settings->first_largest_number;
    /* Five numbers, or as many more as division needs to come out whole. */
    struct pair pairs[TARGETS_MIN];
    int32_t largest = settings->smallest_number + 4;
    while (largest < settings->largest_number && find_pairs(settings, largest, pairs) < TARGETS_MIN)
        largest++;
    return largest < settings->largest_number ? largest : settings->largest_number;
}

size_t crosssum_find_pairs(const struct crosssum_settings *settings, struct pair pairs[TARGETS_MIN])
{
    return find_pairs(settings, crosssum_first_largest(settings), pairs);
}

static bool in_order(const char *low_key, int32_t low, const char *high_key, int32_t high,
                     struct complaint *why)
{
    if (low > high)
        TEXT_FORMAT(why->text,
                    "%s (%" PRId32 ") is above %s (%" PRId32 "); lower the one or raise the other",
                    low_key, low, high_key, high);
    return low <= high;
}

bool crosssum_settings_check(const struct crosssum_settings *settings, struct complaint *why)
{
    if (crosssum_is_drill(settings))
        return deck_check(settings, why);
    int32_t smallest = settings->smallest_number;
    int32_t first = crosssum_first_largest(settings);
    if (!in_order("smallest_number", smallest, "largest_number", settings->largest_number, why) ||
        !in_order("smallest_number", smallest, "first_largest_number", first, why) ||
        !in_order("first_largest_number", first, "largest_number", settings->largest_number, why))
        return false;
    struct pair pairs[TARGETS_MIN];
    size_t count = find_pairs(settings, first, pairs);
    if (count < TARGETS_MIN)
        TEXT_FORMAT(why->text,
                    "CrossSum has no playable first grid: it needs %d different whole targets up "
                    "to %" PRId32 ", and %c on two numbers from %" PRId32 " to %" PRId32
                    " makes %zu; widen the numbers, raise largest_target or change operators",
                    TARGETS_MIN, settings->largest_target, settings->operators[0], smallest, first,
                    count);
    return count == TARGETS_MIN;
}

static const char *const grid_limits[] = {"5", "7", "9", NULL};

#define FIELD(kind, member) SETTING_FIELD(struct crosssum_settings, kind, member)

static const struct setting keys[] = {
    {"operators", "+, -, *, /",
     "The operators in use. A game starts with the easiest and brings in the rest.",
     FIELD(operators, operators)},
    {"smallest_number", "1", "The smallest whole number in a grid, before any minus sign.",
     FIELD(statement, smallest_number), .high = CROSSSUM_NUMBER_MAX},
    {"first_largest_number", "auto",
     "The largest number at stage 1. auto is usually 4 more than the smallest.",
     FIELD(statement_or_auto, first_largest_number), .low = 1, .high = CROSSSUM_NUMBER_MAX},
    {"largest_number", "30", "The largest number that later stages grow to.",
     FIELD(statement, largest_number), .low = 1, .high = CROSSSUM_NUMBER_MAX},
    {"largest_target", "144", "No target is larger, nor any step on the way to it.",
     FIELD(statement, largest_target), .low = 1, .high = CROSSSUM_TARGET_MAX},
    {"negatives", "yes",
     "no keeps negative targets and cells out. They need - among the operators.",
     FIELD(boolean, negatives)},
    {"fractions", "yes",
     "no keeps fractional targets and cells out. They need / among the operators.",
     FIELD(boolean, fractions)},
    {"largest_grid", "9", "The most cells along a side: 5, 7 or 9.", FIELD(keyword, largest_grid),
     .keywords = grid_limits},
    {"start_stage", "1", "The stage at which a game begins.", FIELD(statement, start_stage),
     .low = 1, .high = 40},
    {"practice", "no", "yes takes the clock away. Practice enters no score table.",
     FIELD(boolean, practice)},
    {"seconds", "auto", "The time for each target. auto starts at 60, falls, and carries over.",
     FIELD(statement_or_auto, seconds), .low = LEAST_SECONDS, .high = MOST_SECONDS},
    {"tables", "none", "Times tables to drill, like 7, 8. For division too, write operators = *, /",
     FIELD(tables, tables), .low = 1, .high = TIMES_TABLE},
    {"numbers", "none", "Drills every fact on two of these, like 1 to 10, 20, 1/2.",
     FIELD(numbers, numbers), .low = -CROSSSUM_NUMBER_MAX, .high = CROSSSUM_NUMBER_MAX},
    {"longest_run", "4", "No target needs more numbers than this.", FIELD(statement, longest_run),
     .low = 2, .high = 5},
    {"round", "auto",
     "A turn ends after so many targets, or none. auto is 10 for pupils, lessons and duels.",
     FIELD(round, round), .low = 1, .high = ROUND_MAX},
    {"pupils", "none", "A class list, from this file's folder: one name a line, or a CSV.",
     FIELD(optional, pupils), .is_for_all = true},
    {"ladder", "no", "yes offers the built-in lessons, after any [lesson NAME] sections.",
     FIELD(boolean, ladder), .is_for_all = true},
    {"lesson", "none", "The one lesson that everyone plays, by name. With none, players choose.",
     FIELD(optional, lesson), .is_for_all = true},
    {"duel", "no", "yes offers a race for two players.", FIELD(boolean, duel), .is_for_all = true},
    {0},
};

static void check(const struct settings *settings, struct problems *problems)
{
    struct complaint why;
    if (!crosssum_settings_check(settings_of(settings, &crosssum_section), &why))
        problems_error(problems, settings_file(settings),
                       settings_line(settings, crosssum_section.name,
                                     "operators smallest_number first_largest_number "
                                     "largest_number largest_target tables numbers"),
                       "%s", why.text);
}

static bool check_lesson(const void *values, struct complaint *why)
{
    return crosssum_settings_check(values, why);
}

const struct section crosssum_section = {"crosssum",
                                         .keys = keys,
                                         .size = sizeof(struct crosssum_settings),
                                         .check = check,
                                         .variant_kind = "lesson",
                                         .check_variant = check_lesson};
