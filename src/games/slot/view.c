#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

enum { ROOMY_BUTTONS = 4 };

struct slot_layout slot_layout(const struct scene *scene, double tallest_stage)
{
    struct slot_layout layout;
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene);
    int32_t button = scene_units(scene, 12), goal = max32(18, scene_units(scene, 5.5));
    if (area.w * 10 < area.h * 11) {
        layout.buttons = cut_bottom(&area, button, gap);
        int32_t frame = max32(scaled(area.h, 0.36), area.h - scene_units(scene, tallest_stage));
        layout.logo = cut_top(&area, scaled(frame, 0.26) - gap, gap);
        layout.spin = cut_bottom(&area, max32(button, scaled(frame, 0.39) - gap), gap);
        struct rect readouts = cut_bottom(&area, scaled(frame, 0.35) - gap, gap);
        if (layout.logo.h < scene_units(scene, 17)) {
            struct rect corner = cut_right(&layout.logo, scaled(area.w, 0.4), gap);
            layout.goal = rect_centered(corner, corner.w, min32(goal, corner.h));
        } else {
            layout.goal = rect_centered(cut_bottom(&layout.logo, goal, gap / 2), area.w / 2, goal);
        }
        layout.balance = layout_column(readouts, 2, gap, 0);
        layout.win = layout_column(readouts, 2, gap, 1);
    } else {
        struct rect side = cut_right(&area, scaled(area.w, 0.26), gap * 3 / 2);
        layout.buttons = cut_bottom(&area, button, gap);
        layout.logo = cut_top(&side, scene_units(scene, 15), gap / 2);
        layout.goal = cut_top(&side, goal, gap / 2);
        layout.balance = cut_top(&side, scene_units(scene, 18), gap);
        layout.win = cut_top(&side, scene_units(scene, 18), gap * 3 / 2);
        layout.spin = side;
    }
    layout.stage = area;
    return layout;
}

struct rect slot_cell(struct rect window, int32_t height, const struct reel_pose *pose, int32_t row)
{
    return rect_offset(rect_centered(window, window.w, height), 0,
                       row * height + scaled(height, pose->offset));
}

static bool takes_coins(const struct slot_snapshot *snapshot)
{
    return snapshot->price.text[0] != '\0';
}

/* The big button is always the way on. With no money, that is a credit, or else a new game. */
static void draw_big_button(struct scene *scene, const struct theme *theme, struct rect rect,
                            const struct slot_snapshot *snapshot)
{
    struct control big = {.rect = rect,
                          .action = ACTION_SPIN,
                          .disabled = !snapshot->can_spin,
                          .primary = true,
                          .holds_scan = snapshot->is_spinning,
                          .is_in_demo = true};
    int64_t owed = snapshot->round.left;
    bool is_over =
        snapshot->card == CARD_GAME_OVER || (snapshot->is_broke && !takes_coins(snapshot));
    big.label = snapshot->is_spinning ? tr("STOP")
                : owed > 0            ? tr("FREE SPIN")
                : is_over             ? tr("PLAY AGAIN")
                                      : tr("SPIN");
    char note[TEXT_SIZE];
    TEXT_FORMAT(note, snapshot->can_spin ? "%s" : tr("NEEDS %s"),
                shown_money(snapshot->stake).text);
    if (owed > 0)
        TEXT_FORMAT(note, tr_count("%s LEFT", "%s LEFT", owed), shown_count(owed).text);
    if (snapshot->is_broke) {
        TEXT_COPY(note, snapshot->price.text);
        big.action = takes_coins(snapshot) ? ACTION_SPIN : ACTION_NEW_GAME;
        big.disabled = !snapshot->can_restart;
        big.starts_game = big.guarded = true;
        big.spends_credit = takes_coins(snapshot);
    }
    ui_button(scene, theme, big, snapshot->is_spinning || !note[0] ? NULL : note);
}

/* Where the big button has become New Game, this is Spin, which waits for it. */
static struct control second_button(const struct slot_snapshot *snapshot, char label[TEXT_SIZE])
{
    if (snapshot->is_broke && !takes_coins(snapshot))
        return (struct control){.label = tr("SPIN"), .action = ACTION_SPIN, .disabled = true};
    if (snapshot->can_finish)
        return (struct control){
            .id = "finish", .label = tr("FINISH"), .disabled = snapshot->is_spinning};
    bool adds = snapshot->tops_up && !snapshot->is_broke;
    text_format(label, TEXT_SIZE, tr("ADD %s"), shown_money(snapshot->start_balance).text);
    return (struct control){.label = adds ? label : tr("NEW GAME"),
                            .action = ACTION_NEW_GAME,
                            .disabled = !snapshot->can_restart,
                            .guarded = snapshot->is_broke,
                            .spends_credit = adds || snapshot->is_broke};
}

