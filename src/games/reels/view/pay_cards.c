/* The pay table's cards: for symbols, for wins, and for lines. */
#include "cards.h"
#include "offer.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

enum { AMOUNTS_A_CARD = 5 };

struct symbol_card {
    uint16_t symbol;
    int32_t count;
    uint16_t prizes[AMOUNTS_A_CARD];
};

/* A scatter with very many amounts takes several cards. Returns how many there are in all. */
static size_t find_symbol_card(const struct machine *machine, size_t index,
                               struct symbol_card *card)
{
    uint16_t prizes[PRIZE_COUNT], last = NO_SYMBOL;
    size_t cards = 0, listed = 0;
    for (size_t i = machine->win_count, count = prize_list(machine, prizes); i < count; i++) {
        uint16_t symbol = prize_symbol(prizes[i]);
        if (machine->symbols[symbol].pays[prize_level(prizes[i]) - 1] == 0)
            continue;
        if (symbol != last || listed == AMOUNTS_A_CARD) {
            cards++;
            listed = 0;
        }
        last = symbol;
        listed++;
        if (cards == index + 1) {
            card->symbol = symbol;
            card->prizes[card->count++] = prizes[i];
        }
    }
    return cards;
}

static size_t count_symbols(const struct reels_snapshot *snapshot)
{
    return find_symbol_card(snapshot->livery->machine, 0, &(struct symbol_card){0});
}

static void draw_symbol(const struct reels_snapshot *snapshot, struct scene *scene,
                        struct rect area, size_t index)
{
    const struct theme *theme = &snapshot->livery->theme;
    struct symbol_card card = {0};
    find_symbol_card(snapshot->livery->machine, index, &card);
    /* The picture gives way to a long amount. The first is the highest. */
    double letters = (double)text_width(shown_money(offer_of(snapshot, card.prizes[0]).pays).text);
    int32_t room = area.w - scaled(scene_least_cap(scene), 4 + letters * 0.9);
    int32_t side = clamp32(room, area.w / 6,
                           min32(min32(area.h, scaled(area.w, 0.44)), scene_units(scene, 26)));
    reels_draw_symbol(scene, snapshot->livery,
                      rect_centered(cut_left(&area, side, side / 10), side, side), card.symbol);
    int32_t line = min32(area.h / max32(card.count, 1), scaled(area.w, 0.28));
    int32_t cap = max32(scene_least_cap(scene),
                        min32(scaled(line, 0.54), (int32_t)(area.w / (3 + letters * 0.8))));
    area = rect_centered(area, area.w, line * card.count);
    for (int32_t i = 0; i < card.count; i++) {
        struct rect row = cut_top(&area, line, 0);
        size_t level = prize_level(card.prizes[i]);
        char times[16];
        bool holds_for_more = prize_is_scatter(snapshot->livery->machine, card.prizes[i]) &&
                              level == snapshot->livery->machine->symbols[card.symbol].levels;
        TEXT_FORMAT(times, holds_for_more ? "%zu+" : "%zu×", level);
        scene_text(scene, cut_left(&row, 2 + scaled(cap, level > 9 ? 2.8 : 1.9), 0),
                   ui_body(cap, theme->faint_ink, ALIGN_LEFT), times);
        scene_text(scene, row,
                   (struct text_style){font_for(FONT_BOLD), cap, theme->highlight, ALIGN_RIGHT},
                   shown_money(offer_of(snapshot, card.prizes[i]).pays).text);
    }
}

const struct chapter symbols_chapter = {TR_LATER("Prizes"), 41, 22, count_symbols, draw_symbol};

static size_t count_wins(const struct reels_snapshot *snapshot)
{
    return snapshot->livery->machine->win_count;
}

static void draw_win(const struct reels_snapshot *snapshot, struct scene *scene, struct rect card,
                     size_t index)
{
    const struct machine *machine = snapshot->livery->machine;
    const struct theme *theme = &snapshot->livery->theme;
    struct offer offer = offer_of(snapshot, (uint16_t)(FIRST_WIN_PRIZE + index));
    char caption[TEXT_SIZE], noted[TEXT_SIZE];
    offer_caption(machine, &offer, true, caption);
    /* TRANSLATORS: after a win's name. */
    TEXT_FORMAT(noted,
                machine->index.wilds && !machine->wins[index].takes_wilds ? tr("%s, no wilds")
                                                                          : "%s",
                caption);
    int32_t cap = max32(6, scene_units(scene, 2.7));
    scene_text(scene, cut_top(&card, max32(18, scaled(card.h, 0.3)), 0),
               ui_body(cap, theme->ink, ALIGN_CENTER), noted);
    struct rect amount = cut_bottom(&card, scaled(card.h, 0.36), 0);
    scene_text(scene, amount,
               (struct text_style){font_for(FONT_BOLD), scaled(amount.h, 0.58), theme->highlight,
                                   ALIGN_CENTER},
               shown_money(offer.pays).text);
    offer_draw_pictures(
        snapshot, scene, &offer,
        rect_centered(card, card.w, min32(card.h, card.w / (int32_t)machine->reels)));
}

const struct chapter wins_chapter = {TR_LATER("Prizes"), 42, 22, count_wins, draw_win};

static size_t count_lines(const struct reels_snapshot *snapshot)
{
    const struct machine *machine = snapshot->livery->machine;
    return machine->rows > 1 ? machine->line_count : 0;
}

static void draw_line(const struct reels_snapshot *snapshot, struct scene *scene, struct rect card,
                      size_t index)
{
    const struct machine *machine = snapshot->livery->machine;
    const struct theme *theme = &snapshot->livery->theme;
    int32_t reels = (int32_t)machine->reels, rows = (int32_t)machine->rows,
            cap = max32(6, scene_units(scene, 2.8));
    scene_text(scene, cut_left(&card, cap * 2 + 2, cap / 3),
               (struct text_style){font_for(FONT_BOLD), cap, theme->ink, ALIGN_CENTER},
               shown_count((int64_t)index + 1).text);
    int32_t pitch = min32(card.w / reels, card.h / rows), seam = max32(1, pitch / 8);
    struct rect grid = rect_centered(card, pitch * reels - seam, pitch * rows - seam);
    color lit = color_readable_on(reels_line_color(index), theme->panel, 3);
    struct placement placement = scene_unmirror(scene, grid);
    for (int32_t reel = 0; reel < reels; reel++)
        for (int32_t row = 0; row < rows; row++)
            scene_fill(scene,
                       (struct rect){grid.x + reel * pitch, grid.y + row * pitch, pitch - seam,
                                     pitch - seam},
                       machine->lines[index][reel] == row ? lit
                                                          : color_fade(theme->faint_ink, 0.18));
    scene_restore(scene, placement);
}

const struct chapter lines_chapter = {TR_LATER("Lines"), 30, 16, count_lines, draw_line};
