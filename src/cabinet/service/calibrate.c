/* Four touches give an affine map, which also mends swapped and mirrored axes. */
#include "page.h"

#include <json.h>
#include <math.h>

enum { TARGETS = 4, TARGET_MS = 20000 };

struct calibrating {
    size_t count; /* TARGETS once the result is on trial */
    struct spot touched[TARGETS], wanted[TARGETS];
    bool is_down;
};

/* Clockwise from the top left. */
static struct rect target_rect(struct size screen, size_t index)
{
    int32_t side = min32(screen.w, screen.h) * 14 / 100;
    struct point centre = {scaled(screen.w, index == 1 || index == 2 ? 0.88 : 0.12),
                           scaled(screen.h, index >= 2 ? 0.88 : 0.12)};
    return (struct rect){centre.x - side / 2, centre.y - side / 2, side, side};
}

static struct point target_on_panel(const struct service *service, size_t index)
{
    return rect_center(transform_to_panel(service->parts.desk->transform,
                                          target_rect(*service->parts.host->screen, index)));
}

/* Least squares for one row of the matrix. False if the touches do not agree on one. */
static bool fit_row(const struct spot touched[TARGETS], const double wanted[TARGETS], double row[3])
{
    static const double least_spread = 0.003, worst_miss = 0.03;
    double mean_x = 0, mean_y = 0, mean = 0, xx = 0, xy = 0, yy = 0, xw = 0, yw = 0;
    for (size_t i = 0; i < TARGETS; i++) {
        mean_x += touched[i].x / TARGETS;
        mean_y += touched[i].y / TARGETS;
        mean += wanted[i] / TARGETS;
    }
    for (size_t i = 0; i < TARGETS; i++) {
        double x = touched[i].x - mean_x, y = touched[i].y - mean_y;
        xx += x * x;
        xy += x * y;
        yy += y * y;
        xw += x * wanted[i];
        yw += y * wanted[i];
    }
    double determinant = xx * yy - xy * xy;
    if (!(determinant >= least_spread))
        return false;
    row[0] = (xw * yy - yw * xy) / determinant;
    row[1] = (yw * xx - xw * xy) / determinant;
    row[2] = mean - row[0] * mean_x - row[1] * mean_y;
    for (size_t i = 0; i < TARGETS; i++)
        if (fabs(row[0] * touched[i].x + row[1] * touched[i].y + row[2] - wanted[i]) > worst_miss)
            return false;
    return true;
}

static void try_result(struct service *service, millis now)
{
    struct calibrating *state = service->state;
    double xs[TARGETS], ys[TARGETS], x[3], y[3];
    for (size_t i = 0; i < TARGETS; i++) {
        xs[i] = state->wanted[i].x;
        ys[i] = state->wanted[i].y;
    }
    if (!fit_row(state->touched, xs, x) || !fit_row(state->touched, ys, y)) {
        state->count = 0;
        TEXT_COPY(service->notice, tr("Those touches did not agree. Once more, please."));
        return;
    }
    char matrix[128];
    TEXT_FORMAT(matrix, "%.4f %.4f %.4f %.4f %.4f %.4f", x[0], x[1], x[2], y[0], y[1], y[2]);
    service_try(service, "input", "calibration", matrix);
    service->deadline = now + CONFIRM_MS;
}

static void enter(struct service *service, millis now)
{
    service->deadline = now + TARGET_MS;
}

