/* What to rasterise while the cabinet waits, the most likely first. */
#include "cabinet_private.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

uint64_t cabinet_page(const struct cabinet *cabinet)
{
    struct screen top = router_top(&cabinet->router);
    const uint64_t words[] = {(uintptr_t)top.type,
                              (uintptr_t)top.self,
                              cabinet->router.scene.page,
                              cabinet->router.scene.outlook,
                              lobby_page(&cabinet->lobby).first,
                              cabinet->router.scene.language};
    return hash_words(HASH_START, words, COUNT_OF(words)) | 1;
}

bool cabinet_preload(struct cabinet *cabinet, size_t batch, struct scene *scene)
{
    /* The games on the lobby's other pages are further off than the cache reaches. */
    struct lobby_page page = lobby_page(&cabinet->lobby);
    const struct instance *games = cabinet->shelf.games + page.first;
    scene_begin(scene, &cabinet->router.context);
    scene->is_preload = true;
    scene->context.focus[0] = scene->context.pressed[0] = '\0';
    /* The next press may be a finger's or a button's, so each step is drawn for both. */
    scene->context.show_focus = scene->context.show_focus != (batch % 2 == 1);
    size_t step = batch / 2;
    /* Only from the lobby is the inside of another game near. */
    size_t game_steps = (router_top(&cabinet->router).type == &lobby_screen ? 2 : 1) * page.count;
    if (step == 0) {
        screen_preload(router_top(&cabinet->router), scene);
    } else if (step == 1) {
        if (cabinet->shelf.count > 1)
            lobby_preload(&cabinet->lobby, scene);
        service_preload(cabinet->service, scene);
    } else if (step - 2 < page.count) {
        instance_type(&games[step - 2])->screen.view(games[step - 2].self, scene);
    } else if (step - 2 < game_steps) {
        screen_preload(instance_screen(&games[step - 2 - page.count]), scene);
    } else {
        return false;
    }
    return true;
}
