/* Who is playing, and which lesson. */
#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &crosssum_theme;

void crosssum_draw_stars(struct scene *scene, struct rect row, int32_t stars)
{
    row = layout_fit(row, MOST_STARS * 1.15);
    for (int32_t i = 0; i < MOST_STARS; i++)
        ui_icon(scene, layout_fit(layout_column(row, MOST_STARS, 0, i), 1), ICON_STAR,
                i < stars ? theme->accent : theme->edge);
}

/* Returns the room for the tiles. */
static struct rect draw_frame(struct scene *scene, const char *page, const char *title,
                              struct control other)
{
    scene_page(scene, page);
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    int32_t gap = ui_gap(scene), height = scene_units(scene, 11);
    struct rect head = cut_top(&area, height, gap), row = head;
    if (scene_is_portrait(scene))
        row = cut_bottom(&area, height, gap);
    int32_t width = scene_is_portrait(scene) ? (row.w - gap) / 2 : scaled(row.w, 0.22);
    other.rect = cut_right(&row, width, gap);
    struct control back = {
        .label = tr("Back"), .rect = cut_left(&row, width, gap), .action = ACTION_BACK};
    ui_button(scene, theme, back, NULL);
    ui_button(scene, theme, other, NULL);
    head = scene_is_portrait(scene) ? head : row;
    struct text_style style = ui_heading(theme, scene_units(scene, 6), theme->accent);
    scene_text(scene, head, style, text_shortened(scene, head, style, title).text);
    return area;
}

/* A few get large tiles, and many get as many as can be read. */
static struct tiles lay_out(struct scene *scene, struct rect area, struct size least, size_t count,
                            size_t first)
{
    int32_t gap = ui_gap(scene);
    struct size size = least;
    for (int32_t tenths = 11; tenths <= 18; tenths++) {
        struct size larger = {least.w * tenths / 10, least.h * tenths / 10};
        int32_t room = (area.w + gap) / (larger.w + gap) * ((area.h + gap) / (larger.h + gap));
        size = (size_t)room >= count ? larger : size;
    }
    struct tiles tiles = ui_tiles(scene, theme, area, size, count, first);
    int32_t spare_rows = tiles.grid.h - ((int32_t)count + tiles.grid.w - 1) / tiles.grid.w;
    tiles.area.y += max32(0, spare_rows) * (area.h + gap) / tiles.grid.h / 2;
    return tiles;
}

static void draw_name(struct scene *scene, struct rect face, double cap, const char *name)
{
    struct text_style style = ui_heading(theme, max32(6, scaled(face.h, cap)), theme->ink);
    face = rect_inset(face, scene_units(scene, 1.4), 0);
    scene_text(scene, face, style, text_shortened(scene, face, style, name).text);
}

void crosssum_view_pupils(const struct crosssum_snapshot *shown, struct scene *scene)
{
    struct rect area = draw_frame(scene, "pupils", tr("Who are you?"),
                                  (struct control){.id = "guest", .label = tr("Guest")});
    struct size least = {max32(68, scene_units(scene, 27)), scene_units(scene, 10)};
    struct tiles tiles = lay_out(scene, area, least, shown->roll.listed, shown->first_tile);
    for (size_t i = tiles.first; i < tiles.end; i++) {
        /* Whoever pressed Start twice must not become the first in the alphabet. */
        struct control tile = {.label = shown->roll.pupils[i].shown,
                               .rect = tiles_cell(scene, &tiles, i),
                               .value = (int32_t)i,
                               .opens_focused = true,
                               .is_in_grid = tiles.grid.h > 2,
                               .guarded = true};
        TEXT_FORMAT(tile.id, "pupil-%zu", i + 1);
        draw_name(scene, ui_blank_button(scene, theme, tile), 0.34, tile.label);
    }
}

void crosssum_view_lessons(const struct crosssum_snapshot *shown, struct scene *scene)
{
    struct rect area =
        draw_frame(scene, "lessons", shown->pupil ? shown->pupil->shown : tr("Choose a lesson"),
                   (struct control){.id = "no-lesson", .label = tr("No lesson")});
    struct size least = {max32(90, scene_units(scene, 36)), scene_units(scene, 18)};
    struct tiles tiles = lay_out(scene, area, least, shown->syllabus->count, shown->first_tile);
    for (size_t i = tiles.first; i < tiles.end; i++) {
        struct control tile = {.label = lesson_title(&shown->syllabus->lessons[i]),
                               .rect = tiles_cell(scene, &tiles, i),
                               .value = (int32_t)i,
                               .is_in_grid = tiles.grid.h > 2,
                               .opens_focused = i == shown->first_tile};
        TEXT_FORMAT(tile.id, "lesson-%zu", i + 1);
        struct rect face = rect_inset(ui_blank_button(scene, theme, tile), 0, tile.rect.h / 16);
        if (shown->has_stars)
            crosssum_draw_stars(scene, cut_bottom(&face, scaled(face.h, 0.32), 0), shown->stars[i]);
        draw_name(scene, face, shown->has_stars ? 0.28 : 0.2, tile.label);
    }
}
