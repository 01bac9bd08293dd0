#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &crosssum_theme;

bool crosssum_is_urgent(const struct crosssum *game)
{
    return game->is_timed && crosssum_time_left(game) <= LOW_TIME_MS;
}

static millis seconds_left(const struct crosssum *game)
{
    return (crosssum_time_left(game) + 999) / 1000;
}

struct rect crosssum_clock_bar(struct rect clock)
{
    cut_left(&clock, scaled(clock.h, 2.35), 0);
    cut_right(&clock, scaled(clock.h, 4.45), 0);
    return clock;
}

void crosssum_draw_clock(struct scene *scene, struct rect rect, const struct crosssum *game)
{
    int32_t h = rect.h;
    struct rect bar = crosssum_clock_bar(rect);
    struct text_style style = {font_for(FONT_SERIF), scaled(h, 0.62), theme->ink, ALIGN_RIGHT};
    if (!game->is_timed) {
        scene_text(scene, rect, ui_body(scaled(h, 0.55), theme->faint_ink, ALIGN_CENTER),
                   tr("Practice: take your time"));
        return;
    }
    char worth[32];
    if (!game->round.length) {
        /* TRANSLATORS: very short, after the points that an answer is worth. */
        scene_text(scene, cut_right(&rect, scaled(h, 1.7), h / 8),
                   ui_body(scaled(h, 0.45), theme->faint_ink, ALIGN_LEFT), tr("pts"));
        TEXT_FORMAT(worth, "+%s", shown_count(game->ms_left ? crosssum_worth(game) : 0).text);
        scene_figure(scene, cut_right(&rect, scaled(h, 2.4), h / 4), style, worth);
    }
    bool is_low = crosssum_is_urgent(game);
    style.align = ALIGN_LEFT;
    style.tint = is_low ? ALARM_RED : theme->faint_ink;
    TEXT_FORMAT(worth, "%d:%02d", (int)(seconds_left(game) / 60), (int)(seconds_left(game) % 60));
    scene_figure(scene, cut_left(&rect, scaled(h, 2.1), h / 4), style, worth);

    bar = rect_centered(bar, bar.w, max32(3, scaled(h, is_low ? 0.5 : 0.3)));
    scene_fill(scene, bar, theme->edge);
    bar.w = scaled(bar.w, progress(game->ms_left, game->ms_given));
    scene_fill(scene, bar, is_low ? ALARM_RED : theme->accent);
}

/* It beats once a second. */
void crosssum_draw_countdown(struct scene *scene, struct rect panel, struct rect grid,
                             const struct crosssum *game)
{
    double beat =
        scene->context.is_calm ? 0.5 : progress((crosssum_time_left(game) - 1) % 1000, 1000);
    int32_t radius = scene_units(scene, 0.8), line = scene_units(scene, 0.6);
    ui_round_outline(scene, rect_inset(grid, -line, -line), radius + line, line,
                     color_fade(ALARM_RED, 0.25 + 0.75 * beat));
    ui_round_fill(scene, panel, radius, color_mix(RGB(0x38060c), ALARM_RED, 0.75 * beat * beat));
    ui_round_outline(scene, panel, radius, line, ALARM_RED);
    struct text_style style = {font_for(FONT_SERIF_BOLD), 0, WHITE, ALIGN_CENTER};
    scene_figure(scene, panel, style, shown_count(seconds_left(game)).text);
    for (int64_t digit = 0; scene->is_preload && digit < 10; digit++)
        scene_figure(scene, panel, style, shown_count(digit).text);
}
