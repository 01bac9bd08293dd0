#include "shelf.h"

#include <kioskade/base/text.h>

void instance_open(struct instance *instance, const struct game *game, const struct host *host)
{
    instance->host = *host;
    instance->host.game = game;
    instance->self = game->type->open(&instance->host);
}

void instance_close(struct instance *instance)
{
    if (instance->self)
        instance_type(instance)->close(instance->self);
    instance->self = NULL;
}

void shelf_open(struct shelf *shelf, const struct lineup *lineup, const struct host *host)
{
    shelf->brand = &lineup->brand;
    for (shelf->count = 0; shelf->count < lineup->count; shelf->count++)
        instance_open(&shelf->games[shelf->count], &lineup->games[shelf->count], host);
}

void shelf_close(struct shelf *shelf)
{
    while (shelf->count > 0)
        instance_close(&shelf->games[--shelf->count]);
}

void shelf_reopen(struct shelf *shelf, struct router *router)
{
    for (struct instance *game = shelf->games; game < shelf->games + shelf->count; game++) {
        struct instance old = *game;
        game->self = instance_type(game)->open(&game->host);
        router_replace(router, instance_screen(&old), instance_screen(game));
        instance_close(&old);
    }
}

const struct instance *shelf_named(const struct shelf *shelf, const char *name)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (text_equal(shelf->games[i].host.game->name, name))
            return &shelf->games[i];
    return NULL;
}

const struct instance *shelf_with_id(const struct shelf *shelf, const char *id)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (text_equal(shelf->games[i].host.game->id, id))
            return &shelf->games[i];
    return NULL;
}

const struct instance *shelf_behind(const struct shelf *shelf, struct screen screen)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (screen_equal(instance_screen(&shelf->games[i]), screen))
            return &shelf->games[i];
    return NULL;
}
