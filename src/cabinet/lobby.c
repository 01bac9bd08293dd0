#include "lobby.h"

#include "tile.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

/* Below this many pixels, more than a square of tiles would be too small to read. */
enum {
    ROOMY_SHORT_SIDE = 400,
    ROW_OF_TILES = 3,
    SQUARE_OF_TILES = 4,
    MOST_TILES = 2 * ROW_OF_TILES
};

/* The games are shared out evenly, so that the last page is never a lone tile. */
static struct lobby_page page_numbered(const struct lobby *lobby, size_t number)
{
    struct size screen = *lobby->host->screen;
    size_t games = lobby->shelf->count;
    size_t most = min32(screen.w, screen.h) >= ROOMY_SHORT_SIDE ? MOST_TILES : SQUARE_OF_TILES;
    size_t pages = games > most ? (games + most - 1) / most : 1;
    number %= pages;
    size_t least = games / pages, fuller = games % pages;
    return (struct lobby_page){number, pages, number * least + (number < fuller ? number : fuller),
                               least + (number < fuller)};
}

struct lobby_page lobby_page(const struct lobby *lobby)
{
    struct lobby_page page = page_numbered(lobby, 0);
    while (lobby->shown >= page.first + page.count && page.number + 1 < page.page_count)
        page = page_numbered(lobby, page.number + 1);
    return page;
}

void lobby_turn_to(struct lobby *lobby, size_t game)
{
    lobby->shown = game;
    lobby->came_from_next = false;
}

static void turn(struct lobby *lobby, bool is_forward)
{
    struct lobby_page page = lobby_page(lobby);
    lobby_turn_to(lobby,
                  page_numbered(lobby, page.number + (is_forward ? 1 : page.page_count - 1)).first);
}

/* Up to three stand in one line along the screen; more, in two. Every page's tiles are one size. */
static struct rect tile_rect(const struct scene *scene, struct rect area, int32_t most,
                             int32_t count, int32_t index)
{
    int32_t gap = scene_units(scene, 3);
    int32_t lines = most > ROW_OF_TILES ? 2 : 1, along = (most + lines - 1) / lines;
    int32_t columns = scene_is_portrait(scene) ? lines : along,
            rows = scene_is_portrait(scene) ? along : lines;
    int32_t row = index / columns;
    struct rect tile =
        layout_column(layout_row(area, rows, gap, row), columns, gap, index % columns);
    /* What is short of a whole row, or of a whole page, is centred. */
    int32_t missing_columns = columns - min32(columns, count - row * columns);
    int32_t missing_rows = rows - (count + columns - 1) / columns;
    return rect_offset(tile, missing_columns * (tile.w + gap) / 2,
                       missing_rows * (tile.h + gap) / 2);
}

static void draw_dots(struct scene *scene, const struct theme *theme, struct rect rect,
                      struct lobby_page page)
{
    int32_t count = (int32_t)page.page_count;
    int32_t pitch = min32(rect.w / count, max32(8, scene_units(scene, 4)));
    int32_t side = max32(4, pitch / 2);
    rect = rect_centered(rect, pitch * count, side);
    for (int32_t i = 0; i < count; i++)
        ui_icon(scene, rect_centered(layout_column(rect, count, 0, i), side, side), ICON_DISC,
                (size_t)i == page.number ? theme->highlight : color_fade(theme->faint_ink, 0.35));
}

