#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

enum { ROOMY_BUTTONS = 4 };

struct slot_layout slot_layout(const struct scene *scene, double tallest_stage)
{
    struct slot_layout layout;
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene);
    int32_t button = scene_units(scene, 12);
    if (area.w * 5 < area.h * 6) {
        layout.buttons = cut_bottom(&area, button, gap);
        int32_t frame = max32(scaled(area.h, 0.36), area.h - scene_units(scene, tallest_stage));
        layout.logo = cut_top(&area, scaled(frame, 0.26) - gap, gap);
        layout.spin = cut_bottom(&area, max32(button, scaled(frame, 0.39) - gap), gap);
        struct rect readouts = cut_bottom(&area, scaled(frame, 0.35) - gap, gap);
        layout.balance = layout_column(readouts, 2, gap, 0);
        layout.win = layout_column(readouts, 2, gap, 1);
    } else {
        struct rect side = cut_right(&area, scaled(area.w, 0.26), gap * 3 / 2);
        layout.buttons = cut_bottom(&area, button, gap);
        layout.logo = cut_top(&side, scene_units(scene, 17), gap);
        layout.balance = cut_top(&side, scene_units(scene, 20), gap);
        layout.win = cut_top(&side, scene_units(scene, 20), gap * 3 / 2);
        layout.spin = side;
    }
    layout.stage = area;
    return layout;
}

double slot_shine(const struct slot_snapshot *snapshot)
{
    if (!snapshot->has_result || snapshot->celebration == 0)
        return 0;
    millis left = snapshot->celebration_ms - snapshot->since_result;
    double swell = left > 0 ? 0.75 + 0.25 * cos((double)left * TAU / 500) : 1;
    return swell * progress(snapshot->since_result, 150);
}

struct rect slot_cell(struct rect window, int32_t height, const struct reel_pose *pose, int32_t row)
{
    return rect_offset(rect_centered(window, window.w, height), 0,
                       row * height + scaled(height, pose->offset));
}

static void draw_spin(struct scene *scene, const struct theme *theme, struct rect rect,
                      const struct slot_snapshot *snapshot)
{
    struct control spin = {.rect = rect,
                           .action = ACTION_SPIN,
                           .disabled = !snapshot->can_spin,
                           .primary = true,
                           .is_in_demo = true};
    int64_t owed = snapshot->round.left;
    spin.label = snapshot->is_spinning ? tr("STOP") : owed > 0 ? tr("FREE SPIN") : tr("SPIN");
    char note[TEXT_SIZE];
    TEXT_FORMAT(note, snapshot->can_spin ? "%s" : tr("NEEDS %s"),
                shown_money(snapshot->stake).text);
    if (owed > 0)
        TEXT_FORMAT(note, tr_count("%s LEFT", "%s LEFT", owed), shown_count(owed).text);
    if (snapshot->is_broke && snapshot->price)
        TEXT_COPY(note, snapshot->can_restart ? tr("PRESS NEW GAME") : snapshot->price);
    ui_button(scene, theme, spin, snapshot->is_spinning ? NULL : note);
}

/* In a crowded row, Back and the rules are icons, which leaves the rest their words. */
static void draw_buttons(struct scene *scene, const struct theme *theme, struct rect row,
                         struct control *controls, size_t count)
{
    bool is_crowded = count > ROOMY_BUTTONS, is_packed = count > ROOMY_BUTTONS + 1;
    int32_t side = scene_units(scene, is_packed ? 10 : 12);
    int32_t gap = is_packed ? scene_units(scene, 1) : ui_gap(scene);
    bool has_arrow = is_crowded && controls[0].action == ACTION_BACK;
    bool has_mark = is_crowded && controls[count - 1].action == ACTION_RULES;
    if (has_arrow)
        controls[0].rect = cut_left(&row, side, gap);
    if (has_mark)
        controls[count - 1].rect = cut_right(&row, side, gap);
    for (size_t i = 0; i < count; i++) {
        if ((i == 0 && has_arrow) || (i == count - 1 && has_mark)) {
            ui_icon_button(scene, theme, controls[i], i == 0 ? ICON_LEFT : ICON_INFO);
            continue;
        }
        controls[i].rect =
            layout_column(row, (int32_t)count - has_arrow - has_mark, gap, (int32_t)i - has_arrow);
        ui_button(scene, theme, controls[i], NULL);
    }
}

void slot_view_controls(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                        const struct control *extras, size_t extra_count)
{
    /* Running short moves the focus to the cure, and the cure moves it back to Spin. */
    scene_page(scene, snapshot->can_spin      ? "playing"
                      : !snapshot->is_broke   ? "short"
                      : snapshot->can_restart ? "broke"
                                              : "no credit");
    ui_readout(scene, layout->balance, theme, tr("BALANCE"), shown_money(snapshot->balance).text,
               theme->ink);
    bool sums_up = snapshot->round.played > 0;
    ui_readout(scene, layout->win, theme, sums_up ? tr("TOTAL WIN") : tr("WIN"),
               shown_money(sums_up ? snapshot->round.won : snapshot->win).text,
               snapshot->celebration > 0 || sums_up ? theme->highlight : theme->faint_ink);
    ui_round_outline(scene, layout->win, scene_units(scene, 2.2), scene_units(scene, 0.5),
                     color_fade(theme->accent, slot_shine(snapshot)));
    draw_spin(scene, theme, layout->spin, snapshot);

    struct control row[SLOT_MAX_EXTRAS + 2];
    size_t count = 0;
    if (scene->context.has_lobby)
        row[count++] = (struct control){.label = tr("BACK"), .action = ACTION_BACK};
    row[count++] = (struct control){.label = tr("NEW GAME"),
                                    .action = ACTION_NEW_GAME,
                                    .disabled = !snapshot->can_restart,
                                    .primary = snapshot->is_broke && !snapshot->signing,
                                    .guarded = snapshot->is_broke && snapshot->price,
                                    .awaits_credit = snapshot->is_broke && !snapshot->can_restart};
    for (size_t i = 0; i < extra_count; i++)
        row[count++] = extras[i];
    draw_buttons(scene, theme, layout->buttons, row, count);
}

