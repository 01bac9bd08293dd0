/* A part of the world, and then a city in it. */
#include "setup.h"

#include <string.h>

/* As the zones' names begin. */
static const char *const regions[] = {
    TR_LATER("Africa"), TR_LATER("America"),  TR_LATER("Antarctica"), TR_LATER("Arctic"),
    TR_LATER("Asia"),   TR_LATER("Atlantic"), TR_LATER("Australia"),  TR_LATER("Europe"),
    TR_LATER("Indian"), TR_LATER("Pacific")};

static void list_regions(struct service *service, millis now)
{
    (void)now;
    struct chooser *chooser = service->state;
    chooser->choices.count = 0;
    for (size_t i = 0; i < COUNT_OF(regions); i++)
        choices_add(&chooser->choices, regions[i], regions[i], true);
    choices_add(&chooser->choices, "UTC", TR_LATER("UTC"), true);
    if (!service->step)
        choices_add(&chooser->choices, "auto", TR_LATER("The system's own"), true);
    chooser_begin(service, schema_find(service->settings->schema, "cabinet", "time_zone"),
                  TR_LATER("In which part of the world is this cabinet?"));
    const char *zone = service->settings->cabinet.time_zone;
    for (size_t i = 0; i < COUNT_OF(regions); i++)
        if (text_starts_with(zone, regions[i]))
            chooser_mark(chooser, regions[i]);
}

static void list_cities(struct service *service, const char *region)
{
    struct chooser *chooser = service->state;
    chooser->choices.count = 0;
    for (char **zone = service->parts.desk->offers->zones; *zone; zone++) {
        if (!text_starts_with(*zone, region))
            continue;
        char city[GAME_NAME_SIZE];
        TEXT_COPY(city, strrchr(*zone, '/') + 1);
        for (char *gap = city; (gap = strchr(gap, '_'));)
            *gap = ' ';
        choices_add(&chooser->choices, *zone, city, false);
    }
    choices_sort(&chooser->choices);
    chooser_begin(service, chooser->setting, TR_LATER("Choose a city that keeps the same time."));
}

static bool shows_regions(const struct chooser *chooser)
{
    return choices_find(&chooser->choices, "UTC");
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct chooser *chooser = service->state;
    if (control->action == ACTION_BACK && !shows_regions(chooser))
        list_regions(service, now);
    else if (shows_regions(chooser) && chooser_take(chooser, control) &&
             (size_t)control->value < COUNT_OF(regions))
        list_cities(service, regions[control->value]);
    else
        return chooser_activate(service, control, now);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    scene_page(scene, shows_regions(service->state) ? "regions" : "cities");
    chooser_view(service, scene);
}

const struct page zone_page = {.name = "zone",
                               .title = TR_LATER("TIME ZONE"),
                               CHOOSER_PAGE,
                               .enter = list_regions,
                               .activate = activate,
                               .view = view};
