#include "offer.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

/* Where there are too many, so many of the best are shown. The pay table has them all. */
enum { BEST_OFFERS = 6 };

struct offers {
    int32_t count, longest_name; /* in letters */
    struct offer all[LEGEND_MOST_OFFERS + 1];
};

static bool has_won(const struct reels_snapshot *snapshot, uint16_t prize)
{
    for (size_t i = 0; snapshot->slot.is_at_same_bet && i < reels_win_count(snapshot); i++)
        if (snapshot->slot.outcome->wins[i].prize == prize)
            return true;
    return false;
}

/* Best first. One that has just won takes the last place, if it has no other. */
static void list_prizes(const struct reels_snapshot *snapshot, struct offers *offers)
{
    uint16_t prizes[PRIZE_COUNT];
    size_t count = prize_list(snapshot->livery->machine, prizes);
    int32_t room = count > LEGEND_MOST_OFFERS ? BEST_OFFERS : LEGEND_MOST_OFFERS;
    offers->count = offers->longest_name = 0;
    for (size_t i = 0; i < count; i++) {
        struct offer offer = offer_of(snapshot, prizes[i]);
        char caption[TEXT_SIZE];
        offer_caption(snapshot->livery->machine, &offer, false, caption);
        offers->longest_name = max32(offers->longest_name, (int32_t)text_width(caption));
        int32_t place = offers->count;
        offers->count = min32(offers->count + 1, room);
        for (; place > 0 && offers->all[place - 1].pays < offer.pays; place--)
            if (place < room)
                offers->all[place] = offers->all[place - 1];
        if (place < room)
            offers->all[place] = offer;
    }
    if (count == 0 || reels_win_count(snapshot) == 0 || !snapshot->slot.is_at_same_bet)
        return;
    for (int32_t i = 0; i < offers->count; i++)
        if (has_won(snapshot, offers->all[i].prize))
            return;
    offers->all[offers->count - 1] = offer_of(snapshot, snapshot->slot.outcome->wins[0].prize);
}

/* The loser comes last: three of it must not be taken for three of a kind. */
static void list_offers(const struct reels_snapshot *snapshot, struct offers *offers)
{
    list_prizes(snapshot, offers);
    if (machine_losers(snapshot->livery->machine))
        offers->all[offers->count++] = offer_of(snapshot, PRIZE_NONE);
}

/* Whether the line would look like a win, to someone who did not know the loser. */
static bool shows_losers(const struct reels_snapshot *snapshot)
{
    const struct machine *machine = snapshot->livery->machine;
    if (!snapshot->slot.has_result || reels_win_count(snapshot) > 0)
        return false;
    size_t count = 0;
    for (size_t reel = 0; reel < machine->reels; reel++)
        count +=
            machine->symbols[snapshot->slot.outcome->grid.rows[0].symbols[reel]].role == ROLE_LOSER;
    return count > 1;
}

/* The amount is under the pictures or beside them; and the caption over them, or left out. */
enum cell_form { FORM_STACKED, FORM_CAPTIONED, FORM_BARE, FORM_COUNT };

/* In pictures. */
static const double amount_width = 2.3, caption_height = 0.58,
                    form_heights[FORM_COUNT] = {2.6, 1.8, 1.25};

/* How the offers are set out. */
struct arrangement {
    int32_t columns, rows, icon;
    enum cell_form form;
};

/* A caption is worth a good deal of size, if it can be read. */
static int32_t merit(const struct arrangement *grid, int32_t legible)
{
    return grid->icon * (grid->form == FORM_BARE ? 6
                         : grid->icon >= legible ? 10 - (int32_t)grid->form
                                                 : 1);
}

static int32_t cell_gap(const struct scene *scene)
{
    return scene_units(scene, 1.1);
}

static struct arrangement arrange(size_t reels, const struct offers *offers,
                                  const struct scene *scene, struct rect area)
{
    int32_t gap = cell_gap(scene), legible = max32(19, scene_units(scene, 4.4));
    int32_t count = offers->count,
            caption = scaled(scene_least_cap(scene) * offers->longest_name, 0.9);
    struct arrangement best = {1, 1, 0, FORM_BARE};
    for (int32_t columns = 1; columns <= count; columns++) {
        int32_t rows = (count + columns - 1) / columns;
        struct rect cell = layout_row(layout_column(area, columns, gap, 0), rows, gap, 0);
        for (enum cell_form form = 0; form < FORM_COUNT; form++) {
            double width = (double)reels + 0.35 + (form == FORM_STACKED ? 0 : amount_width);
            struct arrangement option = {
                columns, rows, (int32_t)fmin(cell.w / width, cell.h / form_heights[form]), form};
            option.icon = min32(option.icon, scene_units(scene, 11));
            if ((form == FORM_BARE || cell.w >= caption) &&
                merit(&option, legible) > merit(&best, legible))
                best = option;
        }
    }
    return best;
}

