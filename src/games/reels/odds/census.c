#include "census.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

/* A table that reaches this is passed on to the next stage early, and begun afresh. */
enum { TABLE_BYTES = 16 << 20, FIRST_CAPACITY = 64 };

/* The distinct states before one stage, in the order in which they came. */
struct table {
    size_t count, capacity, words;
    uint64_t *states;
    struct weight *weights;
    uint32_t *slots; /* twice the capacity; each is a state's place plus 1, or 0 */
};

struct count {
    const struct census *census;
    struct table tables[CENSUS_MAX_STAGES + 1];
    double steps;
};

static uint32_t *slot_of(const struct table *table, const uint64_t *state)
{
    size_t mask = 2 * table->capacity - 1;
    size_t at = (size_t)hash_words(HASH_START, state, table->words) & mask;
    while (table->slots[at] && memcmp(&table->states[(table->slots[at] - 1) * table->words], state,
                                      table->words * sizeof(*state)) != 0)
        at = (at + 1) & mask;
    return &table->slots[at];
}

static void grow(struct table *table)
{
    table->capacity = table->capacity ? 2 * table->capacity : FIRST_CAPACITY;
    table->states = memory_resize(table->states, table->capacity * table->words, sizeof(uint64_t));
    table->weights = memory_resize(table->weights, table->capacity, sizeof(struct weight));
    free(table->slots);
    table->slots = memory_zeroed(2 * table->capacity, sizeof(*table->slots));
    for (size_t i = 0; i < table->count; i++)
        *slot_of(table, &table->states[i * table->words]) = (uint32_t)i + 1;
}

/* Where the next state is made, to be kept only if it is new. */
static uint64_t *spare_state(struct table *table)
{
    if (table->count == table->capacity)
        grow(table);
    return &table->states[table->count * table->words];
}

static void add_spare(struct table *table, struct weight weight)
{
    uint32_t *slot = slot_of(table, &table->states[table->count * table->words]);
    if (*slot == 0) {
        table->weights[table->count++] = (struct weight){0};
        *slot = (uint32_t)table->count;
    }
    table->weights[*slot - 1].ways += weight.ways;
    table->weights[*slot - 1].chance += weight.chance;
}

static bool is_full(const struct table *table)
{
    return table->count == table->capacity &&
           table->count * (table->words * sizeof(uint64_t) + sizeof(struct weight)) >= TABLE_BYTES;
}

/* Empties a stage's table into the next. `repeats` is how many such tablefuls seem to be coming. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as there are stages
static bool pass_on(struct count *count, size_t stage, double repeats)
{
    const struct census *census = count->census;
    struct table *table = &count->tables[stage], *next = table + 1;
    size_t choices = stage < census->stages ? census->choices[stage] : 0;
    double steps = (double)table->count * (double)choices;
    if (census->most_steps > 0 && count->steps + steps * repeats > census->most_steps)
        return false;
    count->steps += steps;
    for (size_t i = 0, begun = 0; i < table->count; i++) {
        const uint64_t *state = &table->states[i * table->words];
        if (stage == census->stages)
            census->visit(census->context, state, table->weights[i]);
        for (size_t choice = 0; choice < choices; choice++) {
            if (is_full(next)) {
                if (!pass_on(count, stage + 1,
                             repeats * (double)(table->count - begun) / (double)(i + 1 - begun)))
                    return false;
                begun = i;
            }
            void *after = memcpy(spare_state(next), state, census->state_size);
            struct weight weight = census->step(census->context, after, stage, choice);
            if (weight.chance > 0)
                add_spare(next, (struct weight){weight.ways * table->weights[i].ways,
                                                weight.chance * table->weights[i].chance});
        }
    }
    if (table->count > 0)
        memset(table->slots, 0, 2 * table->capacity * sizeof(*table->slots));
    table->count = 0;
    return true;
}

bool census_take(const struct census *census, const void *first)
{
    struct count count = {.census = census};
    for (size_t stage = 0; stage <= census->stages; stage++)
        count.tables[stage].words = census->state_size / sizeof(uint64_t);
    memcpy(spare_state(count.tables), first, census->state_size);
    add_spare(count.tables, (struct weight){1, 1});
    bool is_done = true;
    for (size_t stage = 0; is_done && stage <= census->stages; stage++)
        is_done = pass_on(&count, stage, 1);
    for (size_t stage = 0; stage <= census->stages; stage++) {
        free(count.tables[stage].states);
        free(count.tables[stage].weights);
        free(count.tables[stage].slots);
    }
    return is_done;
}
