#include <kioskade/base/calendar.h>
#include <kioskade/base/memory.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/games/offers.h>

#include <stdlib.h>

static void list_languages(const struct settings *settings, struct choices *choices)
{
    (void)settings;
    choices_add(choices, "all", TR_LATER("On offer"), true);
    choices_add(choices, "none", TR_LATER("Not on offer"), true);
}

static void list_access(const struct settings *settings, struct choices *choices)
{
    (void)settings;
    choices_add(choices, "on", TR_LATER("On offer"), true);
    choices_add(choices, "auto", TR_LATER("Only if in use"), true);
    choices_add(choices, "off", TR_LATER("Not on offer"), true);
}

static const struct dial cabinet_dials[] = {
    {"cabinet", "languages", TR_LATER("OTHER LANGUAGES"),
     TR_LATER("Players may switch to any of them."), list_languages},
    {"access", "menu", TR_LATER("ACCESS"),
     TR_LATER("Players may choose one switch, reduced motion, more time and more."), list_access},
    {0}};

static void add_dials(struct offers *offers, const struct dial *dial,
                      const struct settings *settings)
{
    for (; dial && dial->key && offers->dial_count < DIALS_LIMIT; dial++) {
        struct offered_dial *offered = memory_zeroed(1, sizeof(*offered));
        offered->setting = schema_find(settings->schema, dial->section, dial->key);
        offered->title = dial->title;
        offered->hint = dial->hint;
        dial->list(settings, &offered->choices);
        offers->dials[offers->dial_count++] = offered;
    }
}

/* Those that are named by a path, or have gone missing, can be taken off and put back too. */
static void add_named(struct choices *games, const struct game_names *named)
{
    for (size_t i = 0; i < named->count; i++)
        choices_add(games, named->names[i], named->names[i], false);
}

struct offers *offers_find(const struct settings *settings, const struct settings *file)
{
    struct offers *offers = memory_zeroed(1, sizeof(*offers));
    const struct game_type *type = NULL;
    for (size_t i = 0; (type = catalogue_type(i)); i++) {
        const char *name = type->screen.name;
        if (type->list_names)
            type->list_names(settings, &offers->games);
        else
            choices_add(&offers->games, name, type->title ? type->title : name, false);
        if (settings_offer(settings, name))
            add_dials(offers, type->dials, settings);
    }
    add_dials(offers, cabinet_dials, settings);
    add_named(&offers->games, &settings->cabinet.games);
    add_named(&offers->games, &file->cabinet.games);
    offers->zones = calendar_list_zones();
    return offers;
}

void offers_free(struct offers *offers)
{
    if (!offers)
        return;
    while (offers->dial_count > 0)
        free(offers->dials[--offers->dial_count]);
    calendar_free_zones(offers->zones);
    free(offers);
}
