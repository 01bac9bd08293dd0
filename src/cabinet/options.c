#include "options.h"
#include "aids.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <json.h>

/* The controls' values. The lobby's own are all below these. */
enum { TO_LANGUAGES = 100, TO_ACCESS, FIRST_LANGUAGE };

static void show(struct options *options, bool shows_access, millis now)
{
    options->shows_access = shows_access;
    options->hint = TR_LATER("What you choose lasts until you leave.");
    if (router_top(options->router).self != options)
        router_push(options->router, (struct screen){&options_screen, options}, now);
}

void options_open(struct options *options, millis now)
{
    show(options, options->offer.languages.count == 0, now);
}

bool options_activate_bar(struct options *options, const struct control *control, millis now)
{
    if (control->value >= FIRST_LANGUAGE)
        TEXT_COPY(options->chosen.language,
                  options->offer.languages.codes[control->value - FIRST_LANGUAGE]);
    else if (control->value >= TO_LANGUAGES)
        show(options, control->value == TO_ACCESS, now);
    return control->value >= TO_LANGUAGES;
}

static void activate(void *self, const struct control *control, millis now)
{
    struct options *options = self;
    if (control->action != ACTION_BACK && !options_activate_bar(options, control, now)) {
        aid_change(&options->chosen.access, (enum aid)control->value);
        options->hint = aids[control->value].hint;
    }
    if (control->action == ACTION_BACK || control->value >= FIRST_LANGUAGE)
        router_pop(options->router, now);
}

static void draw_language(const struct options *options, struct scene *scene, struct control tile,
                          size_t index)
{
    const char *code = options->offer.languages.codes[index];
    tile.label = language_name(code);
    tile.value = FIRST_LANGUAGE + (int32_t)index;
    TEXT_FORMAT(tile.id, "language-%s", code);
    ui_option(scene, &options->shelf->brand->theme, tile,
              text_equal(code, options->chosen.language));
}

/* The picture is for whoever cannot read the word. */
static void draw_way_in(const struct options *options, struct scene *scene, struct rect rect,
                        bool is_access)
{
    const struct theme *theme = &options->shelf->brand->theme;
    struct control way = {.label = is_access ? tr("ACCESS") : tr("LANGUAGE"),
                          .rect = rect,
                          .value = is_access ? TO_ACCESS : TO_LANGUAGES};
    TEXT_COPY(way.id, is_access ? "access-menu" : "language-menu");
    struct rect face = ui_blank_button(scene, theme, way);
    face = rect_inset(face, face.h / 5, face.h / 10);
    struct rect icon = face.w > 3 * face.h ? cut_left(&face, face.h, 0) : face;
    ui_icon(scene, layout_fit(icon, 1), is_access ? ICON_PERSON : ICON_GLOBE, theme->ink);
    if (icon.w != face.w)
        scene_text(scene, face,
                   (struct text_style){font_for(FONT_BOLD), scene_units(scene, 3), theme->ink,
                                       ALIGN_CENTER},
                   way.label);
}

struct rect options_cut_bar(const struct options *options, const struct scene *scene,
                            struct rect *area)
{
    if (options->offer.languages.count == 0 && !options->offer.has_access)
        return (struct rect){0};
    return cut_bottom(area, scene_units(scene, 10), scene_units(scene, 3));
}

void options_view_bar(const struct options *options, struct scene *scene, struct rect bar)
{
    int32_t count = (int32_t)options->offer.languages.count, gap = ui_gap(scene);
    int32_t wide = min32(scene_units(scene, 46), (bar.w - gap) / 2);
    int32_t needed = count * (scene_units(scene, 24) + gap);
    bool is_listed =
        count == 0 || needed + (options->offer.has_access ? scene_units(scene, 14) : -gap) <= bar.w;
    struct rect access = {0};
    if (options->offer.has_access)
        access = cut_right(
            &bar, !is_listed || needed + wide <= bar.w ? wide : scene_units(scene, 14), gap);
    bar.w = min32(bar.w, is_listed ? count * scene_units(scene, 32) : wide);
    if (!is_listed)
        draw_way_in(options, scene, bar, false);
    for (int32_t i = 0; is_listed && i < count; i++)
        draw_language(options, scene, (struct control){.rect = layout_column(bar, count, gap, i)},
                      (size_t)i);
    if (options->offer.has_access)
        draw_way_in(options, scene, access, true);
}

