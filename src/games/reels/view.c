#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

struct reels_layout {
    struct slot_layout frame;
    struct rect windows, legend;
};

static struct reels_layout lay_out(const struct scene *scene, const struct machine *machine)
{
    struct reels_layout layout = {.frame = slot_layout(scene, 104)};
    struct rect stage = layout.frame.stage;
    double legend_share = fmin(0.5, 0.2 + 0.016 * (double)machine->win_count);
    if (stage.h * 5 > stage.w * 4)
        legend_share += 0.07;
    int32_t tallest = scaled(stage.w / (int32_t)machine->reels, 2.2);
    layout.windows = cut_top(
        &stage, min32(tallest, scaled(stage.h, 1 - legend_share)) - ui_gap(scene), ui_gap(scene));
    layout.legend = stage;
    return layout;
}

struct extra_buttons {
    size_t count;
    struct control controls[2];
    char bet[TEXT_SIZE];
};

static void list_buttons(const struct reels_snapshot *snapshot, struct extra_buttons *buttons)
{
    const struct slot_snapshot *slot = &snapshot->slot;
    buttons->count = 0;
    TEXT_FORMAT(buttons->bet, tr("BET %s"), shown_money(slot->bet).text);
    if (snapshot->offers_cheat)
        buttons->controls[buttons->count++] =
            (struct control){.label = tr("CHEAT"),
                             .action = ACTION_CHEAT,
                             .disabled = slot->is_spinning && !slot->cheat_draw};
    if (snapshot->livery->machine->bet_count > 1)
        buttons->controls[buttons->count++] =
            (struct control){.label = buttons->bet,
                             .action = ACTION_BET,
                             .disabled = slot->is_spinning,
                             .primary = !slot->can_spin && !slot->is_broke};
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

void reels_view(const struct reels_snapshot *snapshot, struct scene *scene)
{
    const struct livery *livery = snapshot->livery;
    const struct slot_snapshot *slot = &snapshot->slot;
    struct reels_layout layout = lay_out(scene, livery->machine);
    reels_draw_backdrop(scene, livery);
    reels_draw_logo(scene, livery, layout.frame.logo);
    reels_draw_windows(scene, livery, layout.windows, slot->poses, snapshot->winning_windows,
                       slot_shine(slot));
    if (slot->cheat_draw)
        draw_cheat_counter(scene, &livery->theme, layout.windows, slot->cheat_draw);
    reels_view_legend(snapshot, scene, layout.legend);

    struct extra_buttons buttons;
    list_buttons(snapshot, &buttons);
    slot_view_controls(scene, &livery->theme, &layout.frame, slot, buttons.controls, buttons.count);
    slot_view_overlays(scene, &livery->theme, &layout.frame, slot);
}

void reels_view_preload(const struct reels_snapshot *snapshot, struct scene *scene)
{
    const struct livery *livery = snapshot->livery;
    const struct machine *machine = livery->machine;
    struct reels_layout layout = lay_out(scene, machine);
    struct reels_snapshot other = *snapshot;
    for (uint16_t symbol = 0; symbol < machine->symbol_count; symbol++) {
        struct reel_pose poses[SLOT_MAX_REELS] = {
            {.symbols[POSE_REACH] = symbol}, {.symbols[POSE_REACH] = symbol, .is_blurred = true}};
        reels_draw_windows(scene, livery, layout.windows, poses, symbol == 0, 1);
    }
    for (size_t i = 0; i < machine->bet_count; i++) {
        other.slot.bet = machine->bets[i];
        other.slot.is_at_same_bet = other.slot.has_result = true;
        other.slot.celebration = 1;
        other.slot.since_result = NEVER / 2;
        other.win = &machine->wins[i % machine->win_count];
        reels_view_legend(&other, scene, layout.legend);
    }
    int32_t icon = reels_legend_icon(machine, scene, layout.legend);
    for (uint16_t symbol = 0; symbol < machine->symbol_count; symbol++)
        reels_draw_symbol(scene, livery, (struct rect){0, 0, icon, icon}, symbol);
    for (uint32_t digit = 0; digit < 10; digit++)
        draw_cheat_counter(scene, &livery->theme, layout.windows, 1000 + digit);
    struct extra_buttons buttons;
    list_buttons(snapshot, &buttons);
    slot_view_preload(scene, &livery->theme, &layout.frame, snapshot->slot, buttons.controls,
                      buttons.count);
}
