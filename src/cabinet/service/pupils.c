/* The teacher's view: the class and each pupil, with a map of their facts. */
#include "fact_map.h"
#include "page.h"

#include <stdlib.h>
#include <string.h>

/* The whole class is the first entry, and the pupils follow. */
struct classroom {
    struct roll roll;
    struct fact_record *totals; /* for each entry */
    struct progress class, own;
    size_t first, entry;
    bool shows_map, is_asking, is_forgetting;
    char sign;
};

static const struct game *find_class(const struct service *service)
{
    const struct shelf *shelf = service->parts.shelf;
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->games[i].host.game->class)
            return shelf->games[i].host.game;
    return NULL;
}

/* With the list gone, those who were on it can still be forgotten. */
static bool is_offered(const struct service *service)
{
    return find_class(service) || roll_is_kept(store_private_text(service->parts.store));
}

static void free_state(void *state)
{
    struct classroom *room = state;
    roll_clear(&room->roll);
    free(room->totals);
    progress_clear(&room->class);
    progress_clear(&room->own);
    *room = (struct classroom){0};
}

static void enter(struct service *service, millis now)
{
    (void)now;
    struct classroom *room = service->state;
    const struct game *game = find_class(service);
    room->roll = roll_call(game ? game->class : NULL, store_private_text(service->parts.store),
                           service->ledger);
    room->totals = memory_zeroed(room->roll.count + 1, sizeof(*room->totals));
    for (size_t i = 0; i < room->roll.count; i++) {
        struct progress progress = progress_load(service->ledger, room->roll.pupils[i].key);
        room->totals[i + 1] = progress_total(&progress);
        if (i < room->roll.listed)
            progress_add_to_class(&room->class, &progress);
        progress_clear(&progress);
    }
    room->totals[0] = progress_total(&room->class);
}

static void forget(void *context, const struct ledger *ledger, struct change *change)
{
    (void)ledger;
    struct service *service = context;
    roll_forget(service->parts.host, *service->to_forget ? service->to_forget : NULL, change);
}

static const struct amendment amendment = {forget, true,
                                           "service menu: Pupils' progress was forgotten."};

static struct pace tick(struct service *service, millis now)
{
    const struct classroom *room = service->state;
    if (room->is_forgetting &&
        !service_await_amendment(service,
                                 tr("Forgotten. To remove a name, edit the class list."))) {
        free_state(service->state);
        enter(service, now);
    }
    return PACE_STILL;
}

static const struct progress *progress_of(const struct classroom *room)
{
    return room->entry ? &room->own : &room->class;
}

/* The next operator that has a map; or the same, if no other has. */
static char next_sign(const struct classroom *room)
{
    static const char twice[] = FACT_SIGNS FACT_SIGNS;
    const char *sign = strchr(twice, room->sign);
    for (size_t i = 1; i < sizeof(FACT_SIGNS); i++)
        if (progress_has_map(progress_of(room), sign[i]))
            return sign[i];
    return room->sign;
}

static void show_map(const struct service *service, struct classroom *room, size_t entry)
{
    room->shows_map = true;
    room->entry = entry;
    progress_clear(&room->own);
    if (entry)
        room->own = progress_load(service->ledger, room->roll.pupils[entry - 1].key);
    room->sign = '-';
    room->sign = next_sign(room);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    struct classroom *room = service->state;
    if (room->is_asking && control->action != ACTION_BACK) {
        TEXT_COPY(service->to_forget, room->entry ? room->roll.pupils[room->entry - 1].key : "");
        amender_request(service->parts.amender, &amendment, service, &service->reset_receipt);
        room->is_forgetting = true;
        room->is_asking = room->shows_map = false;
    } else if (control->action == ACTION_BACK) {
        if (!room->shows_map)
            return false;
        room->shows_map = room->is_asking;
        room->is_asking = false;
    } else if (text_equal(control->id, "forget")) {
        room->is_asking = true;
    } else if (text_equal(control->id, "operator")) {
        room->sign = next_sign(room);
    } else if (tiles_are_turned_by(control)) {
        room->first = (size_t)control->value;
    } else if (!room->is_forgetting) {
        show_map(service, room, (size_t)control->value);
    }
    return true;
}

