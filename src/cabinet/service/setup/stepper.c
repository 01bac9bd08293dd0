#include "setup.h"

static void draw_buttons(struct scene *scene, struct rect row, const struct stepper *stepper,
                         int32_t sign)
{
    const int32_t steps[] = {stepper->leap, stepper->step};
    int32_t count = stepper->leap ? 2 : 1;
    for (int32_t i = 0; i < count; i++) {
        int32_t step = steps[2 - count + i];
        char label[16];
        TEXT_FORMAT(label, "%s%d", sign > 0 ? "+" : "−", step);
        struct control button = {.label = label,
                                 .rect = layout_column(row, count, scene_units(scene, 1), i),
                                 .value = sign * step};
        TEXT_FORMAT(button.id, "%s%+d", stepper->id, button.value);
        page_tile(scene, button, NULL);
    }
}

void stepper_draw(struct scene *scene, struct rect rect, const struct stepper *stepper)
{
    int32_t gap = scene_units(scene, 1),
            height = clamp32(rect.h / 4, scene_units(scene, 10.5), scene_units(scene, 14));
    rect = rect_centered(rect, rect.w, min32(rect.h, scene_units(scene, 54)));
    draw_buttons(scene, cut_top(&rect, height, gap), stepper, 1);
    draw_buttons(scene, cut_bottom(&rect, height, gap), stepper, -1);
    ui_readout(scene, rect, &cabinet_theme, stepper->caption, stepper->figure.text,
               cabinet_theme.ink);
}

void stepper_turn(const struct control *control, const char *id, int *value, int32_t low,
                  int32_t high)
{
    int32_t range = high - low + 1;
    if (text_starts_with(control->id, id))
        *value = low + ((*value - low + control->value) % range + range) % range;
}
