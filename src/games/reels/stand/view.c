/* The brand, the reels, what can still be won, and one button. */
#include "stand.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

struct stand_layout {
    struct rect logo, tagline, stage, reels, list, spin, buttons;
};

static bool asks_for_pin(const struct stand *stand)
{
    return stand->design->machine.gifts.next_turn == NEVER &&
           stand->slot.host->settings->service.pin[0];
}

static struct stand_layout lay_out(const struct stand *stand, const struct scene *scene)
{
    struct stand_layout layout = {0};
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene), button = scene_units(scene, 11);
    bool has_buttons = scene->context.way_out || asks_for_pin(stand);
    bool is_tall = area.w * 10 < area.h * 11;
    layout.logo = cut_top(&area, scaled(area.h, is_tall ? 0.12 : 0.16), gap);
    if (*stand->design->machine.look.tagline) {
        layout.tagline = cut_top(&area, max32(12, scene_units(scene, 5.5)), 0);
        layout.tagline.y -= gap * 3 / 4;
    }
    if (is_tall) {
        int32_t height = area.h;
        if (has_buttons)
            layout.buttons = cut_bottom(&area, button, gap);
        layout.spin = cut_bottom(&area, max32(scene_units(scene, 15), scaled(height, 0.15)), gap);
    } else {
        layout.spin = cut_right(&area, scaled(area.w, 0.24), gap * 3 / 2);
        if (has_buttons)
            layout.buttons = cut_bottom(
                &layout.spin,
                scene->context.way_out && asks_for_pin(stand) ? 2 * button + gap : button, gap);
    }
    layout.stage = area;
    int32_t tallest = scaled(area.w / (int32_t)stand->design->machine.reels, 1.9);
    layout.reels = cut_top(&area, min32(tallest, scaled(area.h, is_tall ? 0.5 : 0.6)), gap);
    layout.list = area;
    return layout;
}

/* In a demo the reels never stop, so nothing there can be taken for a win. */
static struct reel_pose rolling_pose(const struct machine *machine, size_t reel, millis now)
{
    double position = (double)now * (0.0011 + 0.0003 * (double)(reel * 2 % 3)) + 0.3 * (double)reel;
    int64_t nearest = llround(position), count = (int64_t)machine->symbol_count;
    struct reel_pose pose = {.offset = position - (double)nearest};
    for (int64_t place = 0; place <= 2 * (int64_t)POSE_REACH + 1; place++)
        pose.symbols[place] =
            (uint16_t)(((nearest - place + 2 * (int64_t)reel) % count + count) % count);
    return pose;
}

static struct reels_snapshot take_snapshot(const struct stand *stand, millis now)
{
    const struct livery *livery = &stand->design->livery;
    struct reels_snapshot snapshot = {
        .slot = slot_snapshot(&stand->slot, now), .livery = livery, .theme = &livery->theme};
    for (size_t reel = 0; snapshot.slot.is_demo && reel < livery->machine->reels; reel++)
        snapshot.slot.poses[reel] =
            rolling_pose(livery->machine, reel, snapshot.slot.is_calm ? 0 : now);
    return snapshot;
}

static bool has_prizes(const struct stand *stand)
{
    return urn_can_win(&stand->design->urn, stock_in_hand(&stand->stock));
}

static void draw_spin(const struct stand *stand, struct scene *scene, struct rect rect)
{
    millis now = scene->context.now, spin_at = stand_next_spin_at(stand);
    bool is_spinning = stand->slot.is_spinning;
    struct control spin = {.label = is_spinning ? tr("STOP") : tr("SPIN"),
                           .rect = rect,
                           .action = ACTION_SPIN,
                           .disabled = !is_spinning && (now < spin_at || !has_prizes(stand)),
                           .primary = true,
                           .holds_scan = is_spinning,
                           .starts_game = true};
    if (!spin.disabled) {
        ui_button(scene, &stand->design->livery.theme, spin, NULL);
        return;
    }
    char words[TEXT_SIZE];
    if (!has_prizes(stand))
        TEXT_COPY(words, tr("No more turns for now"));
    else if (spin_at == NEVER)
        TEXT_COPY(words, tr("Ask our staff for a turn"));
    else if (spin_at - now > 60000)
        TEXT_FORMAT(words, tr("Next turn in %s\u00a0min"),
                    shown_count((spin_at - now + 59999) / 60000).text);
    else
        TEXT_FORMAT(words, tr("Next turn in %s\u00a0s"),
                    shown_count((spin_at - now + 999) / 1000).text);
    /* It is no button now, and should not look like a broken one. */
    const struct theme *theme = &stand->design->livery.theme;
    scene_control(scene, spin);
    ui_panel(scene, rect, theme);
    scene_text(
        scene, rect_inset(rect, ui_gap(scene), ui_gap(scene)),
        (struct text_style){font_for(FONT_BOLD), scene_units(scene, 4.6), theme->ink, ALIGN_CENTER},
        words);
}

