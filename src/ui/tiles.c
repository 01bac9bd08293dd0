#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

static struct size fit(struct rect area, struct size least, int32_t gap)
{
    return (struct size){max32(1, (area.w + gap) / (least.w + gap)),
                         max32(1, (area.h + gap) / (least.h + gap))};
}

static void draw_arrows(struct scene *scene, const struct theme *theme, struct rect row,
                        int32_t leaf, int32_t leaves, int32_t each)
{
    int32_t gap = ui_gap(scene);
    row = rect_centered(row, min32(row.w, scene_units(scene, 80)), row.h);
    ui_icon_button(scene, theme,
                   (struct control){.id = "previous",
                                    .label = tr("PREVIOUS"),
                                    .rect = layout_column(row, 3, gap, 0),
                                    .value = (leaf + leaves - 1) % leaves * each},
                   ICON_LEFT);
    ui_icon_button(scene, theme,
                   (struct control){.id = "next",
                                    .label = tr("NEXT"),
                                    .rect = layout_column(row, 3, gap, 2),
                                    .value = (leaf + 1) % leaves * each},
                   ICON_RIGHT);
    char place[32];
    TEXT_FORMAT(place, "%d/%d", leaf + 1, leaves);
    scene_text(scene, layout_column(row, 3, gap, 1),
               ui_body(scene_units(scene, 3), theme->faint_ink, ALIGN_CENTER), place);
}

struct tiles ui_tiles(struct scene *scene, const struct theme *theme, struct rect area,
                      struct size least, size_t count, size_t first)
{
    struct size grid = fit(area, least, ui_gap(scene));
    if (count <= (size_t)grid.w * (size_t)grid.h)
        return (struct tiles){area, grid, 0, count};
    struct rect row = cut_bottom(&area, scene_units(scene, 10), ui_gap(scene));
    grid = fit(area, least, ui_gap(scene));
    int32_t each = grid.w * grid.h, leaves = ((int32_t)count + each - 1) / each;
    int32_t leaf = min32((int32_t)first / each, leaves - 1);
    draw_arrows(scene, theme, row, leaf, leaves, each);
    return (struct tiles){area, grid, (size_t)leaf * (size_t)each,
                          (size_t)min32((leaf + 1) * each, (int32_t)count)};
}

struct rect tiles_cell(const struct scene *scene, const struct tiles *tiles, size_t index)
{
    return layout_cell(tiles->area, tiles->grid, ui_gap(scene), (int32_t)(index - tiles->first));
}

bool tiles_are_turned_by(const struct control *control)
{
    return text_equal(control->id, "previous") || text_equal(control->id, "next");
}
