#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

static void draw_verdict(struct scene *scene, const struct theme *theme, struct rect line,
                         struct card_words words)
{
    struct text_style style = {font_for(FONT_BOLD),
                               min32(scaled(line.h, 0.4), scene_units(scene, 4.6)), theme->ink,
                               ALIGN_CENTER};
    if (words.is_good_news) {
        line = rect_centered(line, min32(line.w, line.h * 8), min32(line.h, line.w / 6));
        ui_round_fill(scene, line, line.h / 2, color_fade(theme->accent, 0.16));
        line = rect_inset(line, line.h / 3, line.h / 12);
        style.cap = min32(style.cap, scaled(line.h, 0.45));
        int32_t cup = scaled(line.h, 0.7);
        ui_icon(scene, rect_centered(cut_left(&line, cup, cup / 4), cup, cup), ICON_CUP,
                theme->highlight);
        ui_icon(scene, rect_centered(cut_right(&line, cup, cup / 4), cup, cup), ICON_CUP,
                theme->highlight);
        style.tint = theme->highlight;
    }
    scene_text(scene, line, style, words.verdict);
}

struct rect ui_card(struct scene *scene, const struct theme *theme, struct rect area,
                    struct card_words words)
{
    int32_t radius = scene_units(scene, theme->flat ? 0.8 : 3), gap = ui_gap(scene);
    ui_sheet(scene, area, radius, color_mix(theme->panel, theme->backdrop_top, 0.7), theme->panel);
    ui_round_outline(scene, area, radius, scene_units(scene, theme->flat ? 0.25 : 0.6),
                     theme->flat ? theme->edge : theme->accent);
    area = rect_inset(area, gap * 3 / 2, gap * 3 / 2);
    area = rect_centered(area, min32(area.w, scene_units(scene, 130)),
                         min32(area.h, scene_units(scene, 104)));
    struct rect buttons = {0};
    if (words.has_buttons)
        buttons = cut_bottom(&area, max32(scene_units(scene, 11), scaled(area.h, 0.16)), gap);

    struct rect title = cut_top(&area, scaled(area.h, 0.29), 0);
    if (theme->flat)
        scene_text(scene, title, ui_heading(theme, scaled(title.h, 0.55), theme->ink), words.title);
    else
        ui_logo(scene, title, theme, NULL, words.title);
    if (words.verdict)
        draw_verdict(scene, theme, cut_bottom(&area, scaled(area.h, 0.3), gap / 2), words);
    if (words.caption)
        scene_text(scene, cut_top(&area, scaled(area.h, 0.3), 0),
                   (struct text_style){font_for(FONT_BOLD), max32(6, scene_units(scene, 3.2)),
                                       theme->faint_ink, ALIGN_CENTER},
                   words.caption);
    if (words.figure)
        scene_figure(
            scene, rect_centered(area, area.w, min32(scaled(area.h, 0.92), scene_units(scene, 26))),
            (struct text_style){font_for(theme->flat ? FONT_SERIF : FONT_BOLD), 0,
                                theme->flat ? theme->highlight : theme->ink, ALIGN_CENTER},
            words.figure);
    return buttons;
}