/* In a crowded row, Back and the rules are icons, which leaves the rest their words. */
static void draw_buttons(struct scene *scene, const struct theme *theme, struct rect row,
                         struct control *controls, size_t count)
{
    bool is_crowded = count > ROOMY_BUTTONS, is_packed = count > ROOMY_BUTTONS + 1;
    int32_t side = scene_units(scene, is_packed ? 10 : 12);
    int32_t gap = is_packed ? scene_units(scene, 1) : ui_gap(scene);
    bool has_way_out = scene->context.way_out != WAY_OUT_NONE;
    bool has_arrow = has_way_out && (is_crowded || scene->context.way_out != WAY_OUT_LOBBY);
    bool has_mark = is_crowded && controls[count - 1].action == ACTION_RULES;
    if (has_arrow)
        controls[0].rect = cut_left(&row, side, gap);
    if (has_mark)
        controls[count - 1].rect = cut_right(&row, side, gap);
    for (size_t i = 0; i < count; i++) {
        bool is_mark = i == count - 1 && has_mark;
        if (!is_mark && (i > 0 || !has_arrow))
            controls[i].rect = layout_column(row, (int32_t)count - has_arrow - has_mark, gap,
                                             (int32_t)i - has_arrow);
        if (i == 0 && has_way_out)
            ui_way_out(scene, theme, controls[i], has_arrow);
        else if (is_mark)
            ui_icon_button(scene, theme, controls[i], ICON_INFO);
        else
            ui_button(scene, theme, controls[i], NULL);
    }
}

void slot_view_controls(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                        const struct control *extras, size_t extra_count)
{
    /* Running short moves the focus to the cure, and the cure moves it back to Spin. */
    char page[32];
    TEXT_FORMAT(page, "%s %d",
                snapshot->can_spin   ? "playing"
                : snapshot->is_broke ? "broke"
                                     : "short",
                (int)snapshot->card);
    scene_page(scene, page);
    goal_view(scene, theme, layout->goal, &snapshot->goal);
    ui_readout(scene, layout->balance, theme, tr("BALANCE"), shown_money(snapshot->balance).text,
               theme->ink);
    bool sums_up = snapshot->round.played > 0;
    ui_readout(scene, layout->win, theme, sums_up ? tr("TOTAL WIN") : tr("WIN"),
               shown_money(sums_up ? snapshot->round.won : snapshot->win).text,
               snapshot->tier > TIER_NONE || sums_up ? theme->highlight : theme->faint_ink);
    ui_round_outline(scene, layout->win, scene_units(scene, 2.2), scene_units(scene, 0.5),
                     color_fade(theme->accent, slot_shine(snapshot)));
    draw_big_button(scene, theme, layout->spin, snapshot);

    struct control row[SLOT_MAX_EXTRAS + 2];
    size_t count = 0;
    if (scene->context.way_out)
        row[count++] = (struct control){.label = tr("BACK")};
    char label[TEXT_SIZE];
    row[count++] = second_button(snapshot, label);
    for (size_t i = 0; i < extra_count; i++)
        row[count++] = extras[i];
    draw_buttons(scene, theme, layout->buttons, row, count);
    /* Scripts look for New Game, even while Finish has its place. */
    if (snapshot->can_finish)
        scene_control(scene,
                      (struct control){.label = tr("NEW GAME"),
                                       .rect = row[scene->context.way_out != WAY_OUT_NONE].rect,
                                       .action = ACTION_NEW_GAME,
                                       .disabled = true,
                                       .is_curtained = true});
}

void slot_view_preload(struct scene *scene, const struct theme *theme,
                       const struct slot_layout *layout, struct slot_snapshot snapshot,
                       const struct control *extras, size_t extra_count)
{
    snapshot.can_spin = snapshot.has_result = true;
    snapshot.tier = TIER_SMALL;
    snapshot.since_result = NEVER / 2;
    for (int look = 0; look < 4; look++) {
        TEXT_COPY(scene->context.pressed, look % 2 ? action_name(ACTION_SPIN) : "");
        snapshot.is_spinning = look / 2;
        snapshot.can_restart = !snapshot.is_spinning;
        struct control others[SLOT_MAX_EXTRAS];
        for (size_t i = 0; i < extra_count; i++) {
            others[i] = extras[i];
            others[i].disabled = snapshot.is_spinning;
        }
        TEXT_COPY(scene->context.focus, action_name(look % 2 ? ACTION_SPIN : ACTION_NEW_GAME));
        slot_view_controls(scene, theme, layout, &snapshot, others, extra_count);
    }
    for (money digit = 0; digit < 10; digit++)
        for (money lead = 10; lead <= 100000; lead *= 100)
            ui_readout(scene, layout->win, theme, "", shown_money(lead + digit).text, WHITE);
    for (millis moment = 1500; moment < 1900; moment += 100)
        ui_confetti(scene, layout->stage, 150, moment, 3400);

    /* Rasterising a screenful while the reels turn would make them stutter. */
    ui_rays(scene, scene_bounds(scene), WHITE);

    struct ending any = {.unit = UNIT_MONEY,
                         .score.points = snapshot.goal.score,
                         .caption = snapshot.goal.caption,
                         .place = 1,
                         .shown_at = NEVER,
                         .awaits_initials = true};
    snapshot.ending = snapshot.ending ? snapshot.ending : &any;
    snapshot.card = CARD_GAME_OVER;
    snapshot.is_spinning = false;
    slot_view_controls(scene, theme, layout, &snapshot, extras, extra_count);
    for (snapshot.dialog = DIALOG_NONE; snapshot.dialog <= DIALOG_SCORES; snapshot.dialog++)
        slot_view_overlays(scene, theme, layout, &snapshot, NULL);
    /* Once it is signed, the card has no button, and is laid out anew. */
    any = *snapshot.ending;
    any.awaits_initials = false;
    ending_view(&any, scene, theme, layout->stage, false);
}
