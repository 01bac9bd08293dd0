#include <kioskade/base/calendar.h>
#include <kioskade/base/memory.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/games/offers.h>

#include <stdlib.h>

static void add_dials(struct offers *offers, const struct game_type *type,
                      const struct settings *settings)
{
    for (const struct dial *dial = type->dials;
         dial && dial->key && offers->dial_count < DIALS_LIMIT; dial++) {
        struct offered_dial *offered = memory_zeroed(1, sizeof(*offered));
        offered->setting = schema_find(settings->schema, type->settings->name, dial->key);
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
            add_dials(offers, type, settings);
    }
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
