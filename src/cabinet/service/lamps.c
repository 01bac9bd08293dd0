/* Lights the button lamps, together or in turn. The prize lamp may work a dispenser, so only its
 * own button lights that. */
#include "page.h"

#include <kioskade/base/log.h>

/* A lamp keeps its state for SETTLE_MS at least, however fast the buttons are pressed. */
enum { TURN_MS = 1500, SETTLE_MS = BLINK_MS, PRIZE_PULSE_MS = 500 };

struct lamp_test {
    bool wants_turns;
    enum action alone; /* the one that is lit; ACTION_NONE while all are */
    millis changed_at;
    millis pulse_until, rest_until; /* of the prize lamp */
};

static bool has_lamp(const struct service *service, size_t lamp)
{
    return service->settings->lamps[lamp][0] != '\0';
}

static uint32_t button_lamps(const struct service *service)
{
    uint32_t lamps = 0;
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        lamps |= (uint32_t)has_lamp(service, action) << action;
    return lamps;
}

static uint32_t lit_lamps(const struct service *service)
{
    const struct lamp_test *test = service->state;
    return test->alone ? 1U << test->alone : button_lamps(service);
}

/* Round the end; ACTION_NONE if no button has a lamp. */
static enum action next_with_lamp(const struct service *service, enum action after)
{
    for (size_t step = 1; step <= ACTION_COUNT; step++)
        if (has_lamp(service, (after + step) % ACTION_COUNT))
            return (enum action)((after + step) % ACTION_COUNT);
    return ACTION_NONE;
}

static void enter(struct service *service, millis now)
{
    ((struct lamp_test *)service->state)->changed_at = now;
}

static void pulse_prize(struct service *service, millis now)
{
    struct lamp_test *test = service->state;
    if (now < test->rest_until)
        return;
    test->pulse_until = now + PRIZE_PULSE_MS;
    test->rest_until = test->pulse_until + PRIZE_PULSE_MS;
    service->parts.host->pulse(service->parts.host, PRIZE_PULSE_MS);
    log_info("service menu: The prize lamp was pulsed.");
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    if (text_equal(control->id, "pulse"))
        pulse_prize(service, now);
    else
        ((struct lamp_test *)service->state)->wants_turns = text_equal(control->id, "each");
    return true;
}

static millis next_change(const struct lamp_test *test)
{
    if (test->wants_turns != (test->alone != ACTION_NONE))
        return test->changed_at + SETTLE_MS;
    return test->alone ? test->changed_at + TURN_MS : NEVER;
}

static struct pace tick(struct service *service, millis now)
{
    struct lamp_test *test = service->state;
    if (now >= next_change(test)) {
        test->alone = test->wants_turns ? next_with_lamp(service, test->alone) : ACTION_NONE;
        test->changed_at = now;
    }
    struct pace pace = pace_until(PACE_STILL, next_change(test));
    return now < test->pulse_until ? pace_until(pace, test->pulse_until) : pace;
}

static void draw_bulbs(const struct service *service, struct scene *scene, struct rect row)
{
    int32_t count = __builtin_popcount(button_lamps(service)), place = 0;
    row = rect_centered(row, min32(row.w, count * row.h), row.h);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (!has_lamp(service, action))
            continue;
        struct rect bulb = layout_fit(layout_column(row, count, 0, place++), 1);
        bool is_lit = lit_lamps(service) >> action & 1;
        if (is_lit)
            ui_halo(scene, bulb, color_fade(cabinet_theme.accent, 0.7));
        ui_icon(scene, rect_inset(bulb, bulb.w / 8, bulb.w / 8), ICON_DISC,
                is_lit ? cabinet_theme.accent : cabinet_theme.edge);
    }
}

static void draw_panel(const struct service *service, struct scene *scene, struct rect area)
{
    const struct lamp_test *test = service->state;
    const struct theme *theme = &cabinet_theme;
    const char *title = test->alone ? action_title(test->alone) : tr("ALL LAMPS"),
               *detail = test->alone ? service->settings->lamps[test->alone]
                                     : tr("Every button's lamp should be lit.");
    if (!button_lamps(service)) {
        title = has_lamp(service, LAMP_PRIZE) ? tr("NO BUTTON LAMPS") : tr("NO LAMPS");
        detail = has_lamp(service, LAMP_PRIZE)
                     ? tr("Only the prize lamp is set up.")
                     : tr("No lamp is set up. Name each one under [lamps] in kioskade.ini.");
    }
    if (scene->context.now < test->pulse_until) {
        title = tr("PRIZE");
        detail = service->settings->lamps[LAMP_PRIZE];
    }
    const struct health_report *report = &service->parts.desk->health->parts[HEALTH_LAMPS];
    bool has_fault = !report->ok && report->text[0];

    ui_panel(scene, area, theme);
    area = rect_inset(area, scene_units(scene, 4), scene_units(scene, 2));
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 50)));
    if (has_fault)
        scene_text(scene, cut_bottom(&area, scene_units(scene, 5), 0),
                   page_text(scene, BAD_INK, ALIGN_CENTER),
                   tr("A lamp cannot be lit: see Health."));
    if (button_lamps(service))
        draw_bulbs(service, scene, cut_top(&area, scaled(area.h, 0.3), 0));
    struct rect below = cut_bottom(&area, scaled(area.h, 0.45), 0);
    struct text_style style = page_text(scene, theme->faint_ink, ALIGN_CENTER);
    scene_text(scene, below, style, text_shortened(scene, below, style, detail).text);
    scene_text(scene, area, ui_heading(theme, scene_units(scene, 7), theme->ink), title);
}

static void view(const struct service *service, struct scene *scene)
{
    bool has_prize = has_lamp(service, LAMP_PRIZE);
    struct rect area = page_frame(
        service, scene,
        has_prize ? tr("Pulse lights the prize lamp for half a second. A dispenser on it will give "
                       "a prize.")
        : button_lamps(service) ? tr("Look for a lamp that stays dark, or lights out of turn.")
                                : NULL);
    const struct control last_row[] = {CONTROL_DONE, {.id = "pulse", .label = tr("PULSE PRIZE")}};
    page_buttons(scene, &area, last_row, has_prize ? 2 : 1);
    if (button_lamps(service))
        page_buttons(
            scene, &area,
            (const struct control[]){{.id = "all", .label = tr("ALL")},
                                     {.id = "each", .label = tr("IN TURN"), .opens_focused = true}},
            2);
    draw_panel(service, scene, area);
}

const struct page lamps_page = {.name = "lamps",
                                .title = TR_LATER("LAMP TEST"),
                                .state_size = sizeof(struct lamp_test),
                                .enter = enter,
                                .activate = activate,
                                .tick = tick,
                                .view = view,
                                .lamps = lit_lamps};
