#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

struct reels_layout {
    struct slot_layout frame;
    struct rect reels, below; /* the legend or the ticker */
};

static struct reels_layout lay_out_drums(const struct scene *scene, const struct machine *machine)
{
    struct reels_layout layout = {.frame = slot_layout(scene, 104)};
    struct rect stage = layout.frame.stage;
    uint16_t prizes[PRIZE_COUNT];
    double legend_share =
        0.2 + 0.016 * fmin((double)prize_list(machine, prizes), LEGEND_MOST_OFFERS);
    if (stage.h * 5 > stage.w * 4)
        legend_share += 0.07;
    int32_t tallest = scaled(stage.w / (int32_t)machine->reels, 2.2);
    layout.reels = cut_top(
        &stage, min32(tallest, scaled(stage.h, 1 - legend_share)) - ui_gap(scene), ui_gap(scene));
    layout.below = stage;
    return layout;
}

static struct reels_layout lay_out_grid(const struct scene *scene, const struct machine *machine)
{
    double tallest = 94 * 1.25 * (double)machine->rows / (double)machine->reels;
    struct reels_layout layout = {.frame = slot_layout(scene, tallest + 11)};
    struct rect stage = layout.frame.stage;
    int32_t bar = max32(20, scene_units(scene, 8.5)), gap = scene_units(scene, 1.6);
    struct rect grid =
        reels_fit_grid(machine, (struct rect){stage.x, stage.y, stage.w, stage.h - bar - gap});
    stage = rect_centered(stage, stage.w, grid.h + gap + bar);
    layout.below = cut_bottom(&stage, bar, gap);
    layout.reels = rect_centered(stage, grid.w, grid.h);
    return layout;
}

static struct reels_layout lay_out(const struct scene *scene, const struct machine *machine)
{
    return (machine->rows > 1 ? lay_out_grid : lay_out_drums)(scene, machine);
}

struct extra_buttons {
    size_t count;
    struct control controls[SLOT_MAX_EXTRAS];
    char bet[TEXT_SIZE];
};

static void list_buttons(const struct reels_snapshot *snapshot, struct extra_buttons *buttons)
{
    const struct slot_snapshot *slot = &snapshot->slot;
    const struct machine *machine = snapshot->livery->machine;
    bool owes = slot->round.left > 0 || (slot->is_spinning && slot->is_in_round);
    buttons->count = 0;
    TEXT_FORMAT(buttons->bet, tr("BET %s"), shown_money(slot->stake).text);
    if (snapshot->offers_cheat)
        buttons->controls[buttons->count++] =
            (struct control){.label = tr("CHEAT"),
                             .action = ACTION_CHEAT,
                             .disabled = owes || (slot->is_spinning && !slot->cheat_draw)};
    if (machine->bet_count > 1)
        buttons->controls[buttons->count++] =
            (struct control){.label = buttons->bet,
                             .action = ACTION_BET,
                             .disabled = owes || slot->is_spinning,
                             .primary = !slot->can_spin && !slot->is_broke};
    if (machine->bet_count > 1 && (machine->rows > 1 || machine->has_prizes))
        buttons->controls[buttons->count++] =
            (struct control){.label = tr("MAX BET"),
                             .action = ACTION_MAX_BET,
                             .disabled = owes || slot->is_spinning || slot->is_broke};
    buttons->controls[buttons->count++] = (struct control){
        .label = tr("PRIZES"), .action = ACTION_RULES, .disabled = slot->is_spinning};
}

static void draw_cheat_counter(struct scene *scene, const struct theme *theme, struct rect windows,
                               uint32_t draw)
{
    int32_t h = scene_units(scene, 8);
    struct rect plate = rect_centered(cut_top(&windows, h + h / 2, 0), h * 6, h);
    ui_round_fill(scene, plate, h / 2, theme->panel);
    ui_round_outline(scene, plate, h / 2, scene_units(scene, 0.4), theme->accent);
    struct text_style style = {font_for(FONT_BOLD), scaled(h, 0.45), theme->ink, ALIGN_RIGHT};
    plate = rect_inset(plate, h / 3, 0);
    scene_text(scene, cut_left(&plate, plate.w / 2, h / 3), style, tr("DRAW"));
    style.align = ALIGN_LEFT;
    style.tint = theme->highlight;
    scene_figure(scene, plate, style, shown_count(draw).text);
}