/* An offer that the player is free to ignore, so that it interrupts nobody. */
static void draw_offer_to_sign(struct scene *scene, const struct theme *theme, struct rect stage,
                               const struct slot_snapshot *snapshot)
{
    const struct signing *signing = snapshot->signing;
    int32_t gap = ui_gap(scene);
    struct rect band = cut_top(&stage, scene_units(scene, 12) + 2 * gap, 0);
    ui_panel(scene, band, theme);
    ui_round_outline(scene, band, scene_units(scene, 2.2), scene_units(scene, 0.5), theme->accent);
    band = rect_inset(band, gap, gap);
    ui_button(scene, theme,
              (struct control){.id = "sign",
                               .label = tr("SIGN IT"),
                               .rect = cut_right(&band, band.w / 3, gap),
                               .primary = snapshot->is_broke,
                               .guarded = snapshot->is_broke},
              NULL);
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("Your best, %s, is No. %d in the top ten!"),
                shown_money(signing->score.points).text, signing->rank + 1);
    scene_text(scene, band, ui_heading(theme, scene_units(scene, 3.6), theme->highlight), text);
}

static void draw_scores(struct scene *scene, const struct theme *theme,
                        const struct slot_snapshot *snapshot)
{
    struct rect area =
        ui_dialog(scene, theme, "scores",
                  (struct size){scene_units(scene, 156), scene_units(scene, 120)}, tr("Top ten"));
    struct rect done = cut_bottom(&area, scene_units(scene, 13), ui_gap(scene));
    scores_view(scene, theme, area, snapshot->scores, snapshot->signing->rank);
    ui_button(scene, theme,
              (struct control){.label = tr("OK"),
                               .rect = rect_centered(done, done.w / 2, done.h),
                               .action = ACTION_BACK,
                               .primary = true},
              NULL);
}

static void draw_unsaved(struct scene *scene, struct rect stage)
{
    struct rect band = rect_centered(stage, stage.w, scene_units(scene, 14));
    ui_round_fill(scene, band, scene_units(scene, 2), RGB(0xb3203a));
    scene_text(
        scene, rect_inset(band, ui_gap(scene), 0),
        (struct text_style){font_for(FONT_BOLD), scene_units(scene, 3.4), WHITE, ALIGN_CENTER},
        tr("That could not be saved, so it did not count."));
}

void slot_view_overlays(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot)
{
    static const int32_t confetti[SLOT_CELEBRATIONS] = {0, 0, 24, 70, 150};
    if (snapshot->since_result < snapshot->celebration_ms)
        ui_confetti(scene, layout->stage, confetti[snapshot->celebration], snapshot->since_result,
                    snapshot->celebration_ms);
    if (snapshot->was_unsaved)
        draw_unsaved(scene, layout->stage);
    if (snapshot->dialog == DIALOG_SIGNING)
        signing_view(snapshot->signing, scene, theme);
    else if (snapshot->dialog == DIALOG_SCORES)
        draw_scores(scene, theme, snapshot);
    else if (snapshot->signing)
        draw_offer_to_sign(scene, theme, layout->stage, snapshot);
    if (snapshot->dialog == DIALOG_RESTART) {
        char detail[TEXT_SIZE];
        TEXT_FORMAT(detail,
                    snapshot->price
                        ? tr("You have %s.\nA new game takes a credit and starts with %s.")
                        : tr("You have %s.\nA new game starts with %s."),
                    shown_money(snapshot->balance).text, shown_money(snapshot->start_balance).text);
        ui_question(scene, theme, tr("Start again?"), detail, tr("KEEP PLAYING"),
                    (struct control){.label = tr("NEW GAME"), .action = ACTION_NEW_GAME});
    }
}

void slot_view_preload(struct scene *scene, const struct theme *theme,
                       const struct slot_layout *layout, struct slot_snapshot snapshot,
                       const struct control *extras, size_t extra_count)
{
    snapshot.can_spin = snapshot.has_result = true;
    snapshot.celebration = 1;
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

    struct signing any = {.score.points = snapshot.balance};
    struct score_table none = {0};
    snapshot.signing = snapshot.signing ? snapshot.signing : &any;
    snapshot.scores = &none;
    for (snapshot.dialog = DIALOG_NONE; snapshot.dialog <= DIALOG_SCORES; snapshot.dialog++)
        slot_view_overlays(scene, theme, layout, &snapshot);
}
