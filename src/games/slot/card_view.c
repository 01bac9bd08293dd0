/* Whatever a slot machine's player must be told or asked. */
#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

/* An offer that the player is free to ignore, so that it interrupts nobody. */
static void draw_offer_to_sign(struct scene *scene, const struct theme *theme, struct rect rect,
                               const struct slot_snapshot *snapshot)
{
    ending_offer_to_sign(scene, theme,
                         (struct control){.id = "sign",
                                          .label = tr("SIGN IT"),
                                          .rect = rect,
                                          .opens_focused = snapshot->is_broke,
                                          .guarded = snapshot->is_broke});
}

static void draw_game_over(struct scene *scene, const struct theme *theme, struct rect stage,
                           const struct slot_snapshot *snapshot)
{
    bool may_sign = snapshot->ending->awaits_initials;
    struct rect row = ending_view(snapshot->ending, scene, theme, stage, may_sign);
    if (may_sign)
        draw_offer_to_sign(scene, theme, rect_centered(row, row.w / 2, row.h), snapshot);
}

static void draw_game_waiting(struct scene *scene, const struct theme *theme, struct rect stage,
                              const struct slot_snapshot *snapshot)
{
    struct figure balance = shown_money(snapshot->balance);
    struct rect row = ui_card(scene, theme, stage,
                              (struct card_words){tr("YOUR GAME?"), tr("IT WAS LEFT WITH"),
                                                  balance.text, .has_buttons = true});
    bool is_paid = snapshot->price.text[0];
    ui_button(scene, theme,
              (struct control){.id = "fresh",
                               .label = tr("START FRESH"),
                               .rect = layout_column(row, 2, ui_gap(scene), 0),
                               .spends_credit = is_paid},
              is_paid ? snapshot->price.text : NULL);
    ui_button(scene, theme,
              (struct control){.id = "resume",
                               .label = tr("RESUME"),
                               .rect = layout_column(row, 2, ui_gap(scene), 1),
                               .opens_focused = true},
              NULL);
}

static void draw_scores(struct scene *scene, const struct theme *theme,
                        const struct slot_snapshot *snapshot)
{
    struct rect area =
        ui_dialog(scene, theme, "scores",
                  (struct size){scene_units(scene, 156), scene_units(scene, 120)}, tr("Top ten"));
    struct rect done = cut_bottom(&area, scene_units(scene, 13), ui_gap(scene));
    scores_view(scene, theme, area, snapshot->scores, snapshot->ending->place);
    ui_button(scene, theme,
              (struct control){.label = tr("OK"),
                               .rect = rect_centered(done, done.w / 2, done.h),
                               .action = ACTION_BACK,
                               .primary = true},
              NULL);
}

void slot_view_unsaved(struct scene *scene, struct rect stage)
{
    struct rect band = rect_centered(stage, stage.w, scene_units(scene, 14));
    ui_round_fill(scene, band, scene_units(scene, 2), RGB(0xb3203a));
    scene_text(
        scene, rect_inset(band, ui_gap(scene), 0),
        (struct text_style){font_for(FONT_BOLD), scene_units(scene, 3.4), WHITE, ALIGN_CENTER},
        tr("That could not be saved, so it did not count."));
}

static void ask_to_restart(struct scene *scene, const struct theme *theme,
                           const struct slot_snapshot *snapshot)
{
    bool is_paid = snapshot->price.text[0];
    char detail[TEXT_SIZE];
    TEXT_FORMAT(detail,
                is_paid ? tr("You have %s.\nA new game takes a credit and starts with %s.")
                        : tr("You have %s.\nA new game starts with %s."),
                shown_money(snapshot->balance).text, shown_money(snapshot->start_balance).text);
    ui_question(scene, theme, tr("Start again?"), detail, tr("KEEP PLAYING"),
                (struct control){
                    .label = tr("NEW GAME"), .action = ACTION_NEW_GAME, .spends_credit = is_paid});
}

static void ask_to_finish(struct scene *scene, const struct theme *theme,
                          const struct slot_snapshot *snapshot)
{
    char detail[TEXT_SIZE];
    TEXT_FORMAT(detail, tr("Your score is %s.\nThe %s that you have is given up."),
                shown_money(snapshot->goal.score).text, shown_money(snapshot->balance).text);
    ui_question(scene, theme, tr("Finish this game?"), detail, tr("KEEP PLAYING"),
                (struct control){.id = "finish", .label = tr("FINISH")});
}

void slot_view_overlays(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                        const struct winners *winners)
{
    scene->outlook = snapshot->outlook;
    if (snapshot->card == CARD_GAME_OVER)
        draw_game_over(scene, theme, layout->stage, snapshot);
    else if (snapshot->card == CARD_GAME_WAITING)
        draw_game_waiting(scene, theme, layout->stage, snapshot);
    else if (snapshot->ending && snapshot->ending->awaits_initials)
        draw_offer_to_sign(scene, theme, layout->win, snapshot);
    else
        slot_view_celebration(scene, theme, layout, snapshot, winners);
    if (snapshot->was_unsaved)
        slot_view_unsaved(scene, layout->stage);
    if (snapshot->dialog == DIALOG_SIGNING)
        signing_view(snapshot->ending, scene, theme);
    else if (snapshot->dialog == DIALOG_SCORES)
        draw_scores(scene, theme, snapshot);
    else if (snapshot->dialog == DIALOG_RESTART)
        ask_to_restart(scene, theme, snapshot);
    else if (snapshot->dialog == DIALOG_FINISH)
        ask_to_finish(scene, theme, snapshot);
}
