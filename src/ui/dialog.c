#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

struct rect ui_dialog(struct scene *scene, const struct theme *theme, const char *page,
                      struct size size, const char *title)
{
    scene_page(scene, page);
    scene_fill(scene, scene_bounds(scene), color_fade(BLACK, 0.72));
    struct rect room = ui_content(scene);
    struct rect panel = rect_centered(room, min32(size.w, room.w), min32(size.h, room.h));
    ui_panel(scene, panel, theme);

    struct rect inside = rect_inset(panel, scene_units(scene, 4), scene_units(scene, 3.5));
    scene_text(scene, cut_top(&inside, scene_units(scene, 10), scene_units(scene, 1)),
               ui_heading(theme, scene_units(scene, 5.2), theme->ink), title);
    return inside;
}

void ui_question(struct scene *scene, const struct theme *theme, const char *title,
                 const char *detail, const char *decline, struct control accept)
{
    struct size size = {scene_units(scene, 104), scene_units(scene, 58)};
    struct rect inside = ui_dialog(scene, theme, "question", size, title);
    struct control answers[] = {{.label = decline, .action = ACTION_BACK, .primary = true}, accept};
    ui_button_row(scene, theme, cut_bottom(&inside, scene_units(scene, 14), ui_gap(scene)), answers,
                  2);
    scene_text(scene, inside, ui_body(scene_units(scene, 3.4), theme->faint_ink, ALIGN_CENTER),
               detail);
}
