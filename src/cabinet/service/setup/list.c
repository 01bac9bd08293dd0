/* Each setting that operators change, and how it stands. */
#include "setup.h"

#include <kioskade/base/calendar.h>

#include <string.h>

void setup_go_on(struct service *service, millis now)
{
    if (service->step) {
        service->step++;
        service_show(service, &home_page, NULL, now);
    } else {
        service_show(service, &setup_page, tr("Saved."), now);
    }
}

void setup_change(struct service *service, const char *section, const char *key, const char *value)
{
    struct settings settings = *service->settings;
    if (service_draft(service, &settings, section, key, value))
        service_propose(service, &settings);
}

static const struct page *const pages[] = {&games_page, &price_page, &new_pin_page, &language_page,
                                           &hours_page, &clock_page, &zone_page,    &name_page};

static struct wording describe(const struct service *service, const struct page *page)
{
    const struct settings *settings = service->settings;
    const struct cabinet_settings *cabinet = &settings->cabinet;
    struct wording words = {""};
    if (page == &games_page)
        TEXT_FORMAT(words.text, tr("%zu on offer"), service->parts.shelf->count);
    else if (page == &price_page)
        words = price_words(settings, cabinet->play, cabinet->coins_per_credit);
    else if (page == &new_pin_page)
        TEXT_COPY(words.text, *settings->service.pin ? tr("Is set") : tr("None"));
    else if (page == &language_page)
        TEXT_COPY(words.text, language_name(cabinet->language));
    else if (page == &hours_page)
        TEXT_COPY(words.text, settings->schedule.count ? tr("Closes at times") : tr("Always open"));
    else if (page == &clock_page)
        TEXT_COPY(
            words.text,
            /* xgettext:no-c-format */
            shown_time(tr("%Y-%m-%d %H:%M"), service->parts.host->time(service->parts.host)).text);
    else if (page == &zone_page)
        TEXT_COPY(words.text, *cabinet->time_zone ? cabinet->time_zone : tr("The system's own"));
    else
        TEXT_COPY(words.text, settings_cabinet_name(settings));
    return words;
}

static struct wording describe_dial(const struct service *service, const struct offered_dial *dial)
{
    char value[SETTING_VALUE_SIZE];
    settings_get(service->settings, dial->setting, value);
    const struct choice *choice = choices_find(&dial->choices, value);
    struct wording words;
    TEXT_COPY(words.text, choice ? choice_label(choice) : value);
    return words;
}

/* It opens on the entry that was last visited. */
static void enter(struct service *service, millis now)
{
    (void)now;
    size_t *first = service->state;
    *first = service->visited == &dial_page ? COUNT_OF(pages) + service->dial : 0;
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        *first = pages[i] == service->visited ? i : *first;
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    size_t index = (size_t)control->value;
    if (control->action == ACTION_BACK)
        return false;
    if (tiles_are_turned_by(control)) {
        *(size_t *)service->state = index;
    } else if (index < COUNT_OF(pages)) {
        service_show(service, pages[index], NULL, now);
    } else {
        service->dial = index - COUNT_OF(pages);
        service_show(service, &dial_page, NULL, now);
    }
    return true;
}

static struct pace tick(struct service *service, millis now)
{
    return (struct pace){false,
                         now + (60 - service->parts.host->time(service->parts.host) % 60) * 1000};
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, tr("What you choose here outlasts a restart."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    const struct offers *offers = service->parts.desk->offers;
    size_t first = *(const size_t *)service->state;
    struct size least = {scene_units(scene, 38), scene_units(scene, 13)};
    struct tiles tiles =
        ui_tiles(scene, &cabinet_theme, area, least, COUNT_OF(pages) + offers->dial_count, first);
    for (size_t i = tiles.first; i < tiles.end; i++) {
        const struct offered_dial *dial =
            i < COUNT_OF(pages) ? NULL : offers->dials[i - COUNT_OF(pages)];
        struct control tile = {.label = tr(dial ? dial->title : pages[i]->title),
                               .rect = tiles_cell(scene, &tiles, i),
                               .value = (int32_t)i,
                               .opens_focused = i == first};
        TEXT_COPY(tile.id, dial ? dial->setting->key : pages[i]->name);
        ui_entry(scene, &cabinet_theme, tile,
                 (dial ? describe_dial(service, dial) : describe(service, pages[i])).text,
                 cabinet_theme.accent, false);
    }
}

static void preload(const struct service *service, struct scene *scene)
{
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        page_preload(service, pages[i], scene);
}

const struct page setup_page = {.name = "set-up",
                                .title = TR_LATER("SET-UP"),
                                .state_size = sizeof(size_t),
                                .outlasts_games = true,
                                .enter = enter,
                                .activate = activate,
                                .tick = tick,
                                .view = view,
                                .preload = preload};
