/* A prize machine's latest wins, newest first, to be marked as handed over. */
#include "page.h"

#include <kioskade/kit/gifts.h>

struct browsing {
    size_t first;
    int64_t asked; /* a claim's serial, or 0 */
};

int32_t service_find_stand(const struct service *service, size_t from)
{
    const struct shelf *shelf = service->parts.shelf;
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->games[(from + i) % shelf->count].host.game->gifts)
            return (int32_t)((from + i) % shelf->count);
    return -1;
}

void service_end_turn(struct service *service, const struct host *game)
{
    struct stockroom room = stockroom_of(game);
    struct change change = {0};
    turn_end(&room, &change);
    service_submit(service, &change);
}

static bool is_offered(const struct service *service)
{
    return service_find_stand(service, 0) >= 0;
}

static const struct instance *stand_of(const struct service *service)
{
    return &service->parts.shelf->games[service->stand];
}

const char *service_gift_name(const struct service *service, const char *name)
{
    const struct game *game = stand_of(service)->host.game;
    return game->type->translate ? game->type->translate(game, name) : name;
}

/* It opens on the machine that the menu was opened over. */
static void enter(struct service *service, millis now)
{
    (void)now;
    const struct router *router = service->parts.router;
    const struct shelf *shelf = service->parts.shelf;
    const struct instance *beneath = shelf_behind(shelf, router->stack[router->depth - 2].screen);
    if (service->visited != &stock_page)
        service->stand =
            (size_t)service_find_stand(service, beneath ? (size_t)(beneath - shelf->games) : 0);
}

static void settle(struct service *service, int64_t serial, enum claim_fate fate)
{
    struct stockroom room = stockroom_of(&stand_of(service)->host);
    struct change change = {0};
    claim_settle(&room, serial, fate, &change);
    service_submit(service, &change);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct browsing *browsing = service->state;
    if (browsing->asked) {
        if (control->action != ACTION_BACK)
            settle(service, browsing->asked, (enum claim_fate)control->value);
        browsing->asked = 0;
    } else if (control->action == ACTION_BACK) {
        return false;
    } else if (control->action == ACTION_NEXT_TURN) {
        service_end_turn(service, &stand_of(service)->host);
        router_pop(service->parts.router, now);
    } else if (tiles_are_turned_by(control)) {
        browsing->first = (size_t)control->value;
    } else if (text_equal(control->id, "stock")) {
        service_show(service, &stock_page, NULL, now);
    } else if (text_equal(control->id, "next-game")) {
        service->stand = (size_t)service_find_stand(service, service->stand + 1);
        browsing->first = 0;
    } else {
        browsing->asked = control->value;
    }
    return true;
}

static struct figure time_of(const struct claim *claim)
{
    /* TRANSLATORS: as for strftime. %b is the month in English, so prefer its number, %m.
       xgettext:no-c-format */
    return shown_time(tr("%b %d %H:%M"), claim->time);
}

static void draw_claim(const struct service *service, struct scene *scene, struct rect rect,
                       const struct claim *claim, bool is_latest)
{
    char label[TEXT_SIZE];
    TEXT_FORMAT(label, "%s   %s", claim->code, time_of(claim).text);
    struct control tile = {
        .label = label, .rect = rect, .value = (int32_t)claim->serial, .opens_focused = is_latest};
    TEXT_FORMAT(tile.id, "claim-%s", claim->code);
    const color tints[] = {cabinet_theme.accent, GOOD_INK, cabinet_theme.faint_ink};
    ui_entry(scene, &cabinet_theme, tile,
             claim->fate == CLAIM_PUT_BACK ? tr("Put back")
                                           : service_gift_name(service, claim->name),
             tints[claim->fate], claim->fate == CLAIM_HANDED_OVER);
}

static void ask(const struct service *service, struct scene *scene, const struct claim *claim)
{
    const struct theme *theme = &cabinet_theme;
    struct rect area =
        ui_dialog(scene, theme, "claim",
                  (struct size){scene_units(scene, 120), scene_units(scene, 66)}, claim->code);
    struct control controls[] = {
        CONTROL_CANCEL,
        {.id = "put-back", .label = tr("PUT BACK"), .value = CLAIM_PUT_BACK},
        {.id = "confirm", .label = tr("HAND OVER"), .value = CLAIM_HANDED_OVER, .primary = true}};
    if (claim->fate == CLAIM_HANDED_OVER)
        controls[1] = (struct control){.id = "undo", .label = tr("UNDO"), .value = CLAIM_WAITING};
    ui_button_row(scene, theme, cut_bottom(&area, scene_units(scene, 14), ui_gap(scene)), controls,
                  COUNT_OF(controls) - claim->fate);
    char detail[TEXT_SIZE];
    struct figure time = time_of(claim);
    if (claim->fate == CLAIM_WAITING)
        TEXT_FORMAT(detail, tr("Won %s."), time.text);
    else
        TEXT_FORMAT(detail,
                    claim->fate == CLAIM_PUT_BACK ? tr("Won %s, and put back in stock.")
                                                  : tr("Won %s, and handed over."),
                    time.text);
    scene_text(scene, cut_bottom(&area, scene_units(scene, 10), 0),
               page_text(scene, theme->faint_ink, ALIGN_CENTER), detail);
    struct text_style style = ui_heading(theme, scene_units(scene, 4), theme->accent);
    scene_text(scene, area, style,
               text_shortened(scene, area, style, service_gift_name(service, claim->name)).text);
}

static void view(const struct service *service, struct scene *scene)
{
    const struct browsing *browsing = service->state;
    struct stockroom room = stockroom_of(&stand_of(service)->host);
    struct stock stock;
    stock_load(&stock, &room);
    char hint[TEXT_SIZE];
    TEXT_FORMAT(hint,
                stock.last_claim > 0 ? tr("%s: choose a win to hand it over.")
                                     : tr("%s: nothing has been won yet."),
                instance_poster(stand_of(service)).title);
    struct rect area = page_frame(service, scene, hint);
    const struct control controls[] = {CONTROL_BACK,
                                       {.id = "stock", .label = tr("STOCK")},
                                       {.label = tr("NEXT TURN"),
                                        .action = ACTION_NEXT_TURN,
                                        .disabled = !turn_is_taken(&room, NULL)},
                                       {.id = "next-game", .label = tr("NEXT GAME")}};
    bool has_others = service_find_stand(service, service->stand + 1) != (int32_t)service->stand;
    page_buttons(scene, &area, controls, COUNT_OF(controls) - !has_others);

    size_t count = (size_t)(stock.last_claim < CLAIMS_KEPT ? stock.last_claim : CLAIMS_KEPT);
    struct tiles tiles = page_tiles(scene, area, count, browsing->first);
    for (size_t age = tiles.first; age < tiles.end; age++) {
        struct claim claim = claim_load(&room, stock.last_claim - (int64_t)age);
        if (claim.serial)
            draw_claim(service, scene, tiles_cell(scene, &tiles, age), &claim, age == tiles.first);
    }
    if (browsing->asked) {
        struct claim claim = claim_load(&room, browsing->asked);
        ask(service, scene, &claim);
    }
}

const struct page prizes_page = {.name = "prizes",
                                 .title = TR_SENSE("given away", "PRIZES"),
                                 .state_size = sizeof(struct browsing),
                                 .is_offered = is_offered,
                                 .enter = enter,
                                 .activate = activate,
                                 .view = view};
