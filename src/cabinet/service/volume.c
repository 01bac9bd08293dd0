#include "page.h"

#include <kioskade/kit/sounds.h>

#include <json.h>

enum { LOUDEST = 100, STEP = 5 };

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    if (control->action == ACTION_BACK)
        return false;
    service_try_number(service, "sound", "volume",
                       clamp32(service->settings->sound.volume + control->value, 0, LOUDEST));
    service_keep(service);
    service->parts.host->sound(service->parts.host, &win_small_sound);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, "Each step plays a sound, and is saved at once.");
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    area = rect_centered(area, min32(area.w, scene_units(scene, 100)), scene_units(scene, 54));
    struct control steps[] = {
        {.id = "quieter", .label = "QUIETER", .value = -STEP, .primary = true},
        {.id = "louder", .label = "LOUDER", .value = STEP}};
    int32_t gap = 2 * ui_gap(scene), volume = service->settings->sound.volume;
    struct rect row = cut_bottom(&area, scene_units(scene, 15), gap);
    for (int32_t i = 0; i < 2; i++) {
        steps[i].rect = page_cell(scene, row, (struct size){2, 1}, i);
        page_tile(scene, steps[i], NULL);
    }
    page_bar(scene, cut_bottom(&area, scene_units(scene, 3), gap), (double)volume / LOUDEST);
    ui_readout(scene, area, &cabinet_theme, volume ? "OUT OF 100" : "SILENT",
               figure_count(volume).text, cabinet_theme.ink);
}

static void dump(const struct service *service, struct json_object *game)
{
    json_object_object_add(game, "volume", json_object_new_int(service->settings->sound.volume));
}

const struct page volume_page = {
    .name = "volume", .title = "VOLUME", .activate = activate, .view = view, .dump = dump};
