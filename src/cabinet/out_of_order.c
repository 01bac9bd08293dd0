#include "out_of_order.h"

#include <kioskade/base/money.h>
#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <json.h>

static void view(const void *self, struct scene *scene)
{
    const struct out_of_order *notice = self;
    const struct theme *theme = &cabinet_theme;
    ui_backdrop(scene, theme);
    struct rect content = ui_content(scene);
    struct rect area = rect_centered(content, min32(content.w, scene_units(scene, 140)),
                                     min32(content.h, scene_units(scene, 110)));
    int32_t gap = ui_gap(scene);
    ui_icon(scene, layout_fit(cut_top(&area, scaled(area.h, 0.22), gap), 1), ICON_WARNING,
            theme->accent);
    scene_text(scene, cut_top(&area, scene_units(scene, 15), gap),
               ui_heading(theme, scene_units(scene, 8), theme->ink), tr("OUT OF ORDER"));
    scene_text(scene, cut_bottom(&area, scene_units(scene, 17), gap),
               ui_body(scene_units(scene, 3.2), theme->faint_ink, ALIGN_CENTER), notice->advice);
    if (notice->coins > 0) {
        char text[TEXT_SIZE];
        TEXT_FORMAT(text,
                    tr_count("%s coin is counted, and waiting", "%s coins are counted, and waiting",
                             notice->coins),
                    shown_count(notice->coins).text);
        scene_text(scene, cut_bottom(&area, scene_units(scene, 7), gap),
                   ui_heading(theme, scene_units(scene, 3.4), theme->ink), text);
    }
    ui_panel(scene, area, theme);
    scene_text(scene, rect_inset(area, gap * 2, gap / 2),
               ui_body(scene_units(scene, 4.4), theme->accent, ALIGN_CENTER), tr(notice->cause));
}

static void dump(const void *self, struct json_object *game)
{
    json_object_object_add(game, "cause",
                           json_object_new_string(((const struct out_of_order *)self)->cause));
}

const struct screen_type out_of_order_screen = {.name = "out-of-order", .view = view, .dump = dump};
