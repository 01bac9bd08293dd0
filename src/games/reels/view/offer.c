#include "offer.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>
#include <string.h>

uint32_t machine_losers(const struct machine *machine)
{
    uint32_t losers = 0;
    for (size_t i = 0; i < machine->symbol_count; i++)
        losers |= machine->symbols[i].role == ROLE_LOSER ? symbol_bit(i) : 0;
    return losers;
}

struct offer offer_of(const struct reels_snapshot *snapshot, uint16_t prize)
{
    const struct machine *machine = snapshot->livery->machine;
    const struct tariff tariff = tariff_at(machine, snapshot->slot.bet, snapshot->slot.stake);
    struct offer offer = {.prize = prize, .pays = prize_pays(&tariff, prize)};
    bool is_unordered = prize_is_scatter(machine, prize);
    for (size_t reel = 0; prize == PRIZE_NONE && reel < machine->reels; reel++)
        offer.entries[reel] = (struct match_entry){MATCH_SYMBOLS, machine_losers(machine)};
    if (prize != PRIZE_NONE && prize < FIRST_SYMBOL_PRIZE) {
        memcpy(offer.entries, machine->wins[prize - FIRST_WIN_PRIZE].entries,
               sizeof(offer.entries));
        is_unordered = machine->wins[prize - FIRST_WIN_PRIZE].any_order;
    }
    for (size_t reel = 0;
         prize >= FIRST_SYMBOL_PRIZE && reel < prize_level(prize) && reel < machine->reels; reel++)
        offer.entries[reel] = (struct match_entry){MATCH_SYMBOLS, symbol_bit(prize_symbol(prize))};
    for (size_t reel = 1; is_unordered && reel < machine->reels; reel++)
        offer.shows_order = offer.shows_order ||
                            offer.entries[reel].kind != offer.entries[0].kind ||
                            offer.entries[reel].symbols != offer.entries[0].symbols;
    return offer;
}

struct wording name_shown(const struct machine *machine, const char *name)
{
    char words[SLOT_NAME_SIZE];
    struct wording shown;
    name_as_words(name, words, sizeof(words));
    TEXT_COPY(shown.text, machine_word(&machine->words, words));
    return shown;
}

void offer_caption(const struct machine *machine, const struct offer *offer, bool with_order,
                   char caption[TEXT_SIZE])
{
    if (offer->prize == PRIZE_NONE) {
        text_copy(caption, TEXT_SIZE, tr("Never wins"));
        return;
    }
    uint16_t symbol = prize_symbol(offer->prize);
    struct wording name =
        name_shown(machine, symbol == NO_SYMBOL ? machine->wins[offer->prize - FIRST_WIN_PRIZE].name
                                                : machine->symbols[symbol].name);
    /* TRANSLATORS: after a win's name. */
    text_format(caption, TEXT_SIZE, with_order && offer->shows_order ? tr("%s, any order") : "%s",
                name.text);
}

/* Some symbol to stand for "any one symbol": the one that won, else an ordinary one. */
static uint16_t example_symbol(const struct reels_snapshot *snapshot, uint16_t prize)
{
    const struct machine *machine = snapshot->livery->machine;
    for (size_t i = 0; machine->rows == 1 && i < reels_win_count(snapshot); i++) {
        const struct slot_win *win = &snapshot->slot.outcome->wins[i];
        const uint16_t *line = snapshot->slot.outcome->grid.rows[0].symbols;
        for (size_t reel = 0; win->prize == prize && reel < machine->reels; reel++)
            for (size_t other = 0; other < reel; other++)
                if (line[reel] == line[other] && win->cells >> reel & win->cells >> other & 1)
                    return line[reel];
    }
    for (size_t i = 0; i < machine->symbol_count; i++) {
        size_t symbol = (prize - FIRST_WIN_PRIZE + i) % machine->symbol_count;
        if (machine->symbols[symbol].role == ROLE_PLAIN)
            return (uint16_t)symbol;
    }
    return 0;
}

static void draw_choices(struct scene *scene, const struct livery *livery, struct rect square,
                         uint32_t symbols)
{
    int32_t count = __builtin_popcount(symbols);
    int32_t across = (int32_t)ceil(sqrt(count));
    int32_t side = count == 2 ? scaled(square.w, 0.62) : square.w / max32(1, across);
    int32_t step = across > 1 ? (square.w - side) / (across - 1) : 0;
    for (int32_t i = 0; symbols; i++, symbols &= symbols - 1) {
        int32_t row = count == 2 ? i : i / across;
        reels_draw_symbol(
            scene, livery,
            (struct rect){square.x + i % across * step, square.y + row * step, side, side},
            (uint16_t)__builtin_ctz(symbols));
    }
}

static void draw_entry(struct scene *scene, const struct reels_snapshot *snapshot,
                       struct rect square, const struct offer *offer, size_t reel)
{
    const struct livery *livery = snapshot->livery;
    const struct theme *theme = &livery->theme;
    if (offer->entries[reel].kind == MATCH_SYMBOLS) {
        draw_choices(scene, livery, square, offer->entries[reel].symbols);
    } else if (offer->entries[reel].kind == MATCH_SAME) {
        reels_draw_symbol(scene, livery, square, example_symbol(snapshot, offer->prize));
        int32_t side = max32(5, scaled(square.w, 0.38));
        struct rect tag = {square.x + square.w - side, square.y + square.h - side, side, side};
        ui_icon(scene, tag, ICON_DISC, theme->ink);
        ui_icon(scene, tag, ICON_EQUALS, theme->panel);
    } else {
        ui_icon(scene, rect_inset(square, square.w / 5, square.w / 5), ICON_RING,
                color_fade(theme->faint_ink, 0.4));
    }
}

void offer_draw_pictures(const struct reels_snapshot *snapshot, struct scene *scene,
                         const struct offer *offer, struct rect rect)
{
    int32_t reels = (int32_t)snapshot->livery->machine->reels;
    rect = rect_centered(rect, rect.h * reels, rect.h);
    struct placement placement = scene_unmirror(scene, rect);
    for (int32_t reel = 0; reel < reels; reel++)
        draw_entry(scene, snapshot, layout_column(rect, reels, 0, reel), offer, (size_t)reel);
    scene_restore(scene, placement);
}