static bool touch(struct service *service, enum touch_phase phase, struct point point, millis now)
{
    struct calibrating *state = service->state;
    if (state->count == TARGETS ||
        (phase == TOUCH_DOWN && scene_control_at(&service->parts.router->scene, point)))
        return false;
    if (phase == TOUCH_UP && state->is_down) {
        struct point target = target_on_panel(service, state->count);
        struct size panel = service->parts.desk->transform->panel;
        state->wanted[state->count] =
            (struct spot){(target.x + 0.5) / panel.w, (target.y + 0.5) / panel.h};
        state->touched[state->count++] = service->parts.desk->finger;
        service->notice[0] = '\0';
        service->deadline = now + TARGET_MS;
        if (state->count == TARGETS)
            try_result(service, now);
    }
    if (phase != TOUCH_MOVE)
        state->is_down = phase == TOUCH_DOWN;
    return true;
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    if (!service->is_unlocked) {
        service_show(service, &pin_page, tr("The right PIN keeps this calibration."), now);
        return true;
    }
    service_keep(service);
    service_show(service, &home_page, tr("Touch is calibrated."), now);
    return true;
}

static void draw_target(struct scene *scene, struct rect rect)
{
    int32_t line = scene_units(scene, 0.5);
    ui_halo(scene, rect_inset(rect, -rect.w / 2, -rect.h / 2),
            color_fade(cabinet_theme.accent, 0.4));
    struct rect ring = rect_inset(rect, rect.w / 6, rect.h / 6);
    ui_round_outline(scene, ring, ring.w / 2, 2 * line, cabinet_theme.accent);
    scene_fill(scene, rect_centered(rect, rect.w, line), WHITE);
    scene_fill(scene, rect_centered(rect, line, rect.h), WHITE);
}

static void view(const struct service *service, struct scene *scene)
{
    const struct calibrating *state = service->state;
    const struct theme *theme = &cabinet_theme;
    bool is_on_trial = state->count == TARGETS;
    int32_t seconds = seconds_until(service->deadline, scene->context.now);
    ui_backdrop(scene, theme);
    scene_page(scene, is_on_trial ? "calibrated" : "calibrating");
    struct rect area =
        rect_centered(scene_bounds(scene), scene_units(scene, 90), scene_units(scene, 50));
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("%zu of %d. Left alone, this ends in %d s."), state->count + 1, TARGETS,
                seconds);
    if (is_on_trial)
        TEXT_FORMAT(text, tr("Touch KEEP. Otherwise this is undone in %d s."), seconds);
    scene_text(scene, cut_top(&area, scene_units(scene, 12), 0),
               ui_heading(theme, scene_units(scene, 4.8), theme->accent),
               is_on_trial ? tr("IS TOUCH ON TARGET?") : tr("TOUCH THE CROSS"));
    scene_text(scene, cut_top(&area, scene_units(scene, 16), 0),
               page_text(scene, theme->ink, ALIGN_CENTER),
               service->notice[0] ? service->notice : text);

    /* Keep lies off both axes, where no mirrored touch can find it. */
    const struct control controls[] = {CONTROL_CANCEL, {.id = "keep", .label = tr("KEEP")}};
    page_buttons(scene, &area, controls, is_on_trial ? 2 : 1);
    for (size_t i = 0; i < state->count && !is_on_trial; i++) {
        struct rect done = target_rect(scene->context.size, i);
        ui_icon(scene, rect_inset(done, done.w / 4, done.h / 4), ICON_TICK, GOOD_INK);
    }
    if (!is_on_trial)
        draw_target(scene, target_rect(scene->context.size, state->count));
}

static void dump(const struct service *service, struct json_object *game)
{
    const struct calibrating *state = service->state;
    if (state->count == TARGETS)
        return;
    struct point target = target_on_panel(service, state->count);
    struct json_object *place = json_object_new_array();
    json_object_array_add(place, json_object_new_int(target.x));
    json_object_array_add(place, json_object_new_int(target.y));
    json_object_object_add(game, "target", place);
}

const struct page calibrate_page = {.name = "calibrate",
                                    .title = TR_LATER("CALIBRATE TOUCH"),
                                    .state_size = sizeof(struct calibrating),
                                    .enter = enter,
                                    .activate = activate,
                                    .has_sides = true,
                                    .view = view,
                                    .touch = touch,
                                    .dump = dump};
