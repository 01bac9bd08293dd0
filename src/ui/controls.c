#include <kioskade/base/text.h>
#include <kioskade/ui/scene.h>

#include <stdlib.h>
#include <string.h>

void scene_page(struct scene *scene, const char *name)
{
    scene->control_count = 0;
    scene->page = hash_bytes(HASH_START, name, strlen(name));
}

void scene_curtain(struct scene *scene, struct control whole)
{
    if (!scene->is_preload)
        scene->item_count = 0;
    scene->page = hash_bytes(scene->page, whole.id, strlen(whole.id));
    for (size_t i = 0; i < scene->control_count; i++)
        scene->controls[i].is_curtained = true;
    whole.rect = scene_bounds(scene);
    scene_control(scene, whole);
}

bool control_takes_focus(const struct control *control)
{
    return control && (!control->disabled || control->starts_game) && !control->touch_only &&
           !control->is_curtained;
}

bool control_is_focused(const struct scene *scene, const struct control *control)
{
    const struct scene_context *context = &scene->context;
    if (!context->focuses_row)
        return text_equal(context->focus, control->id);
    return control->is_in_grid && control->rect.y == context->row_top &&
           control_takes_focus(control);
}

struct control_look scene_control(struct scene *scene, struct control control)
{
    if (control.id[0] == '\0')
        TEXT_COPY(control.id, action_name(control.action));
    control.reach = scene_place(scene, rect_is_empty(control.reach) ? control.rect : control.reach);
    control.rect = scene_place(scene, control.rect);
    control.label =
        control.label && !scene->is_preload ? scene_keep_text(scene, control.label) : NULL;
    if (scene->control_count < SCENE_CONTROLS)
        scene->controls[scene->control_count++] = control;
    const struct scene_context *context = &scene->context;
    /* The main control is the likeliest to be worked next. */
    bool is_main = control.primary || control.opens_focused;
    if (scene->is_preload && context->show_focus && is_main && !control.disabled)
        return (struct control_look){.focused = true, .pressed = true};
    return (struct control_look){
        .focused = (!control.disabled || control.starts_game) && context->show_focus &&
                   control_is_focused(scene, &control),
        .pressed = !control.disabled && text_equal(context->pressed, control.id),
    };
}

enum player_seat scene_seat_at(const struct scene *scene, struct point point)
{
    return rect_contains(scene->second_seat, point) ? SEAT_SECOND : SEAT_FIRST;
}

const struct control *scene_find(const struct scene *scene, const char *id)
{
    for (size_t i = 0; i < scene->control_count; i++)
        if (text_equal(scene->controls[i].id, id))
            return &scene->controls[i];
    return NULL;
}

const struct control *scene_find_action(const struct scene *scene, enum action action)
{
    for (size_t i = 0; i < scene->control_count; i++)
        if (scene->controls[i].action == action)
            return &scene->controls[i];
    return NULL;
}

const struct control *scene_control_at(const struct scene *scene, struct point point)
{
    for (size_t i = 0; i < scene->control_count; i++)
        if (!scene->controls[i].is_curtained && rect_contains(scene->controls[i].rect, point))
            return &scene->controls[i];
    return NULL;
}

static int32_t claim_to_focus(const struct control *control)
{
    return control->opens_focused ? 2 : control->primary;
}

const struct control *scene_settle_focus(const struct scene *scene, const char *id)
{
    const struct control *best = scene_find(scene, id);
    if (control_takes_focus(best))
        return best;
    best = NULL;
    for (size_t i = 0; i < scene->control_count; i++) {
        const struct control *control = &scene->controls[i];
        if (control_takes_focus(control) &&
            (!best || claim_to_focus(control) > claim_to_focus(best)))
            best = control;
    }
    return best;
}

/* Turns a rectangle so that the direction becomes "right". */
static struct rect facing(struct rect r, enum action direction)
{
    if (direction == ACTION_UP || direction == ACTION_DOWN)
        r = (struct rect){r.y, r.x, r.h, r.w};
    if (direction == ACTION_UP || direction == ACTION_LEFT)
        r.x = -r.x - r.w;
    return r;
}

const struct control *scene_neighbour(const struct scene *scene, const struct control *from,
                                      enum action direction)
{
    struct rect here = facing(from->reach, direction);
    const struct control *best = NULL;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < scene->control_count; i++) {
        const struct control *control = &scene->controls[i];
        struct rect there = facing(control->reach, direction);
        int64_t ahead = there.x - (here.x + here.w);
        if (!control_takes_focus(control) || ahead < 0)
            continue;
        /* Anything straight ahead beats anything off to the side. */
        int64_t aside = max32(there.y - (here.y + here.h), here.y - (there.y + there.h)) + 1;
        int64_t cost = 8 * ahead + abs(rect_center(there).y - rect_center(here).y) +
                       (aside > 0 ? (1 << 24) + 16 * aside : 0);
        if (cost < least) {
            least = cost;
            best = control;
        }
    }
    return best;
}
