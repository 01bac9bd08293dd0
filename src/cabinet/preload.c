/* What to rasterise while the cabinet waits, the most likely first. */
#include "cabinet_private.h"

#include <kioskade/base/text.h>

uint64_t cabinet_page(const struct cabinet *cabinet)
{
    const uint64_t words[] = {(uintptr_t)router_top(&cabinet->router).type,
                              cabinet->router.scene.page};
    return hash_words(HASH_START, words, 2) | 1;
}

static void add_preload(struct screen screen, struct scene *scene)
{
    if (screen.type->preload)
        screen.type->preload(screen.self, scene);
}

bool cabinet_preload(struct cabinet *cabinet, size_t batch, struct scene *scene)
{
    const struct shelf *shelf = &cabinet->shelf;
    scene_begin(scene, &cabinet->router.context);
    scene->is_preload = true;
    scene->context.focus[0] = scene->context.pressed[0] = '\0';
    if (batch == 0) {
        add_preload(router_top(&cabinet->router), scene);
    } else if (batch == 1) {
        for (size_t i = 0; shelf->count > 1 && i < shelf->count; i++) {
            TEXT_COPY(scene->context.focus, shelf->games[i].type->screen.name);
            lobby_screen.view(&cabinet->lobby, scene);
        }
        service_preload(cabinet->service, scene);
    } else if (batch - 2 < shelf->count) {
        shelf->games[batch - 2].type->screen.view(shelf->games[batch - 2].self, scene);
    } else if (batch - 2 < 2 * shelf->count) {
        add_preload(shelved_screen(&shelf->games[batch - 2 - shelf->count]), scene);
    } else {
        return false;
    }
    return true;
}
