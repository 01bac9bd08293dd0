/* How many of each prize are left, and changing that. */
#include "page.h"

#include <kioskade/base/log.h>
#include <kioskade/kit/gifts.h>

#include <sys/param.h>

struct counting {
    size_t first, gift;
    bool is_editing;
    int64_t left; /* until it is saved */
};

static struct stockroom room_of(const struct service *service)
{
    return stockroom_of(&service->parts.shelf->games[service->stand].host);
}

static void save(struct service *service, struct stock *stock)
{
    const struct counting *counting = service->state;
    struct stockroom room = room_of(service);
    struct change change = {0};
    stock_set_left(&stock->items[counting->gift], counting->left);
    stock_save(stock, &room, &change);
    if (!change_is_empty(&change))
        log_info("service menu: the stock of a prize of %s was changed", room.id);
    service_submit(service, &change);
}

static void edit(struct service *service, struct stock *stock, const struct control *control)
{
    struct counting *counting = service->state;
    int64_t from = counting->left == UNLIMITED ? 0 : counting->left;
    counting->is_editing = control->action != ACTION_BACK && !text_equal(control->id, "save");
    if (text_equal(control->id, "save"))
        save(service, stock);
    else if (text_equal(control->id, "full"))
        counting->left = stock->items[counting->gift].gift.stock;
    else if (text_equal(control->id, "none"))
        counting->left = 0;
    else
        counting->left = MAX(0, MIN(from + control->value, GIFT_MOST_STOCK));
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct counting *counting = service->state;
    struct stockroom room = room_of(service);
    struct stock stock;
    stock_load(&stock, &room);
    if (counting->is_editing) {
        edit(service, &stock, control);
    } else if (control->action == ACTION_BACK) {
        service_show(service, &prizes_page, NULL, now);
    } else if (tiles_are_turned_by(control)) {
        counting->first = (size_t)control->value;
    } else {
        counting->is_editing = true;
        counting->gift = (size_t)control->value;
        counting->left = stock_left(&stock.items[counting->gift]);
    }
    return true;
}

static void draw_item(const struct service *service, struct scene *scene, struct rect rect,
                      const struct stock *stock, size_t gift)
{
    const struct stock_item *item = &stock->items[gift];
    struct control tile = {.label = service_gift_name(service, item->gift.name),
                           .rect = rect,
                           .value = (int32_t)gift,
                           .opens_focused = true};
    TEXT_FORMAT(tile.id, "prize-%zu", gift + 1);
    char note[TEXT_SIZE];
    struct figure won = shown_count(item->given - item->put_back),
                  left = shown_count(stock_left(item));
    if (stock_left_today(item) < stock_left(item) && stock_left(item) != UNLIMITED)
        TEXT_FORMAT(note, tr("%s won, %s left, %s today"), won.text, left.text,
                    shown_count(stock_left_today(item)).text);
    else if (stock_left_today(item) < stock_left(item))
        TEXT_FORMAT(note, tr("%s won, %s left today"), won.text,
                    shown_count(stock_left_today(item)).text);
    else if (stock_left(item) == UNLIMITED)
        TEXT_FORMAT(note, tr("%s won, no limit"), won.text);
    else
        TEXT_FORMAT(note, tr("%s won, %s left"), won.text, left.text);
    ui_entry(scene, &cabinet_theme, tile, note, stock_left_today(item) > 0 ? GOOD_INK : BAD_INK,
             false);
}

static void draw_editor(const struct service *service, struct scene *scene, const struct gift *gift,
                        int64_t left)
{
    const struct theme *theme = &cabinet_theme;
    struct rect area = ui_dialog(scene, theme, "count",
                                 (struct size){scene_units(scene, 110), scene_units(scene, 90)},
                                 tr("How many are left?"));
    const struct control rows[][4] = {
        {CONTROL_CANCEL, {.id = "save", .label = tr("SAVE"), .primary = true}},
        {{.id = "none", .label = tr("NONE")},
         {.id = "full", .label = gift->stock == UNLIMITED ? tr("NO LIMIT") : tr("FULL")}},
        {{.id = "minus-10", .label = "−10", .value = -10},
         {.id = "minus-1", .label = "−1", .value = -1},
         {.id = "plus-1", .label = "+1", .value = 1},
         {.id = "plus-10", .label = "+10", .value = 10}}};
    for (size_t row = 0; row < COUNT_OF(rows); row++)
        ui_button_row(scene, theme, cut_bottom(&area, scene_units(scene, 12), ui_gap(scene)),
                      rows[row], rows[row][2].label ? 4 : 2);
    struct text_style style = page_text(scene, theme->faint_ink, ALIGN_CENTER);
    struct rect line = cut_top(&area, scene_units(scene, 9), 0);
    scene_text(scene, line, style,
               text_shortened(scene, line, style, service_gift_name(service, gift->name)).text);
    scene_text(scene, area, ui_heading(theme, scene_units(scene, 9), theme->accent),
               left == UNLIMITED ? tr("No limit") : shown_count(left).text);
}

static void view(const struct service *service, struct scene *scene)
{
    const struct counting *counting = service->state;
    struct stockroom room = room_of(service);
    struct stock stock;
    stock_load(&stock, &room);
    struct rect area =
        page_frame(service, scene, tr("Choose a prize to change how many are left."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct tiles tiles = page_tiles(scene, area, stock.offered, counting->first);
    for (size_t gift = tiles.first; gift < tiles.end; gift++)
        draw_item(service, scene, tiles_cell(scene, &tiles, gift), &stock, gift);
    if (counting->is_editing)
        draw_editor(service, scene, &stock.items[counting->gift].gift, counting->left);
}

const struct page stock_page = {.name = "stock",
                                .title = TR_LATER("STOCK"),
                                .state_size = sizeof(struct counting),
                                .activate = activate,
                                .view = view};
