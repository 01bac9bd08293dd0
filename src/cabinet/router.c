#include "router.h"

#include <kioskade/base/text.h>

/* How long a control looks pressed after its button is. */
enum { PRESS_SHOWN_MS = 110 };

/* How long someone who is pressing away takes to notice that the page has changed. */
enum { NOTICE_MS = 1000 };

struct screen router_top(const struct router *router)
{
    static const struct screen_type nothing = {.name = ""};
    return router->depth ? router->stack[router->depth - 1].screen
                         : (struct screen){&nothing, NULL};
}

static void drop_touches(struct router *router)
{
    router->touched[SEAT_FIRST][0] = router->touched[SEAT_SECOND][0] = '\0';
    router->context.pressed[0] = '\0';
}

static void leave_top(struct router *router, millis now)
{
    screen_leave(router_top(router), now);
    drop_touches(router);
    scan_restart(&router->scan, now);
}

void router_push(struct router *router, struct screen screen, millis now)
{
    if (router->depth == ROUTER_DEPTH)
        return;
    leave_top(router, now);
    router->stack[router->depth++] = (struct router_level){.screen = screen};
    screen_enter(router_top(router), now);
}

void router_pop(struct router *router, millis now)
{
    if (router->depth < 2)
        return;
    leave_top(router, now);
    router->depth--;
    screen_enter(router_top(router), now);
}

void router_clear(struct router *router, millis now)
{
    leave_top(router, now);
    router->depth = 0;
}

struct router_level router_lift(struct router *router)
{
    struct router_level top = router->stack[router->depth - 1];
    router->depth = 0;
    return top;
}

void router_lay(struct router *router, const struct router_level *level, millis now)
{
    leave_top(router, now);
    router->stack[router->depth++] = *level;
}

void router_replace(struct router *router, struct screen old, struct screen new)
{
    for (size_t i = 0; i < router->depth; i++)
        if (screen_equal(router->stack[i].screen, old))
            router->stack[i].screen = new;
}

static char *focus_of(struct router *router)
{
    return router->stack[router->depth - 1].focus;
}

static void take_view(struct router *router)
{
    struct screen top = router_top(router);
    TEXT_COPY(router->context.focus, focus_of(router));
    scene_begin(&router->scene, &router->context);
    struct placement placement = router->scene.placement;
    if (top.type->view)
        top.type->view(top.self, &router->scene);
    scene_restore(&router->scene, placement);
}

/* True if the view must be taken again. */
static bool place_focus(struct router *router, millis now)
{
    struct scene_context *context = &router->context;
    struct router_level *level = &router->stack[router->depth - 1];
    const struct control *focused = scene_settle_focus(&router->scene, level->focus);
    if (focused && router->scan.step) {
        const struct control *settled = focused;
        focused = scan_advance(&router->scan, &router->scene, settled, now);
        if (focused != settled)
            level->guarded_until = now;
    }
    bool focuses_row = focused && scan_offers_row(&router->scan, &router->scene, focused);
    bool has_moved = focuses_row != context->focuses_row;
    context->focuses_row = focuses_row;
    if (!focused)
        return has_moved;
    has_moved = has_moved || !text_equal(focused->id, level->focus) ||
                (focuses_row && context->row_top != focused->rect.y);
    context->row_top = focused->rect.y;
    TEXT_COPY(level->focus, focused->id);
    return has_moved;
}

struct pace router_advance(struct router *router, millis now)
{
    struct pace pace;
    /* A tick may itself change the screen. */
    struct screen ticked;
    do {
        ticked = router_top(router);
        pace = screen_tick(ticked, now);
    } while (!screen_equal(ticked, router_top(router)));
    if (now < router->pressed_until)
        pace = pace_until(pace, router->pressed_until);
    else if (!*router->touched[SEAT_FIRST] && !*router->touched[SEAT_SECOND])
        router->context.pressed[0] = '\0';

