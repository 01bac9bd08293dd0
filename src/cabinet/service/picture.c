/* Rotation and margins, over a test pattern. */
#include "page.h"

enum { SIDES = 4 };

static const char *const margin_keys[SIDES] = {"margin_top", "margin_right", "margin_bottom",
                                               "margin_left"};
static const char *const side_labels[SIDES + 1] = {TR_LATER("ALL EDGES"), TR_LATER("TOP EDGE"),
                                                   TR_LATER("RIGHT EDGE"), TR_LATER("BOTTOM EDGE"),
                                                   TR_LATER("LEFT EDGE")};

struct framing {
    int32_t side; /* 0 for all, else 1 more than an index */
};

static int32_t margin_of(const struct service *service, int32_t side)
{
    struct margins margins = service->settings->display.margins;
    return (const int32_t[SIDES]){margins.top, margins.right, margins.bottom, margins.left}[side];
}

static bool is_chosen(const struct service *service, int32_t side)
{
    int32_t chosen = ((const struct framing *)service->state)->side;
    return chosen == 0 || chosen == side + 1;
}

static void move_margins(struct service *service, int32_t direction)
{
    struct size panel = service->parts.desk->transform->panel;
    int32_t short_side = min32(panel.w, panel.h), step = max32(1, short_side / 200);
    for (int32_t side = 0; side < SIDES; side++) {
        int32_t margin = margin_of(service, side);
        int32_t most = max32(margin, min32(short_side / 4, 1000));
        if (is_chosen(service, side))
            service_try_number(service, "display", margin_keys[side],
                               clamp32(margin + direction * step, 0, most));
    }
}

void service_turn_picture(struct service *service)
{
    service_try_number(service, "display", "rotation",
                       ((int32_t)service->parts.desk->transform->rotation + 1) % 4 * 90);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct framing *framing = service->state;
    if (control->action == ACTION_BACK)
        return false;
    if (text_equal(control->id, "keep")) {
        service_keep(service);
        service_show(service, &home_page, tr("The picture is set."), now);
        return true;
    }
    if (text_equal(control->id, "edge"))
        framing->side = (framing->side + 1) % (SIDES + 1);
    else if (text_equal(control->id, "turn"))
        service_turn_picture(service);
    else
        move_margins(service, control->value);
    service->deadline = now + CONFIRM_MS;
    return true;
}

static void draw_pattern(const struct service *service, struct scene *scene)
{
    static const color bars[] = {WHITE,         RGB(0xffff00), RGB(0x00ffff), RGB(0x00ff00),
                                 RGB(0xff00ff), RGB(0xff0000), RGB(0x0000ff), RGB(0x808080)};
    struct rect all = scene_bounds(scene);
    struct point centre = rect_center(all);
    int32_t pitch = scene_units(scene, 10), line = scene_units(scene, 0.25);
    scene_fill(scene, all, RGB(0x101018));
    for (int32_t x = centre.x % pitch; x < all.w; x += pitch)
        scene_fill(scene, (struct rect){x, 0, line, all.h}, RGB(0x606078));
    for (int32_t y = centre.y % pitch; y < all.h; y += pitch)
        scene_fill(scene, (struct rect){0, y, all.w, line}, RGB(0x606078));
    struct rect circle = layout_fit(all, 1);
    ui_round_outline(scene, circle, circle.w / 2, 2 * line, WHITE);
    struct rect strip = {0, all.h - scene_units(scene, 9), all.w, scene_units(scene, 5)};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(bars); i++)
        scene_fill(scene, layout_column(strip, (int32_t)COUNT_OF(bars), 0, i), bars[i]);

    int32_t width = scene_units(scene, 1.2);
    const struct rect edges[SIDES] = {{0, 0, all.w, width},
                                      {all.w - width, 0, width, all.h},
                                      {0, all.h - width, all.w, width},
                                      {0, 0, width, all.h}};
    for (int32_t side = 0; side < SIDES; side++)
        scene_fill(scene, edges[side], is_chosen(service, side) ? cabinet_theme.accent : WHITE);
}

static void view(const struct service *service, struct scene *scene)
{
    draw_pattern(service, scene);
    struct rect area =
        rect_centered(scene_bounds(scene), scene_units(scene, 88), scene_units(scene, 76));
    ui_panel(scene, area, &cabinet_theme);
    area = rect_inset(area, scene_units(scene, 3), scene_units(scene, 3));

    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("Turned %d°, margins %d, %d, %d, %d"),
                (int32_t)service->parts.desk->transform->rotation * 90, margin_of(service, 0),
                margin_of(service, 1), margin_of(service, 2), margin_of(service, 3));
    scene_text(scene, cut_top(&area, scene_units(scene, 8), 0),
               ui_heading(&cabinet_theme, scene_units(scene, 4.8), cabinet_theme.accent),
               tr("THIS WAY UP"));
    scene_text(scene, cut_top(&area, scene_units(scene, 7), 0),
               page_text(scene, cabinet_theme.ink, ALIGN_CENTER), text);
    TEXT_COPY(text, tr("All four edges should show."));
    if (service->deadline != NEVER)
        TEXT_FORMAT(text, tr("Undone in %d s unless kept."),
                    seconds_until(service->deadline, scene->context.now));
    scene_text(scene, cut_top(&area, scene_units(scene, 7), ui_gap(scene)),
               page_text(scene, cabinet_theme.faint_ink, ALIGN_CENTER), text);

    struct control controls[] = {{.id = "turn", .label = tr("TURN")},
                                 {.id = "edge"},
                                 {.id = "in", .label = tr("MOVE IN"), .value = 1},
                                 {.id = "out", .label = tr("MOVE OUT"), .value = -1},
                                 CONTROL_CANCEL,
                                 {.id = "keep", .label = tr("KEEP")}};
    controls[1].label = tr(side_labels[((const struct framing *)service->state)->side]);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(controls); i++) {
        controls[i].rect = page_cell(scene, area, (struct size){2, 3}, i);
        page_tile(scene, controls[i], NULL);
    }
}

const struct page picture_page = {.name = "picture",
                                  .title = TR_LATER("PICTURE"),
                                  .state_size = sizeof(struct framing),
                                  .activate = activate,
                                  .has_sides = true,
                                  .view = view};