int32_t reels_legend_icon(const struct reels_snapshot *snapshot, const struct scene *scene,
                          struct rect area)
{
    struct offers offers;
    list_offers(snapshot, &offers);
    return arrange(snapshot->livery->machine->reels, &offers, scene, area).icon;
}

/* Returns whether it had room to give the order in words. */
static bool draw_caption(struct scene *scene, const struct livery *livery, struct rect rect,
                         const struct offer *offer)
{
    char caption[TEXT_SIZE];
    int32_t cap = max32(scene_least_cap(scene), scaled(rect.h, 0.46));
    offer_caption(livery->machine, offer, true, caption);
    struct text_style style = ui_body(cap, livery->theme.faint_ink, ALIGN_CENTER);
    bool has_room = scaled(cap, 0.66 * (double)text_width(caption)) <= rect.w &&
                    text_is_legible(scene, rect, style, caption);
    if (!has_room)
        offer_caption(livery->machine, offer, false, caption);
    scene_text(scene, rect, style, caption);
    return has_room;
}

static int32_t plate_radius(const struct scene *scene, struct rect plate)
{
    return min32(scene_units(scene, 1.8), plate.h / 4);
}

static void draw_plate(struct scene *scene, const struct reels_snapshot *snapshot, struct rect cell,
                       bool is_lit)
{
    const struct theme *theme = &snapshot->livery->theme;
    int32_t radius = plate_radius(scene, cell);
    if (is_lit)
        ui_glow(scene, cell, radius, scene_units(scene, 2),
                color_fade(theme->accent, 0.8 * slot_shine(&snapshot->slot)));
    ui_round_fill(scene, cell, radius,
                  is_lit ? theme->button
                         : color_fade(theme->panel, snapshot->slot.is_in_round ? 1 : 0.72));
    ui_round_outline(scene, cell, radius, scene_units(scene, is_lit ? 0.5 : 0.2),
                     is_lit ? theme->accent : theme->edge);
}

static void draw_offer(struct scene *scene, const struct reels_snapshot *snapshot,
                       const struct arrangement *grid, struct rect plate, const struct offer *offer)
{
    const struct theme *theme = &snapshot->livery->theme;
    int32_t reels = (int32_t)snapshot->livery->machine->reels, icon = grid->icon;
    bool is_lit = has_won(snapshot, offer->prize), tells_order = false;
    bool is_loser = offer->prize == PRIZE_NONE;
    draw_plate(scene, snapshot, plate, is_lit);
    if (is_loser && shows_losers(snapshot))
        ui_round_outline(scene, plate, plate_radius(scene, plate), scene_units(scene, 0.5),
                         theme->faint_ink);

    struct text_style amount = {font_for(FONT_BOLD), max32(6, scaled(icon, 0.52)),
                                is_lit || is_loser ? theme->ink : theme->highlight, ALIGN_CENTER};
    /* Any height to spare goes first to the caption. */
    int32_t body = scaled(icon, form_heights[grid->form] - 0.15 - caption_height);
    int32_t caption = max32(scaled(icon, caption_height),
                            min32(scaled(plate.h - body, 0.7), scene_units(scene, 4.4)));
    struct rect cell = rect_centered(plate, plate.w - icon / 4,
                                     grid->form == FORM_BARE ? plate.h : body + caption);
    if (grid->form != FORM_BARE)
        tells_order = draw_caption(scene, snapshot->livery, cut_top(&cell, caption, 0), offer);
    struct rect pictures;
    if (grid->form == FORM_STACKED) {
        pictures = cut_top(&cell, icon, 0);
    } else {
        cell = rect_centered(cell, min32(cell.w - icon / 6, scaled(icon, reels + 3.4)), cell.h);
        pictures = cut_left(&cell, icon * reels, icon / 8);
        amount.align = ALIGN_RIGHT;
    }
    pictures = rect_centered(pictures, icon * reels, icon);
    /* A loser is often dark and drab. */
    if (is_loser)
        ui_round_fill(scene, pictures, icon / 4, color_fade(theme->ink, 0.3));
    offer_draw_pictures(snapshot, scene, offer, pictures);
    int32_t mark = max32(6, scaled(icon, 0.42));
    if (offer->shows_order && !tells_order)
        ui_icon(scene, rect_centered(cut_left(&cell, mark, 0), mark, mark), ICON_SWAP,
                theme->faint_ink);
    scene_text(scene, cell, amount,
               offer->pays > 0 || is_loser ? shown_money(offer->pays).text : tr("FREE"));
}

void reels_view_legend(const struct reels_snapshot *snapshot, struct scene *scene, struct rect area)
{
    struct offers offers;
    list_offers(snapshot, &offers);
    int32_t gap = cell_gap(scene), count = offers.count;
    struct arrangement grid = arrange(snapshot->livery->machine->reels, &offers, scene, area);
    for (int32_t i = 0; i < count; i++) {
        struct rect cell =
            layout_ranked_cell(area, (struct size){grid.columns, grid.rows}, gap, count, i);
        draw_offer(scene, snapshot, &grid, cell, &offers.all[i]);
    }
}