static void draw_buttons(const struct stand *stand, struct scene *scene, struct rect area)
{
    bool is_waiting = stand->turn == TURN_SEEN;
    struct control controls[2];
    int32_t count = 0;
    if (scene->context.way_out)
        controls[count++] = (struct control){
            .label = tr("BACK"), .action = ACTION_BACK, .disabled = stand->slot.is_spinning};
    if (asks_for_pin(stand))
        controls[count++] =
            (struct control){.id = "staff", .label = tr("STAFF"), .disabled = !is_waiting};
    bool is_row = area.w > area.h * 5;
    if (is_row)
        area = rect_centered(area, area.w * count / 2, area.h);
    for (int32_t i = 0; i < count; i++) {
        controls[i].rect = (is_row ? layout_column : layout_row)(area, count, ui_gap(scene), i);
        if (controls[i].action == ACTION_BACK)
            ui_way_out(scene, &stand->design->livery.theme, controls[i], false);
        else
            ui_button(scene, &stand->design->livery.theme, controls[i], NULL);
    }
}

static void draw_stage(const struct stand *stand, const struct reels_snapshot *snapshot,
                       struct scene *scene, const struct stand_layout *layout)
{
    reels_view_drums(snapshot, scene, layout->reels,
                     reels_win_count(snapshot) > 0 ? snapshot->slot.outcome->wins[0].cells : 0);
    stand_view_list(stand, snapshot, scene, layout->list);
    if (stand->turn == TURN_SEEN && !stand->claim.serial &&
        scene->context.now < stand->seen_at + LOSS_TOLD_MS)
        reels_view_ribbon(scene, snapshot->theme, layout->reels, tr("No prize this time"));
}

void stand_view(const struct stand *stand, struct scene *scene)
{
    struct reels_snapshot snapshot = take_snapshot(stand, scene->context.now);
    struct stand_layout layout = lay_out(stand, scene);
    reels_draw_backdrop(scene, snapshot.livery, snapshot.theme);
    reels_draw_logo(scene, snapshot.livery, snapshot.theme, layout.logo);
    struct text_style style = {font_for(FONT_BOLD), max32(6, scene_units(scene, 3)),
                               snapshot.theme->ink, ALIGN_CENTER};
    const struct machine *machine = &stand->design->machine;
    const char *tagline = machine_word(&machine->words, machine->look.tagline);
    scene_text(scene, layout.tagline, style,
               text_shortened(scene, layout.tagline, style, tagline).text);

    bool has_won = stand->turn == TURN_SEEN && stand->claim.serial;
    millis elapsed = stand->is_fresh ? scene->context.now - stand->seen_at : CLAIM_LIVELY_MS;
    if (!has_won && !has_prizes(stand))
        stand_view_closed(stand, scene, layout.stage);
    else if (!has_won || elapsed < CLAIM_DUE_MS + CLAIM_OPENS_MS)
        draw_stage(stand, &snapshot, scene, &layout);
    if (has_won && elapsed >= CLAIM_DUE_MS)
        stand_view_claim(stand, scene, layout.stage, elapsed - CLAIM_DUE_MS);
    if (stand->slot.was_unsaved)
        slot_view_unsaved(scene, layout.stage);
    scene->flashes_lamps = has_won && elapsed < CLAIM_LIVELY_MS;
    scene->outlook = snapshot.slot.outlook;

    draw_spin(stand, scene, layout.spin);
    draw_buttons(stand, scene, layout.buttons);
    scene_control(scene, (struct control){.label = tr("NEXT TURN"),
                                          .rect = layout.spin,
                                          .action = ACTION_NEXT_TURN,
                                          .disabled = stand->turn != TURN_SEEN,
                                          .is_curtained = true});
}

void stand_preload(const struct stand *stand, struct scene *scene)
{
    struct reels_snapshot snapshot = take_snapshot(stand, scene->context.now);
    struct stand_layout layout = lay_out(stand, scene);
    for (uint16_t symbol = 0; symbol < stand->design->machine.symbol_count; symbol++) {
        snapshot.slot.poses[0] = (struct reel_pose){.symbols[POSE_REACH] = symbol};
        snapshot.slot.poses[1] =
            (struct reel_pose){.symbols[POSE_REACH] = symbol, .is_blurred = true};
        reels_view_drums(&snapshot, scene, layout.reels, 1);
    }
    if (stand->claim.serial)
        stand_view_claim(stand, scene, layout.stage, 1500);
}