    router->context.now = now;
    take_view(router);
    /* A dialog may reuse its screen's ids. Neither the focus nor a finger carries over to it. */
    struct router_level *level = &router->stack[router->depth - 1];
    if (level->page != router->scene.page) {
        level->page = router->scene.page;
        level->guarded_until = now < level->repeats_until ? now + NOTICE_MS : now;
        level->focus[0] = '\0';
        drop_touches(router);
        scan_restart(&router->scan, now);
    }
    if (place_focus(router, now))
        take_view(router);
    return router->scan.step && router->scan.moves_at > now
               ? pace_until(pace, router->scan.moves_at)
               : pace;
}

static bool activate(struct router *router, const struct control *control, enum action action,
                     millis now)
{
    struct screen top = router_top(router);
    struct router_level *level = &router->stack[router->depth - 1];
    bool is_carried_over = action == level->last_action && now < level->guarded_until;
    if (control->disabled || !top.type->activate || (control->guarded && is_carried_over))
        return false;
    level->last_action = action;
    level->repeats_until = now + NOTICE_MS;
    struct control copy = *control;
    top.type->activate(top.self, &copy, now);
    return true;
}

static bool is_direction(enum action action)
{
    return action >= ACTION_UP && action <= ACTION_RIGHT;
}

const struct control *router_control_for(const struct router *router, enum action action)
{
    const struct scene *scene = &router->scene;
    const struct control *focused = scene_find(scene, router->stack[router->depth - 1].focus);
    if (is_direction(action))
        return focused ? scene_neighbour(scene, focused, action) : NULL;
    const struct control *control = scene_find_action(scene, action);
    for (size_t i = 0; !control && i < scene->control_count; i++)
        if (action_info(scene->controls[i].action)->stand_in == action)
            control = &scene->controls[i];
    bool is_spare =
        action == ACTION_START || (action == ACTION_SPIN && router_top(router).type->is_menu);
    return action == ACTION_SELECT || (is_spare && !control) ? focused : control;
}

bool router_press(struct router *router, enum action action, millis now)
{
    const struct control *control = router_control_for(router, action);
    struct screen top = router_top(router);
    router->context.show_focus = true;
    if (!control) {
        if (top.type->press)
            top.type->press(top.self, action, now);
        return false;
    }
    if (is_direction(action)) {
        text_copy(focus_of(router), CONTROL_ID_SIZE, control->id);
        router->stack[router->depth - 1].guarded_until = now;
        return false;
    }
    if (action == ACTION_SELECT && router->context.focuses_row) {
        scan_enter_row(&router->scan, now);
        router->stack[router->depth - 1].guarded_until = now;
        return true;
    }
    scan_restart(&router->scan, now);
    TEXT_COPY(router->context.pressed, control->id);
    router->pressed_until = now + PRESS_SHOWN_MS;
    return activate(router, control, action, now);
}

bool router_press_on(struct router *router, uint32_t device, enum action action, millis now)
{
    if (rect_is_empty(router->scene.second_seat) || action > ACTION_BACK ||
        !router_top(router).type->press_on)
        return router_press(router, action, now);
    struct screen top = router_top(router);
    top.type->press_on(top.self, device, action, now);
    return false;
}

/* A control works when the finger comes down and lifts inside it. */
bool router_touch(struct router *router, enum player_seat seat, enum touch_phase phase,
                  struct point point, millis now)
{
    const struct control *under = scene_control_at(&router->scene, point);
    struct screen top = router_top(router);
    bool is_taken =
        top.type->touch && top.type->touch(top.self, &router->scene, seat, phase, point);
    if (phase == TOUCH_DOWN) {
        router->context.show_focus = false;
        TEXT_COPY(router->touched[seat], under && !under->disabled && !is_taken ? under->id : "");
    }
    bool inside = under && text_equal(under->id, router->touched[seat]);
    TEXT_COPY(router->context.pressed, inside ? under->id : "");
    if (phase == TOUCH_UP || phase == TOUCH_CANCEL)
        router->touched[seat][0] = router->context.pressed[0] = '\0';
    return phase == TOUCH_UP && inside && activate(router, under, ACTION_NONE, now);
}