static const char *name_of(const struct classroom *room, size_t entry)
{
    return entry ? room->roll.pupils[entry - 1].shown : tr("The whole class");
}

static struct wording word_total(const struct classroom *room, size_t entry)
{
    const struct fact_record *total = &room->totals[entry];
    struct wording words;
    TEXT_FORMAT(words.text, tr("%s of %s right"), shown_count(total->right).text,
                shown_count(total->asked).text);
    if (entry > room->roll.listed || total->asked == 0)
        TEXT_COPY(words.text,
                  entry > room->roll.listed ? tr("Not on the list") : tr("Has not played"));
    return words;
}

static void view_list(const struct service *service, struct scene *scene)
{
    const struct classroom *room = service->state;
    struct rect area =
        page_frame(service, scene, tr("Choose a pupil to see a map of their facts."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct size least = {max32(96, scene_units(scene, 40)), scene_units(scene, 13)};
    struct tiles tiles =
        ui_tiles(scene, &cabinet_theme, area, least, room->roll.count + 1, room->first);
    for (size_t entry = tiles.first; entry < tiles.end; entry++) {
        struct control tile = {.id = "class",
                               .label = name_of(room, entry),
                               .rect = tiles_cell(scene, &tiles, entry),
                               .value = (int32_t)entry,
                               .opens_focused = entry == room->entry};
        if (entry)
            TEXT_FORMAT(tile.id, "pupil-%zu", entry);
        ui_entry(scene, &cabinet_theme, tile, word_total(room, entry).text,
                 room->totals[entry].asked ? GOOD_INK : cabinet_theme.faint_ink, false);
    }
}

static void view_map(const struct service *service, struct scene *scene)
{
    const struct classroom *room = service->state;
    const struct theme *theme = &cabinet_theme;
    scene_page(scene, "map");
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene), head = cut_top(&area, scene_units(scene, 9), 0);
    scene_text(scene, cut_right(&head, scaled(head.w, 0.4), 0),
               page_text(scene, theme->faint_ink, ALIGN_RIGHT), word_total(room, room->entry).text);
    struct text_style style = ui_heading(theme, scene_units(scene, 4.4), theme->accent);
    style.align = ALIGN_LEFT;
    struct wording name = text_shortened(scene, head, style, name_of(room, room->entry));
    scene_text(scene, head, style, name.text);
    char other[TEXT_SIZE];
    TEXT_FORMAT(other, tr("SHOW %s"), shown_sign(next_sign(room)));
    const struct control controls[] = {
        CONTROL_BACK,
        {.id = "forget",
         .label = tr("FORGET"),
         .disabled = room->entry && !*room->roll.pupils[room->entry - 1].key},
        {.id = "operator", .label = other, .opens_focused = true}};
    page_buttons(scene, &area, controls, COUNT_OF(controls) - (next_sign(room) == room->sign));
    fact_map_view(scene, area, progress_of(room), room->sign);
    if (!room->is_asking)
        return;
    char detail[TEXT_SIZE];
    TEXT_FORMAT(detail, tr("%s\nAll progress is erased, in the automatic backups too."), name.text);
    ui_question(scene, theme, room->entry ? tr("Forget this pupil?") : tr("Forget every pupil?"),
                detail, tr("CANCEL"), (struct control){.id = "confirm", .label = tr("FORGET")});
}

static void view(const struct service *service, struct scene *scene)
{
    (((const struct classroom *)service->state)->shows_map ? view_map : view_list)(service, scene);
}

const struct page pupils_page = {.name = "pupils",
                                 .title = TR_LATER("PUPILS"),
                                 .state_size = sizeof(struct classroom),
                                 .free_state = free_state,
                                 .is_offered = is_offered,
                                 .enter = enter,
                                 .activate = activate,
                                 .tick = tick,
                                 .view = view};