/* The arrows flank the title, or on a tall screen the dots, where a hand can reach them. */
static void draw_pager(struct scene *scene, const struct theme *theme, struct rect *header,
                       struct rect *area, struct lobby_page page)
{
    int32_t gap = scene_units(scene, 3), height = scene_units(scene, 12),
            width = scene_units(scene, 20);
    struct rect dots = scene_is_portrait(scene)
                           ? cut_bottom(area, height, gap)
                           : cut_bottom(area, scene_units(scene, 2), gap * 2 / 3);
    struct rect *row = scene_is_portrait(scene) ? &dots : header;
    ui_icon_button(scene, theme,
                   (struct control){.id = "previous-page",
                                    .label = tr("PREVIOUS"),
                                    .rect = rect_centered(cut_left(row, width, gap), width, height),
                                    .value = -1},
                   ICON_LEFT);
    ui_icon_button(
        scene, theme,
        (struct control){.id = "next-page",
                         .label = tr("NEXT"),
                         .rect = rect_centered(cut_right(row, width, gap), width, height),
                         .value = 1},
        ICON_RIGHT);
    draw_dots(scene, theme, dots, page);
}

static void draw_heading(struct scene *scene, const struct brand *brand, struct rect header)
{
    const char *invitation = tr("CHOOSE A GAME");
    if (!brand_has_name(brand)) {
        ui_logo(scene, header, &brand->theme, NULL, invitation);
        return;
    }
    int32_t cap = max32(6, scene_units(scene, 2.3));
    scene_text(scene, cut_bottom(&header, cap * 7 / 4 + 1, scene_units(scene, 0.8)),
               (struct text_style){font_for(FONT_BOLD), cap, brand->theme.faint_ink, ALIGN_CENTER},
               invitation);
    ui_logo(scene, header, &brand->theme, brand->logo, brand->title);
}

static void view(const void *self, struct scene *scene)
{
    const struct lobby *lobby = self;
    struct lobby_page page = lobby_page(lobby);
    const struct brand *brand = lobby->shelf->brand;
    ui_backdrop(scene, &brand->theme);
    struct rect area = ui_content(scene), bar = options_cut_bar(lobby->options, scene, &area);
    /* Two rows of tiles have little height to spare. */
    int32_t count = (int32_t)page.count, most = (int32_t)page_numbered(lobby, 0).count;
    double share = (scene_is_portrait(scene) ? 0.1 : 0.14) * (!brand_has_name(brand) ? 1
                                                              : most > ROW_OF_TILES  ? 1.25
                                                                                     : 1.5);
    struct rect header =
        cut_top(&area, scaled(area.h, share), scene_units(scene, brand_has_name(brand) ? 2 : 3));
    if (page.page_count > 1)
        draw_pager(scene, &brand->theme, &header, &area, page);
    draw_heading(scene, brand, header);
    for (int32_t i = 0; i < count; i++)
        tile_view(scene, &lobby->shelf->games[page.first + (size_t)i],
                  (struct control){.rect = tile_rect(scene, area, most, count, i),
                                   .primary = i == (lobby->came_from_next ? count - 1 : 0)});
    options_view_bar(lobby->options, scene, bar);
}

void lobby_preload(const struct lobby *lobby, struct scene *scene)
{
    struct lobby_page page = lobby_page(lobby);
    for (size_t i = page.first; i < page.first + page.count; i++) {
        TEXT_COPY(scene->context.focus, lobby->shelf->games[i].host.game->name);
        view(lobby, scene);
    }
    struct lobby next = *lobby;
    turn(&next, true);
    if (page.page_count > 1)
        view(&next, scene);
}

static void activate(void *self, const struct control *control, millis now)
{
    struct lobby *lobby = self;
    if (options_activate_bar(lobby->options, control, now))
        return;
    if (control->value)
        turn(lobby, control->value > 0);
    else
        lobby->choose(lobby->host, control->id, now);
}

/* The stick, pushed past a page's edge, goes on to the next. */
static void press(void *self, enum action action, millis now)
{
    (void)now;
    struct lobby *lobby = self;
    if ((action != ACTION_LEFT && action != ACTION_RIGHT) || lobby_page(lobby).page_count == 1)
        return;
    bool is_forward = (action == ACTION_RIGHT) != language_is_right_to_left();
    turn(lobby, is_forward);
    lobby->came_from_next = !is_forward;
}

const struct screen_type lobby_screen = {
    .name = LOBBY_NAME, .is_menu = true, .activate = activate, .press = press, .view = view};
