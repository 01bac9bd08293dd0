/* Buttons that show how something is set. */
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

void ui_entry(struct scene *scene, const struct theme *theme, struct control control,
              const char *note, color tint, bool is_ticked)
{
    struct rect face = rect_inset(ui_blank_button(scene, theme, control), ui_gap(scene), 1);
    face = rect_centered(face, face.w, min32(face.h, scene_units(scene, 14)));
    if (is_ticked)
        ui_icon(scene, layout_fit(cut_right(&face, min32(scaled(face.h, 0.6), face.w / 6), 0), 1),
                ICON_TICK, tint);
    struct text_style style = ui_body(scene_units(scene, 3), tint, ALIGN_LEFT);
    style.cap = max32(scene_least_cap(scene), scene_units(scene, 2.6));
    struct rect below = cut_bottom(&face, scaled(face.h, 0.46), 0);
    scene_text(scene, below, style, text_shortened(scene, below, style, note).text);
    style = (struct text_style){font_for(FONT_BOLD), scene_units(scene, 3), theme->ink, ALIGN_LEFT};
    scene_text(scene, face, style, text_shortened(scene, face, style, control.label).text);
}

void ui_option(struct scene *scene, const struct theme *theme, struct control control, bool is_on)
{
    struct rect face = ui_blank_button(scene, theme, control);
    int32_t rim = scene_units(scene, 0.5);
    if (is_on)
        ui_round_fill(scene, rect_inset(face, rim, rim),
                      min32(scene_units(scene, 4), scaled(control.rect.h, 0.2)) - rim,
                      theme->accent);
    struct text_style style = {font_for(FONT_BOLD), scene_units(scene, 3),
                               is_on ? theme->accent_ink : theme->ink, ALIGN_CENTER};
    face = rect_inset(face, 2 * rim, rim);
    scene_text(scene, face, style, text_shortened(scene, face, style, control.label).text);
}
