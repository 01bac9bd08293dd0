#include "rig.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Page-aligned and already resident, as a dumb buffer is. */
static uint8_t *map_pixels(size_t bytes)
{
    void *pixels = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (pixels == MAP_FAILED)
        abort();
    return pixels;
}

struct rig rig_open(struct size panel, enum rotation rotation, const char *state_dir,
                    const char *ini)
{
    log_hide_below(LOG_LEVEL_ERROR);
    struct problems problems = {0};
    struct app_options options = {
        .config_path = ini, .state_dir = state_dir, .seeded = true, .seed = 1};
    struct rig rig = {
        .app = app_open(&options, setup_read_for_start(&options, &problems), 0, &problems)};
    problems_log(&problems);
    if (problems.errors > 0)
        exit(EXIT_FAILURE);
    app_set_panel(rig.app, panel, rotation, (struct size){0});
    size_t pitch = (size_t)panel.w * 4;
    for (size_t i = 0; i < 2; i++)
        rig.buffers[i] =
            (struct surface){map_pixels(pitch * (size_t)panel.h), panel, pitch, PIXELS_XRGB8888, 0};
    return rig;
}

void rig_close(struct rig *rig)
{
    app_close(rig->app);
    for (size_t i = 0; i < 2; i++)
        munmap(rig->buffers[i].pixels, rig->buffers[i].pitch * (size_t)rig->buffers[i].size.h);
}

void rig_warm(struct rig *rig)
{
    do {
        if (app_is_loading(rig->app))
            rig_frame(rig);
        while (app_warm(rig->app))
            continue;
    } while (app_settle_files(rig->app, false));
}

static void strip_effects(struct scene *scene)
{
    size_t kept = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++) {
        bool is_shading = item->art.is_mask && item->tint == BLACK;
        bool is_pay_line =
            item->art.paint && !item->art.is_mask && item->size.w > 20 * item->size.h;
        if (!is_shading && !is_pay_line)
            scene->items[kept++] = *item;
    }
    scene->item_count = kept;
}

bool rig_frame(struct rig *rig)
{
    /* Two rigs may be open at once, as two applications never are. */
    typecase_use(assets_typecase(rig->app->setup->lineup.assets));
    rig->pace = app_advance(rig->app, rig->now);
    if (rig->is_plain)
        strip_effects(cabinet_scene(rig->app->cabinet));
    if (!app_needs_paint(rig->app))
        return false;
    struct surface *back = &rig->buffers[++rig->frames % 2];
    struct damage painted;
    app_paint(rig->app, back, &painted);
    back->age = 2;
    return true;
}

const struct surface *rig_front(const struct rig *rig)
{
    return &rig->buffers[rig->frames % 2];
}

double copy_ms(size_t pixels)
{
    enum { ROUNDS = 201 };
    size_t bytes = pixels * 4;
    uint8_t *buffers[] = {map_pixels(bytes), map_pixels(bytes), map_pixels(bytes)};
    memset(buffers[2], 0x5a, bytes);
    double times[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++) {
        double start = cpu_ms();
        memcpy(buffers[i % 2], buffers[2], bytes);
        times[i] = cpu_ms() - start;
    }
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        munmap(buffers[i], bytes);
    return median(times, ROUNDS);
}