static void draw_stage(const struct reels_snapshot *snapshot, struct scene *scene,
                       const struct reels_layout *layout)
{
    if (snapshot->livery->machine->rows > 1) {
        reels_view_grid(snapshot, scene, layout->reels);
        reels_view_ticker(snapshot, scene, layout->below);
        return;
    }
    uint32_t lit = 0;
    for (size_t i = 0; i < reels_win_count(snapshot); i++)
        lit |= snapshot->slot.outcome->wins[i].cells;
    reels_view_drums(snapshot, scene, layout->reels, lit);
    reels_view_legend(snapshot, scene, layout->below);
}

void reels_view(const struct reels_snapshot *snapshot, struct scene *scene)
{
    if (snapshot->page >= 0) {
        reels_view_pages(snapshot, scene);
        return;
    }
    const struct slot_snapshot *slot = &snapshot->slot;
    const struct theme *theme = snapshot->theme;
    struct reels_layout layout = lay_out(scene, snapshot->livery->machine);
    reels_draw_backdrop(scene, snapshot->livery, theme);
    if (!slot_hides_logo(slot))
        reels_draw_logo(scene, snapshot->livery, theme, layout.frame.logo);
    draw_stage(snapshot, scene, &layout);
    if (slot->cheat_draw)
        draw_cheat_counter(scene, theme, layout.reels, slot->cheat_draw);
    reels_view_banner(snapshot, scene, layout.reels);

    struct extra_buttons buttons;
    list_buttons(snapshot, &buttons);
    slot_view_controls(scene, theme, &layout.frame, slot, buttons.controls, buttons.count);
    struct winners winners = reels_winners(snapshot);
    slot_view_overlays(scene, theme, &layout.frame, slot, &winners);
}

/* Every symbol, sharp and blurred, with a win of each in turn. */
static void preload_symbols(struct reels_snapshot other, struct scene *scene,
                            const struct reels_layout *layout)
{
    const struct machine *machine = other.livery->machine;
    struct slot_outcome outcome = {0};
    other.slot.outcome = &outcome;
    other.slot.is_at_same_bet = other.slot.has_result = true;
    other.slot.tier = TIER_SMALL;
    other.slot.since_result = NEVER / 2;
    uint16_t prizes[PRIZE_COUNT];
    size_t count = prize_list(machine, prizes);
    int32_t icon = machine->rows > 1 ? scaled(layout->below.h, 0.84)
                                     : reels_legend_icon(&other, scene, layout->below);
    for (uint16_t symbol = 0; symbol < machine->symbol_count || symbol < machine->bet_count;
         symbol++) {
        uint16_t shown = symbol < machine->symbol_count ? symbol : 0;
        other.slot.poses[0] = (struct reel_pose){.symbols[POSE_REACH] = shown};
        other.slot.poses[1] = (struct reel_pose){.symbols[POSE_REACH] = shown, .is_blurred = true};
        other.slot.bet = machine->bets[symbol < machine->bet_count ? symbol : 0];
        other.slot.stake = money_times(other.slot.bet, machine->cost);
        outcome.win_count = count > 0;
        outcome.wins[0] = (struct slot_win){
            1, 1, count > 0 ? prizes[symbol % count] : PRIZE_NONE,
            (int16_t)(machine->line_count ? (int)(symbol % machine->line_count) : -1)};
        other.slot.show =
            (struct show){symbol % 2 && count > 0 ? outcome.wins : NULL, .traced_for = SHOW_WIN_MS};
        draw_stage(&other, scene, layout);
        reels_draw_symbol(scene, other.livery, (struct rect){0, 0, icon, icon}, shown);
    }
}

void reels_view_preload(const struct reels_snapshot *snapshot, struct scene *scene)
{
    struct reels_layout layout = lay_out(scene, snapshot->livery->machine);
    struct reels_snapshot other = *snapshot;
    /* While the pay table is open, only its next page and the reels behind it are near. */
    if (other.page >= 0) {
        struct reels_snapshot closed = other;
        closed.page = -1;
        reels_view(&closed, scene);
    }
    if (other.page++ < 0) {
        preload_symbols(other, scene, &layout);
        for (uint32_t digit = 0; snapshot->offers_cheat && digit < 10; digit++)
            draw_cheat_counter(scene, other.theme, layout.reels, 1000 + digit);
        struct extra_buttons buttons;
        list_buttons(snapshot, &buttons);
        slot_view_preload(scene, other.theme, &layout.frame, snapshot->slot, buttons.controls,
                          buttons.count);
    }
    reels_view_pages(&other, scene);
}
