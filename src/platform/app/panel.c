/* What passes between the panel's pixels and the player's picture: frames one way, touches the
 * other. */
#include "app_private.h"

#include <kioskade/base/memory.h>
#include <kioskade/ui/widgets.h>

#include <malloc.h>
#include <math.h>
#include <stdlib.h>

enum { CURSOR_SHOWN_MS = 2500 };

void app_fit_panel(struct app *app)
{
    const struct display_settings *display = &app->settings.display;
    enum rotation rotation = display->rotation == ROTATION_AUTO ? app->mounted : display->rotation;
    struct size shape = display->aspect.w ? display->aspect : app->shape;
    app->transform = transform_make_shaped(app->panel, shape, rotation, display->margins);
    struct rect picture = app->transform.picture;
    renderer_reset(app->renderer, &app->transform);
    cabinet_resize(app->cabinet, (struct size){picture.w, picture.h});
    app->mouse_x = picture.w / 2.0;
    app->mouse_y = picture.h / 2.0;

    app->warmed_for = 0;
}

void app_set_panel(struct app *app, struct size size, enum rotation mounted, struct size shape)
{
    app->panel = size;
    app->shape = shape;
    app->mounted = mounted == ROTATION_AUTO ? ROTATION_0 : mounted;
    app_fit_panel(app);
}

bool app_is_dark(const struct app *app)
{
    return cabinet_is_dark(app->cabinet);
}

bool app_needs_paint(const struct app *app)
{
    return renderer_is_stale(app->renderer, cabinet_scene(app->cabinet));
}

void app_paint(struct app *app, const struct surface *surface, struct damage *painted)
{
    renderer_paint(app->renderer, cabinet_scene(app->cabinet), surface, painted);
    /* Afterwards, so that the decoders do not slow the first frame. */
    app_want_pictures(app, cabinet_scene(app->cabinet));
}

static bool lacks_picture(const struct scene *scene)
{
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++)
        if (picture_is_awaited(item->art.picture))
            return true;
    return false;
}

bool app_warm(struct app *app)
{
    /* On one core, what may be shown later would take half the time from what should be now. */
    if (lacks_picture(cabinet_scene(app->cabinet)) && loader_is_busy(app->loader))
        return false;
    uint64_t page = cabinet_page(app->cabinet);
    if (page != app->warmed_for) {
        app->warmed_for = page;
        free(app->warming);
        app->warming = memory_zeroed(1, sizeof(*app->warming));
        app->warm_batch = app->warm_item = 0;
        renderer_begin_warming(app->renderer);
    }
    if (!app->warming)
        return false;
    while (app->warm_item < app->warming->item_count) {
        const struct item *item = &app->warming->items[app->warm_item++];
        if (picture_is_awaited(item->art.picture))
            loader_hurry(app->loader, item->art.picture);
        else if (renderer_warm(app->renderer, item))
            return true;
    }
    app->warm_item = 0;
    if (!cabinet_preload(app->cabinet, app->warm_batch++, app->warming)) {
        free(app->warming);
        app->warming = NULL;
        /* Drawing has left holes in the heap. */
        malloc_trim(0);
    }
    return true;
}

static int32_t pixel_at(double fraction, int32_t length)
{
    return (int32_t)fmax(0, fmin(floor(fraction * length), length - 1));
}

static double calibrated(const int32_t row[3], double x, double y)
{
    const double one = CALIBRATION_ONE;
    return row[0] / one * x + row[1] / one * y + row[2] / one;
}

static struct point touched_point(const struct app *app, double x, double y)
{
    const struct calibration *calibration = &app->settings.calibration;
    struct point point = {pixel_at(calibrated(calibration->rows[0], x, y), app->transform.panel.w),
                          pixel_at(calibrated(calibration->rows[1], x, y), app->transform.panel.h)};
    return transform_from_panel(&app->transform, point);
}

enum player_seat app_seat_at(const struct app *app, double x, double y)
{
    return scene_seat_at(cabinet_scene(app->cabinet), touched_point(app, x, y));
}

void app_touch_for(struct app *app, enum player_seat finger, enum touch_phase phase, double x,
                   double y, millis now)
{
    if (phase == TOUCH_DOWN || phase == TOUCH_MOVE) {
        app->desk.finger = (struct spot){x, y};
        app->fingers[finger] = touched_point(app, x, y);
    }
    cabinet_touch(app->cabinet, finger, phase, app->fingers[finger], now);
}

void app_touch(struct app *app, enum touch_phase phase, double x, double y, millis now)
{
    app_touch_for(app, SEAT_FIRST, phase, x, y, now);
}

static struct point mouse_point(const struct app *app)
{
    return (struct point){(int32_t)app->mouse_x, (int32_t)app->mouse_y};
}

/* A trackball trembles with the floor, and gets nowhere. */
static bool is_deliberate(struct app *app, double dx, double dy, millis now)
{
    enum { STROKE_MS = 500, SHORTEST_STROKE = 6 };
    if (now - app->stroke_began > STROKE_MS) {
        app->stroke = (struct spot){0};
        app->stroke_began = now;
    }
    app->stroke = (struct spot){app->stroke.x + dx, app->stroke.y + dy};
    return hypot(app->stroke.x, app->stroke.y) >= SHORTEST_STROKE;
}

void app_mouse_move(struct app *app, double dx, double dy, millis now)
{
    app->mouse_x = fmax(0, fmin(app->mouse_x + dx, app->transform.picture.w - 1));
    app->mouse_y = fmax(0, fmin(app->mouse_y + dy, app->transform.picture.h - 1));
    if (is_deliberate(app, dx, dy, now)) {
        cabinet_stir(app->cabinet, now);
        app->cursor_until = now + CURSOR_SHOWN_MS;
    }
    if (app->mouse_is_down)
        cabinet_touch(app->cabinet, SEAT_FIRST, TOUCH_MOVE, mouse_point(app), now);
}

void app_mouse_button(struct app *app, enum touch_phase phase, millis now)
{
    app->mouse_is_down = phase == TOUCH_DOWN;
    cabinet_touch(app->cabinet, SEAT_FIRST, phase, mouse_point(app), now);
}

struct pace app_draw_cursor(struct app *app, struct pace pace, millis now)
{
    if (now >= app->cursor_until)
        return pace;
    struct scene *scene = cabinet_scene(app->cabinet);
    struct point tip = mouse_point(app);
    int32_t side = max32(12, scene_units(scene, 3.6));
    int32_t edge = max32(1, side / 14);
    /* A mouse is neither mirrored nor lowered. */
    const struct placement placement = scene->placement;
    scene_restore(scene, (struct placement){0});
    scene_unclip(scene, (struct rect){0, 0, app->transform.picture.w, app->transform.picture.h});
    ui_icon(scene, (struct rect){tip.x - edge, tip.y - 2 * edge, side + 5 * edge, side + 5 * edge},
            ICON_CURSOR, BLACK);
    ui_icon(scene, (struct rect){tip.x, tip.y, side, side}, ICON_CURSOR, WHITE);
    scene_restore(scene, placement);
    return pace_until(pace, app->cursor_until);
}
