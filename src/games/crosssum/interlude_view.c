#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &crosssum_theme;

/* A heading, something large, a line of words and a row of buttons. */
struct interlude {
    struct rect heading, centre, words, buttons;
};

static struct interlude begin(struct scene *scene, const char *page)
{
    scene_page(scene, page);
    ui_backdrop(scene, theme);
    struct rect content = ui_content(scene);
    struct rect area = rect_centered(content, min32(content.w, scene_units(scene, 130)),
                                     min32(scaled(content.h, 0.92), scene_units(scene, 125)));
    struct interlude layout;
    layout.buttons = cut_bottom(&area, scene_units(scene, 15), ui_gap(scene) * 2);
    layout.heading = cut_top(&area, scaled(area.h, 0.27), 0);
    layout.words = cut_bottom(&area, scaled(area.h, 0.3), 0);
    layout.centre = area;
    int32_t line = scene_units(scene, 0.3);
    scene_fill(scene, rect_centered(cut_top(&area, line, 0), area.w / 3, line), theme->edge);
    return layout;
}

void crosssum_view_announcement(const struct crosssum_snapshot *shown, struct scene *scene)
{
    const struct crosssum *game = &shown->game;
    struct interlude layout = begin(scene, "announcement");
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("Stage %d"), (int)game->stage);
    scene_text(scene, layout.heading, ui_heading(theme, scene_units(scene, 8), theme->ink), text);

    struct math sample = shown->card.sample;
    if (game->twist == TWIST_LARGER_GRID)
        TEXT_FORMAT(sample.text, tr("%d by %d"), (int)game->grid.size, (int)game->grid.size);
    double arrival = scene_ease(scene, scene->context.now - shown->phase_at, 450);
    struct rect title = sample.text[0] ? layout.centre : rect_union(layout.centre, layout.words);
    scene_text(scene, rect_offset(title, 0, scaled(scene_units(scene, 5), 1 - arrival)),
               ui_heading(theme, scene_units(scene, 10), color_fade(theme->accent, arrival)),
               tr(shown->card.title));
    color ink = color_fade(theme->ink, arrival);
    if (game->twist == TWIST_LARGER_GRID)
        scene_text(scene, layout.words, ui_heading(theme, scene_units(scene, 7), ink), sample.text);
    else
        crosssum_draw_math(scene, layout.words, scene_units(scene, 7), ink, ALIGN_CENTER, &sample);
    ui_button(scene, theme,
              (struct control){
                  .label = tr("Go"),
                  .rect = rect_centered(layout.buttons, scene_units(scene, 50), layout.buttons.h),
                  .action = ACTION_START,
                  .primary = true},
              NULL);
}

void crosssum_view_pause(const struct crosssum_snapshot *shown, struct scene *scene)
{
    struct interlude layout = begin(scene, "pause");
    if (shown->phase == PHASE_QUITTING) {
        ui_question(scene, theme, tr("End this game?"),
                    shown->game.round.length ? tr("Your answers so far are kept.")
                                             : tr("It ends with the score you have now."),
                    tr("Keep playing"), (struct control){.id = "quit", .label = tr("Quit")});
        return;
    }
    crosssum_draw_logo(scene,
                       rect_inset(layout.heading, layout.heading.w / 6, layout.heading.h / 8));
    scene_text(scene, layout.centre, ui_heading(theme, scene_units(scene, 14), theme->ink),
               !shown->is_waiting ? tr("Paused")
               : shown->pupil     ? text_shortened(scene, layout.centre, ui_heading(theme, 0, 0),
                                                   shown->pupil->shown)
                                    .text
                              : tr("Your game?"));
    char text[TEXT_SIZE];
    TEXT_FORMAT(
        text, tr_count("Stage %d, with %s point.", "Stage %d, with %s points.", shown->game.score),
        (int)shown->game.stage, shown_count(shown->game.score).text);
    const struct round *round = &shown->game.round;
    if (round->length > 0)
        TEXT_FORMAT(text, tr("%d of %d done."), (int)round->done, (int)round->length);
    if (shown->was_unsaved)
        TEXT_APPEND(text, "\n%s", tr("The last move could not be saved, so it did not count."));
    scene_text(scene, layout.words, ui_body(scene_units(scene, 4), theme->faint_ink, ALIGN_CENTER),
               text);

    struct rect row = layout.buttons;
    int32_t gap = ui_gap(scene), narrow = scaled(row.w, shown->is_waiting ? 0.17 : 0.28);
    if (scene->context.way_out)
        ui_way_out(scene, theme,
                   (struct control){.label = tr("Back"), .rect = cut_left(&row, narrow, gap)},
                   false);
    struct control quit = {.id = "quit", .label = tr("Quit"), .rect = cut_right(&row, narrow, gap)};
    ui_button(scene, theme,
              (struct control){.label = tr("Resume"),
                               .rect = layout_column(row, 1 + shown->is_waiting, gap, 0),
                               .action = ACTION_PAUSE,
                               .touch_only = shown->game.is_duel && shown->is_scanning,
                               .primary = true},
              NULL);
    if (shown->is_waiting)
        crosssum_draw_start(shown, scene,
                            (struct control){.label = tr("New game"),
                                             .rect = layout_column(row, 2, gap, 1),
                                             .action = ACTION_NEW_GAME});
    ui_button(scene, theme, quit, NULL);
}

void crosssum_view_game_over(const struct crosssum_snapshot *shown, struct scene *scene)
{
    scene_page(scene, "game over");
    ui_backdrop(scene, theme);
    struct rect row = ending_view(shown->ending, scene, theme, ui_content(scene), true);
    bool may_sign = shown->ending->awaits_initials;
    int32_t gap = ui_gap(scene), part = row.w / 9;
    if (scene->context.way_out)
        ui_way_out(scene, theme,
                   (struct control){.label = tr("Back"), .rect = cut_left(&row, part * 2, gap)},
                   false);
    if (may_sign)
        ending_offer_to_sign(scene, theme,
                             (struct control){.label = tr("Sign it"),
                                              .rect = cut_left(&row, part * 5 / 2, gap),
                                              .action = ACTION_START,
                                              .opens_focused = true});
    crosssum_draw_start(shown, scene,
                        (struct control){.label = tr("Play again"),
                                         .rect = row,
                                         .action = may_sign ? ACTION_NEW_GAME : ACTION_START,
                                         .primary = true,
                                         .guarded = true});
}
