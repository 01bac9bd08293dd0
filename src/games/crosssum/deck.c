#include "deck.h"

#include <kioskade/base/memory.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct rational rational_of(struct operand number)
{
    return (struct rational){number.num, number.den};
}

bool fact_value(struct fact fact, struct rational *value)
{
    return rational_apply(rational_of(fact.left), fact.sign, rational_of(fact.right), value) ==
           ARITHMETIC_OK;
}

static bool is_allowed(const struct crosssum_settings *settings, struct rational value)
{
    return (value.num >= 0 || settings->negatives) && (value.den == 1 || settings->fractions) &&
           value.den <= DENOMINATOR_MAX &&
           imaxabs(value.num) <= settings->largest_target * value.den;
}

static void add(struct deck *deck, const struct crosssum_settings *settings, struct fact fact)
{
    struct card card = {.fact = fact};
    if (fact_value(fact, &card.value) && is_allowed(settings, card.value))
        deck->cards[deck->count++] = card;
}

static void add_table(struct deck *deck, const struct crosssum_settings *settings, int32_t table,
                      struct operand times)
{
    /* Whoever asks for tables, and leaves all four operators, means multiplying. */
    bool multiplies = strchr(settings->operators, '*');
    bool divides =
        strchr(settings->operators, '/') && (!multiplies || !strpbrk(settings->operators, "+-"));
    struct fact product = fact_make((struct operand){table, 1}, '*', times);
    struct rational value;
    fact_value(product, &value);
    if (multiplies)
        add(deck, settings, product);
    if (divides && is_allowed(settings, value))
        add(deck, settings,
            fact_make((struct operand){(int32_t)value.num, (int32_t)value.den}, '/',
                      (struct operand){table, 1}));
}

static int compare_cards(const void *one, const void *other)
{
    return fact_compare(((const struct card *)one)->fact, ((const struct card *)other)->fact);
}

static void drop_repeats(struct deck *deck)
{
    qsort(deck->cards, deck->count, sizeof(*deck->cards), compare_cards);
    size_t kept = 0;
    for (size_t i = 0; i < deck->count; i++)
        if (kept == 0 || compare_cards(&deck->cards[kept - 1], &deck->cards[i]) != 0)
            deck->cards[kept++] = deck->cards[i];
    deck->count = kept;
}

struct deck deck_make(const struct crosssum_settings *settings)
{
    struct number_list numbers = settings->numbers;
    for (int32_t number = settings->smallest_number;
         settings->numbers.count == 0 && number <= min32(settings->largest_number, TIMES_TABLE);
         number++)
        numbers.all[numbers.count++] = (struct operand){number, 1};
    size_t count = (size_t)numbers.count;
    struct deck deck = {0,
                        memory_zeroed(4 * count * (count + TIMES_TABLE) + 1, sizeof(struct card))};
    for (const struct operand *left = numbers.all; left < numbers.all + count; left++) {
        for (int32_t table = 1; table <= TIMES_TABLE; table++)
            if (settings->tables >> table & 1)
                add_table(&deck, settings, table, *left);
        for (const char *sign = settings->operators; !settings->tables && *sign; sign++)
            for (size_t right = 0; right < count; right++)
                add(&deck, settings, fact_make(*left, *sign, numbers.all[right]));
    }
    drop_repeats(&deck);
    return deck;
}

void deck_clear(struct deck *deck)
{
    free(deck->cards);
    *deck = (struct deck){0};
}

bool deck_check(const struct crosssum_settings *settings, struct complaint *why)
{
    if (settings->tables && !strpbrk(settings->operators, "*/"))
        return complain(why, "tables need * or / among the operators; add one, or take tables out");
    struct deck deck = deck_make(settings);
    bool varies = false;
    size_t most = 0;
    for (size_t i = 0, alike = 0; i < deck.count; i++) {
        varies = varies || !rational_equal(deck.cards[i].value, deck.cards[0].value);
        alike = i > 0 && deck.cards[i].fact.sign == deck.cards[i - 1].fact.sign ? alike + 1 : 1;
        most = alike > most ? alike : most;
    }
    deck_clear(&deck);
    if (!varies)
        return complain(why,
                        "these tables or numbers make fewer than two different targets up to %d; "
                        "widen the numbers, raise largest_target or change operators",
                        (int)settings->largest_target);
    return most <= FACTS_A_SIGN ||
           complain(
               why,
               "these numbers make %zu facts with one operator, and the limit is %d; list fewer",
               most, FACTS_A_SIGN);
}