static struct rect cell_of(const struct scene *scene, struct rect area, int32_t columns,
                           int32_t count, int32_t index)
{
    struct size grid = {columns, (count + columns - 1) / columns};
    area = rect_centered(area, area.w, min32(area.h, grid.h * scene_units(scene, 24)));
    return layout_cell(area, grid, scene_units(scene, grid.h > 3 ? 1.6 : 2.2), index);
}

static void draw_languages(const struct options *options, struct scene *scene, struct rect area)
{
    int32_t count = (int32_t)options->offer.languages.count;
    int32_t columns = count > 12 && area.w > area.h ? 4 : count > 4 ? 3 : 2 - count % 2;
    for (int32_t i = 0; i < count; i++)
        draw_language(
            options, scene,
            (struct control){.rect = cell_of(scene, area, columns, count, i),
                             .is_in_grid = count > 4,
                             .opens_focused = text_equal(options->offer.languages.codes[i],
                                                         options->chosen.language)},
            (size_t)i);
}

static void draw_aids(const struct options *options, struct scene *scene, struct rect area)
{
    const struct theme *theme = &options->shelf->brand->theme;
    struct size screen = scene->context.size;
    screen.h += scene->context.headroom;
    int32_t count = screen_can_be_lowered(screen) ? AID_COUNT : AID_LOW;
    for (int32_t i = 0; i < count; i++) {
        struct wording words = aid_describe(&options->chosen.access, (enum aid)i);
        struct control entry = {.label = tr(aids[i].title),
                                .rect =
                                    cell_of(scene, area, area.h > area.w * 6 / 5 ? 1 : 2, count, i),
                                .value = i};
        TEXT_COPY(entry.id, aids[i].id);
        ui_entry(scene, theme, entry, *words.text ? words.text : tr("Off"), theme->ink,
                 *words.text && i != AID_SCAN_STEP);
    }
}

/* On a tall kiosk it takes the top half, so that every choice is within reach. */
static void draw_heading(const struct options *options, struct scene *scene, struct rect *area)
{
    const struct theme *theme = &options->shelf->brand->theme;
    int32_t gap = ui_gap(scene), title = scene_units(scene, 9);
    int32_t hint = options->shows_access ? scene_units(scene, 10) : 0;
    bool is_tall = screen_can_be_lowered(scene->context.size);
    struct rect top = cut_top(area, is_tall ? scene->context.size.h / 2 - area->y : title + hint,
                              is_tall ? 0 : gap);
    if (is_tall) {
        cut_bottom(&top, gap, 0);
        hint = hint * 3 / 2;
        title = title * 3 / 2;
        struct rect above = cut_top(&top, top.h - title - hint, 0);
        ui_icon(scene, layout_fit(rect_inset(above, above.w / 3, gap), 1),
                options->shows_access ? ICON_PERSON : ICON_GLOBE, theme->highlight);
    }
    scene_text(scene, cut_top(&top, title, 0), ui_heading(theme, scaled(title, 0.53), theme->ink),
               options->shows_access ? tr("ACCESS") : tr("LANGUAGE"));
    if (options->shows_access)
        scene_text(scene, top,
                   ui_body(scene_units(scene, is_tall ? 3.6 : 3), theme->ink, ALIGN_CENTER),
                   tr(options->hint));
}

static void view(const void *self, struct scene *scene)
{
    const struct options *options = self;
    const struct theme *theme = &options->shelf->brand->theme;
    scene_page(scene, options->shows_access ? "access" : "languages");
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    area = rect_centered(area, min32(area.w, scene_units(scene, 150)), area.h);
    int32_t gap = ui_gap(scene);
    draw_heading(options, scene, &area);
    struct rect row = cut_bottom(&area, scene_units(scene, 11), gap);
    (options->shows_access ? draw_aids : draw_languages)(options, scene, area);
    if (options->shows_access ? options->offer.languages.count > 0 : options->offer.has_access)
        draw_way_in(options, scene, cut_left(&row, row.w / 2, gap), !options->shows_access);
    ui_button(
        scene, theme,
        (struct control){.label = tr("DONE"),
                         .rect = rect_centered(row, min32(row.w, scene_units(scene, 74)), row.h),
                         .action = ACTION_BACK,
                         .primary = true},
        NULL);
}

static void dump(const void *self, struct json_object *game)
{
    const struct options *options = self;
    json_object_object_add(game, "page",
                           json_object_new_string(options->shows_access ? "access" : "languages"));
}

const struct screen_type options_screen = {
    .name = "options", .is_menu = true, .activate = activate, .view = view, .dump = dump};
