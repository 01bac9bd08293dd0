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

/* Empty if there is no limit. */
static struct wording word_left(const struct stock_item *item)
{
    struct wording words = {""};
    int64_t left = stock_left_today(item);
    if (left != UNLIMITED)
        TEXT_FORMAT(words.text,
                    left < stock_left(item) ? tr_count("%s today", "%s today", left)
                                            : tr_count("%s left", "%s left", left),
                    shown_count(left).text);
    return words;
}

/* A picture with how many are left; and a name, with the line that wins it. What cannot be read is
 * left out. */
static void draw_card(const struct stand *stand, const struct reels_snapshot *snapshot,
                      struct scene *scene, struct rect card, const struct spread *spread,
                      size_t win)
{
    const struct machine *machine = snapshot->livery->machine;
    const struct stock_item *item = &stand->stock.items[machine->wins[win].gift];
    int32_t size = (int32_t)spread->size, pad = max32(2, size / 16), least = scene_least_cap(scene);
    card = rect_inset(card, pad, pad);
    card = rect_centered(card, min32(card.w, size * 3),
                         min32(card.h, scaled(size, spread->is_wide ? 1.1 : 1.7)));
    struct rect picture = spread->is_wide ? cut_left(&card, scaled(card.w, 0.34), pad)
                                          : cut_top(&card, scaled(card.h, 0.44), pad / 2);
    struct text_style style = {font_for(FONT_BOLD), max32(least, scaled(size, 0.12)),
                               snapshot->theme->highlight, ALIGN_CENTER};
    struct rect rest = picture;
    struct rect count = spread->is_wide ? cut_bottom(&rest, max32(2 * least, rest.h / 4), 0)
                                        : cut_right(&rest, rest.w / 2, 0);
    struct wording left = word_left(item);
    if (*left.text && min32(rest.w, rest.h) >= 16 &&
        text_is_legible(scene, count, style, left.text)) {
        scene_text(scene, count, style, left.text);
        picture = rest;
    }
    reels_draw_gift(scene, snapshot->livery, layout_fit(picture, 1),
                    (int32_t)machine->wins[win].gift);

    const struct offer offer = offer_of(snapshot, (uint16_t)(FIRST_WIN_PRIZE + win));
    int32_t icon = min32(scaled(card.h, 0.38), card.w / (int32_t)machine->reels);
    if (names_anything(machine, &offer) && icon >= 9)
        offer_draw_pictures(snapshot, scene, &offer, cut_bottom(&card, icon, 0));
    style.cap = max32(least, scaled(size, 0.14));
    style.tint = snapshot->theme->ink;
    const char *name = machine_word(&machine->words, item->gift.name);
    scene_text(scene, card, style, text_shortened(scene, card, style, name).text);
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
        struct rect card =
            layout_ranked_cell(area, (struct size){spread.columns, spread.rows}, gap, count, i);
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
