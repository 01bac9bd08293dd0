#include "page.h"

#include <kioskade/kit/sounds.h>

#include <json.h>

enum { LOUDEST = 100, STEP = 5 };

/* The index of the output that the settings name; the count if they name none of them. */
static size_t chosen_output(const struct service *service)
{
    const struct sound_outputs *outputs = &service->parts.desk->outputs;
    size_t index = 0;
    while (index < outputs->count &&
           !text_equal(outputs->all[index].device, service->settings->sound.device))
        index++;
    return index;
}

/* Each output in turn, and then auto. */
static const char *next_device(const struct service *service)
{
    const struct sound_outputs *outputs = &service->parts.desk->outputs;
    size_t next = service->settings->sound.device[0] ? chosen_output(service) + 1 : 0;
    return next < outputs->count ? outputs->all[next].device : "auto";
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    if (control->action == ACTION_BACK)
        return false;
    if (control->value)
        service_try_number(service, "sound", "volume",
                           clamp32(service->settings->sound.volume + control->value, 0, LOUDEST));
    else if (text_equal(control->id, "output"))
        service_try(service, "sound", "device", next_device(service));
    if (!text_equal(control->id, "test"))
        service_keep(service);
    service->parts.host->sound(service->parts.host,
                               control->value ? &win_small_sound : &speaker_test_sound);
    return true;
}

static void describe_output(const struct service *service, char text[TEXT_SIZE])
{
    const struct sound_outputs *outputs = &service->parts.desk->outputs;
    const struct health_report *report = &service->parts.desk->health->parts[HEALTH_SOUND];
    const char *device = service->settings->sound.device;
    size_t index = chosen_output(service);
    if (index < outputs->count)
        text_format(text, TEXT_SIZE,
                    outputs->all[index].is_unplugged ? tr("Output %zu of %zu\n%.48s (unplugged)")
                                                     : tr("Output %zu of %zu\n%.48s"),
                    index + 1, outputs->count, outputs->all[index].title);
    else
        text_copy(text, TEXT_SIZE / 2,
                  *device          ? device
                  : outputs->count ? tr("Output: automatic")
                                   : tr("No sound card"));
    if (!report->ok && report->text[0])
        text_append(text, TEXT_SIZE, "\n%s", tr("It does not work: see Health."));
}

static void draw_pair(struct scene *scene, struct rect row, struct control left,
                      struct control right)
{
    left.rect = page_cell(scene, row, (struct size){2, 1}, 0);
    right.rect = page_cell(scene, row, (struct size){2, 1}, 1);
    page_tile(scene, left, NULL);
    page_tile(scene, right, NULL);
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, tr("Each change plays a sound, and is saved at once."));
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    int32_t gap = ui_gap(scene), volume = service->settings->sound.volume;
    struct rect parts[2];
    for (int32_t i = 0; i < 2; i++) {
        parts[i] = scene_is_portrait(scene) ? layout_row(area, 2, 2 * gap, i)
                                            : layout_column(area, 2, 2 * gap, i);
        parts[i] = rect_centered(parts[i], parts[i].w, min32(parts[i].h, scene_units(scene, 50)));
    }

    draw_pair(
        scene, cut_bottom(&parts[0], scene_units(scene, 14), gap),
        (struct control){.id = "quieter", .label = tr("QUIETER"), .value = -STEP, .primary = true},
        (struct control){.id = "louder", .label = tr("LOUDER"), .value = STEP});
    page_bar(scene, cut_bottom(&parts[0], scene_units(scene, 3), gap), (double)volume / LOUDEST);
    ui_readout(scene, parts[0], &cabinet_theme, volume ? tr("VOLUME, OUT OF 100") : tr("SILENT"),
               shown_count(volume).text, cabinet_theme.ink);

    bool has_choice = service->parts.desk->outputs.count > 0 || service->settings->sound.device[0];
    draw_pair(scene, cut_bottom(&parts[1], scene_units(scene, 14), gap),
              (struct control){.id = "output", .label = tr("CHANGE"), .disabled = !has_choice},
              (struct control){.id = "test", .label = tr("TEST"), .disabled = volume == 0});
    char text[TEXT_SIZE];
    describe_output(service, text);
    ui_panel(scene, parts[1], &cabinet_theme);
    scene_text(scene, rect_inset(parts[1], gap, gap),
               page_text(scene, cabinet_theme.ink, ALIGN_CENTER), text);
}

static void dump(const struct service *service, struct json_object *game)
{
    json_object_object_add(game, "volume", json_object_new_int(service->settings->sound.volume));
    json_object_object_add(game, "device", json_object_new_string(service->settings->sound.device));
}

const struct page sound_page = {
    .name = "volume", .title = TR_LATER("SOUND"), .activate = activate, .view = view, .dump = dump};
