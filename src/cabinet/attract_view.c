#include "attract.h"

#include <kioskade/ui/layout.h>

#include <kioskade/base/text.h>
#include <math.h>
#include <string.h>

static struct figure invitation(const struct attract *attract, const struct scene_context *context)
{
    const struct host *host = attract->real;
    const struct coin_value *value = &host->settings->coins.value;
    bool has_buttons = context->button_labels[ACTION_SELECT][0] != '\0';
    int64_t lacking = host_coins_lacking(host);
    struct figure words;
    const char *excuse = instance_poster(attract_game(attract)).excuse;
    if (excuse && (attract->showing != SHOWING_SLIDE || attract->shelf->count == 1))
        TEXT_COPY(words.text, excuse);
    else if (host_can_start(host))
        TEXT_COPY(words.text, !has_buttons         ? tr("Touch to play")
                              : context->has_touch ? tr("Touch or press to play")
                                                   : tr("Press any button to play"));
    else if (value->amount)
        TEXT_FORMAT(words.text, tr("Insert %s to play"), coin_value_of(value, lacking).text);
    else
        TEXT_FORMAT(words.text,
                    tr_count("Insert %s coin to play", "Insert %s coins to play", lacking),
                    shown_count(lacking).text);
    return words;
}

static void draw_banner(const struct attract *attract, struct scene *scene, struct rect rect,
                        const struct theme *theme, const char *title)
{
    ui_round_fill(scene, rect, scene_units(scene, theme->flat ? 0.8 : 2.4), theme->accent);
    rect = rect_inset(rect, ui_gap(scene), scaled(rect.h, 0.06));
    if (title) {
        struct rect part = rect.w > rect.h * 5
                               ? cut_left(&rect, scaled(rect.w, 0.32), ui_gap(scene))
                               : cut_top(&rect, min32(rect.h / 2, max32(11, rect.h - 18)), 0);
        scene_text(scene, part,
                   ui_heading(&cabinet_theme, scene_units(scene, 9), theme->accent_ink), title);
    }
    scene_text(scene, rect,
               (struct text_style){font_for(FONT_BOLD), scene_units(scene, 4.4), theme->accent_ink,
                                   ALIGN_CENTER},
               invitation(attract, &scene->context).text);
}

/* As draw_demo shows it: with no focus, and no names of buttons. */
void attract_preload_demo(const struct instance *demo, struct scene *scene)
{
    const struct scene_context context = scene->context;
    scene->context.show_focus = false;
    memset(scene->context.button_labels, 0, sizeof(context.button_labels));
    screen_preload(instance_screen(demo), scene);
    scene->context = context;
}

/* The label lies over the game's row of buttons, which nobody needs in a demo. */
static void draw_demo(const struct attract *attract, struct scene *scene,
                      const struct instance *game, const struct theme *theme)
{
    const struct scene_context context = scene->context;
    scene->context.show_focus = false;
    memset(scene->context.button_labels, 0, sizeof(context.button_labels));
    instance_type(game)->screen.view(attract->demo.self, scene);
    memcpy(scene->context.button_labels, context.button_labels, sizeof(context.button_labels));
    struct rect buttons = {0};
    for (size_t i = 0; i < scene->control_count; i++) {
        const struct control *control = &scene->controls[i];
        /* Mirrored twice, it is as the view had it. */
        struct rect rect = scene_place(scene, control->rect);
        if (!control->is_in_demo && !control->is_curtained)
            buttons = rect_is_empty(buttons) ? rect : rect_union(buttons, rect);
    }
    if (rect_is_empty(buttons)) {
        struct rect content = ui_content(scene);
        buttons = cut_bottom(&content, scene_units(scene, 11), 0);
    }
    /* A single narrow button has no room for a sentence. */
    int32_t lacking = buttons.w < scene_units(scene, 40) ? scene_units(scene, 28) - buttons.h : 0;
    if (lacking > 0)
        buttons = (struct rect){buttons.x, buttons.y - lacking, buttons.w, buttons.h + lacking};
    int32_t badge = scene_units(scene, 1);
    draw_banner(attract, scene, rect_inset(buttons, -badge, -badge), theme, tr("DEMO"));
}

static void draw_scores(const struct attract *attract, struct scene *scene,
                        const struct instance *game, const struct theme *theme)
{
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene);
    draw_banner(attract, scene, cut_bottom(&area, scene_units(scene, 12), gap), theme, NULL);
    struct rect logo, emblem;
    if (scene_is_portrait(scene)) {
        logo = cut_top(&area, scaled(area.h, 0.13), 0);
        emblem = cut_top(&area, scaled(area.h, 0.28), gap);
    } else {
        emblem = cut_left(&area, scaled(area.w, 0.38), gap * 2);
        emblem = rect_centered(emblem, emblem.w, min32(emblem.h, scaled(emblem.w, 1.15)));
        logo = cut_top(&emblem, scaled(emblem.h, 0.3), gap);
    }
    instance_type(game)->draw_poster(game->self, scene, logo, emblem);
    ui_panel(scene, area, theme);
    area = rect_inset(area, gap, gap / 2);
    scene_text(scene, cut_top(&area, scene_units(scene, 9), 0),
               ui_heading(theme, scene_units(scene, 4.4), theme->highlight), tr("Top ten"));
    scores_view(scene, theme, area, &attract->scores, 0);
}

static void draw_slide(const struct attract *attract, struct scene *scene)
{
    const struct brand *brand = attract->shelf->brand;
    const struct theme *theme = &brand->theme;
    const struct picture *slide = attract_slide(attract);
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    draw_banner(attract, scene, cut_bottom(&area, scene_units(scene, 12), ui_gap(scene)), theme,
                NULL);
    if (slide) {
        ui_picture(scene, area, slide, theme->backdrop_top);
        return;
    }
    int32_t tallest = scene_units(scene, brand->logo && brand->title[0] ? 68 : 56);
    ui_logo(scene, rect_centered(area, scaled(area.w, 0.92), min32(area.h, tallest)), theme,
            brand->logo, brand->title);
}

void attract_view(const struct attract *attract, struct scene *scene)
{
    if (attract->is_dark)
        return;
    const struct instance *game = attract_game(attract);
    const struct theme *theme = instance_poster(game).theme;
    enum showing showing = attract->showing;
    if (showing == SHOWING_SLIDE)
        draw_slide(attract, scene);
    else
        (showing == SHOWING_DEMO ? draw_demo : draw_scores)(attract, scene, game, theme);
    scene->outlook += scene->page;
    scene_page(scene, figure_count(attract->act).text);
}

struct point attract_drift(const struct attract *attract, const struct scene *scene)
{
    /* Each act stands a little to one side, on a path that does not repeat. */
    int32_t reach = scene_units(scene, 1.8);
    return (struct point){scaled(reach, sin((double)attract->act * 2.4)),
                          scaled(reach, sin((double)attract->act * 1.7))};
}
