#include "../view/offer.h"
#include "stand.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

/* How the cards are set out. In a wide one the picture is beside the words, and else above them. */
struct spread {
    int32_t columns, rows;
    bool is_wide;
    double size; /* of a card's contents, in pixels */
};

static struct spread spread_out(struct rect area, int32_t count, int32_t gap)
{
    struct spread best = {1, 1, false, 0};
    for (int32_t columns = 1; columns <= count; columns++) {
        int32_t rows = (count + columns - 1) / columns;
        struct rect card = layout_row(layout_column(area, columns, gap, 0), rows, gap, 0);
        double wide = fmin(card.w / 2.2, card.h * 1.1), tall = fmin(card.w * 0.8, card.h * 0.7);
        if (fmax(wide, tall) > best.size)
            best = (struct spread){columns, rows, wide > tall, fmax(wide, tall)};
    }
    return best;
}

static void draw_plate(struct scene *scene, const struct theme *theme, struct rect card)
{
    int32_t radius = min32(scene_units(scene, 2), card.h / 4);
    ui_round_fill(scene, card, radius, color_fade(theme->panel, 0.85));
    ui_round_outline(scene, card, radius, scene_units(scene, 0.2), theme->edge);
}

static bool names_anything(const struct machine *machine, const struct offer *offer)
{
    for (size_t reel = 0; reel < machine->reels; reel++)
        if (offer->entries[reel].kind != MATCH_ANY)
            return true;
    return false;
}

/* The line that wins it, and how many are left, as far as there is room. */
static void draw_terms(const struct stand *stand, const struct reels_snapshot *snapshot,
                       struct scene *scene, struct rect strip, size_t win)
{
    const struct machine *machine = snapshot->livery->machine;
    const struct offer offer = offer_of(snapshot, (uint16_t)(FIRST_WIN_PRIZE + win));
    const struct stock_item *item = &stand->stock.items[machine->wins[win].gift];
    int64_t left = stock_left_today(item);
    int32_t reels = (int32_t)machine->reels, least = scene_least_cap(scene);
    bool has_line = names_anything(machine, &offer) && min32(strip.h, strip.w / reels) >= 9;
    if (left != UNLIMITED && strip.h >= 2 * least && (!has_line || strip.w >= 16 * least)) {
        char words[TEXT_SIZE];
        TEXT_FORMAT(words,
                    left < stock_left(item) ? tr_count("%s today", "%s today", left)
                                            : tr_count("%s left", "%s left", left),
                    shown_count(left).text);
        struct text_style style = {font_for(FONT_BOLD), max32(least, scaled(strip.h, 0.4)),
                                   snapshot->theme->highlight, ALIGN_CENTER};
        struct rect box = has_line ? cut_right(&strip, scaled(strip.w, 0.46), 0) : strip;
        if (text_is_legible(scene, box, style, words))
            scene_text(scene, box, style, words);
    }
    if (has_line)
        offer_draw_pictures(snapshot, scene, &offer,
                            rect_centered(strip, strip.w, min32(strip.h, strip.w / reels)));
}

static void draw_card(const struct stand *stand, const struct reels_snapshot *snapshot,
                      struct scene *scene, struct rect card, const struct spread *spread,
                      size_t win)
{
    size_t gift = snapshot->livery->machine->wins[win].gift;
    int32_t pad = max32(2, (int32_t)(spread->size / 16)), size = (int32_t)spread->size;
    card = rect_inset(card, pad, pad);
    card = rect_centered(card, min32(card.w, size * 3),
                         min32(card.h, scaled(size, spread->is_wide ? 0.95 : 1.7)));
    struct rect picture = spread->is_wide ? cut_left(&card, min32(card.h, scaled(card.w, 0.3)), pad)
                                          : cut_top(&card, scaled(card.h, 0.46), pad / 2);
    reels_draw_gift(scene, snapshot->livery, layout_fit(picture, 1), (int32_t)gift);

    const char *name = stand->stock.items[gift].gift.name;
    struct text_style style = {font_for(FONT_BOLD),
                               max32(scene_least_cap(scene), scaled(size, 0.14)),
                               snapshot->theme->ink, ALIGN_CENTER};
    struct rect words = card, strip = cut_bottom(&words, scaled(card.h, 0.4), 0);
    if (text_is_legible(scene, words, style, name)) {
        scene_text(scene, words, style, name);
        draw_terms(stand, snapshot, scene, strip, win);
    } else {
        scene_text(scene, card, style, text_shortened(scene, card, style, name).text);
    }
}

void stand_view_list(const struct stand *stand, const struct reels_snapshot *snapshot,
                     struct scene *scene, struct rect area)
{
    size_t wins[GIFTS_LIMIT];
    int32_t all = (int32_t)stand_list_wins(stand->design, &stand->stock, wins), count = all;
    int32_t gap = scene_units(scene, 1.2), least = max32(26, scene_units(scene, 11));
    /* Of too many, the best are shown, and the last card counts the rest. */
    while (count > 2 && spread_out(area, count, gap).size < least)
        count--;
    struct spread spread = spread_out(area, count, gap);
    for (int32_t i = 0; i < count; i++) {
        /* A short row goes first, and is stretched: the best prizes get the most room. */
        int32_t short_by = spread.columns * spread.rows - count;
        int32_t row = (i + short_by) / spread.columns;
        struct rect line = layout_row(area, spread.rows, gap, row);
        struct rect card =
            row == 0 ? layout_column(line, spread.columns - short_by, gap, i)
                     : layout_column(line, spread.columns, gap, (i + short_by) % spread.columns);
        draw_plate(scene, snapshot->theme, card);
        if (i < count - 1 || count == all) {
            draw_card(stand, snapshot, scene, card, &spread, wins[i]);
            continue;
        }
        char more[TEXT_SIZE];
        TEXT_FORMAT(more, "+%s", shown_count(all - i).text);
        scene_text(scene, rect_inset(card, gap, gap),
                   (struct text_style){font_for(FONT_BOLD), max32(6, scene_units(scene, 4.4)),
                                       snapshot->theme->highlight, ALIGN_CENTER},
                   more);
    }
}
