#include "drill.h"

#include "deck.h"
#include "solver.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>

enum { SIZE = 5, HAND = 5, WEAK_A_HAND = 2, ATTEMPTS = 12, MENDS = 40, PLACINGS = 30 };

struct hand {
    int32_t count;
    struct card cards[HAND];
};

/* The lowest is dealt first: what was never asked, then what was asked longest ago. */
struct due {
    uint64_t order;
    enum standing standing;
};

static struct due due_of(const struct crosssum *game, const struct crosssum_world *world,
                         struct fact fact)
{
    const struct fact_record *record =
        world->progress ? progress_find(world->progress, fact) : NULL;
    uint64_t asked_at = record ? (uint64_t)record->asked_at : 0;
    /* The last grid's last answer is not in the progress yet. */
    struct fact before;
    for (int32_t i = 0; i < game->target_count; i++)
        if (grid_fact(&game->grid, game->targets[i].solution, &before) &&
            fact_compare(before, fact) == 0)
            asked_at = (uint64_t)INT32_MAX + (uint64_t)i;
    return (struct due){asked_at << 32 | random_below(world->random, UINT32_MAX),
                        record ? record->standing : STANDING_NEW};
}

/* Takes the most due of those that stand no better than that, and have a new answer. */
static void draw(struct hand *hand, const struct deck *deck, const struct due *dues,
                 enum standing best)
{
    size_t found = deck->count;
    for (size_t i = 0; i < deck->count; i++) {
        bool suits =
            dues[i].standing >= best && (found == deck->count || dues[i].order < dues[found].order);
        for (int32_t held = 0; suits && held < hand->count; held++)
            suits = !rational_equal(hand->cards[held].value, deck->cards[i].value);
        found = suits ? i : found;
    }
    if (found < deck->count)
        hand->cards[hand->count++] = deck->cards[found];
}

static struct hand deal_hand(const struct crosssum *game, const struct crosssum_world *world,
                             const struct deck *deck)
{
    struct due *dues = memory_zeroed(deck->count, sizeof(*dues));
    for (size_t i = 0; i < deck->count; i++)
        dues[i] = due_of(game, world, deck->cards[i].fact);
    const struct round *round = &game->round;
    int32_t wanted = round->length ? min32(HAND, round->length - round->done) : HAND;
    struct hand hand = {0};
    for (int32_t i = 0; i < min32(WEAK_A_HAND, wanted / 2); i++)
        draw(&hand, deck, dues, STANDING_WEAK);
    if (hand.count == 0 && wanted > 2)
        draw(&hand, deck, dues, STANDING_SLOW);
    for (int32_t i = hand.count; i < wanted; i++)
        draw(&hand, deck, dues, STANDING_NEW);
    free(dues);
    return hand;
}

struct site {
    struct crosssum *game;
    const struct deck *deck;
    struct random *random;
    bool is_planted[SIZE][SIZE];
};

/* With a part of any fact, so that the wrong answers look like the right ones. */
static void fill_cell(struct site *site, struct place place)
{
    struct fact fact =
        site->deck->cards[random_below(site->random, (uint32_t)site->deck->count)].fact;
    struct operand number = random_below(site->random, 2) ? fact.left : fact.right;
    site->game->grid.cells[place.row][place.column] =
        (place.row + place.column) % 2 ? (struct cell){fact.sign, {0, 1}}
                                       : (struct cell){0, {number.num, number.den}};
}

static bool *planted_at(struct site *site, struct run run, int32_t index)
{
    struct place place = run_place(run, index);
    return &site->is_planted[place.row][place.column];
}

/* It reads across or down, never backwards. */
static bool plant(struct site *site, struct card card)
{
    struct crosssum *game = site->game;
    for (int32_t i = 0; i < PLACINGS; i++) {
        int32_t cell = 2 * random_between(site->random, 0, SIZE * SIZE / 2);
        int32_t down = 2 * random_between(site->random, 0, 1);
        struct run run = {{cell / SIZE, cell % SIZE}, {cell / SIZE + down, cell % SIZE + 2 - down}};
        if (!grid_holds(&game->grid, run.to) || *planted_at(site, run, 0) ||
            *planted_at(site, run, 1) || *planted_at(site, run, 2))
            continue;
        grid_plant(&game->grid, run, card.fact, random_below(site->random, 2));
        for (int32_t index = 0; index < 3; index++)
            *planted_at(site, run, index) = true;
        game->targets[game->target_count++] = (struct target){.value = card.value, .solution = run};
        return true;
    }
    return false;
}

/* A run that makes a target, but not by its fact. Unless it is strict, longer ones may pass. */
static bool find_rival(const struct crosssum *game, const struct hand *hand, bool is_strict,
                       struct run *rival)
{
    struct answers answers;
    solver_list(&game->grid, &answers);
    for (const struct answer *answer = answers.items; answer < answers.items + answers.count;
         answer++) {
        struct fact fact;
        bool is_fact = grid_fact(&game->grid, answer->run, &fact);
        *rival = answer->run;
        for (const struct card *card = hand->cards; card < hand->cards + hand->count; card++)
            if (rational_equal(answer->value, card->value) &&
                (is_fact ? fact_compare(fact, card->fact) != 0 : is_strict))
                return true;
    }
    return false;
}

static bool build(struct site site, const struct hand *hand, bool is_strict)
{
    struct crosssum *game = site.game;
    game->grid = (struct grid){.size = SIZE};
    game->target_count = game->target_index = 0;
    for (int32_t i = 0; i < SIZE * SIZE; i++)
        fill_cell(&site, (struct place){i / SIZE, i % SIZE});
    for (int32_t i = 0; i < hand->count; i++)
        if (!plant(&site, hand->cards[i]))
            return false;
    struct run rival;
    for (int32_t i = 0; i < MENDS; i++) {
        if (!find_rival(game, hand, is_strict, &rival))
            return true;
        for (int32_t index = 0; index < run_length(rival); index++)
            if (!*planted_at(&site, rival, index))
                fill_cell(&site, run_place(rival, index));
    }
    return false;
}

void drill_deal(struct crosssum *game, const struct crosssum_world *world)
{
    struct deck deck = deck_make(world->settings);
    struct hand hand = deal_hand(game, world, &deck);
    const struct site site = {game, &deck, .random = world->random};
    game->twist = TWIST_NONE;
    game->level.size = SIZE;
    /* What will not fit stays due. The last fact is kept, even with a rival. */
    for (int32_t attempt = 1; !build(site, &hand, attempt % ATTEMPTS < ATTEMPTS / 2); attempt++) {
        if (attempt % ATTEMPTS == 0 && hand.count == 1 && game->target_count == 1)
            break;
        hand.count -= attempt % ATTEMPTS == 0 && hand.count > 1;
    }
    deck_clear(&deck);
}
