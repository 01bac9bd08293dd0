/* The date and the time of day. */
#include "setup.h"

#include <kioskade/base/calendar.h>

#include <json.h>

enum { FIRST_YEAR = 2020 - 1900, LAST_YEAR = 2099 - 1900 };

struct dating {
    struct tm shown; /* it follows the clock until it is edited */
    bool is_edited, has_asked;
};

static bool is_unset(const struct service *service)
{
    return !service->parts.desk->health->parts[HEALTH_CLOCK].ok;
}

static void follow_errand(struct service *service, millis now)
{
    const struct errand_report *report = &service->parts.desk->errand;
    bool is_fleeting = report->outcome == OUTCOME_DONE_UNTIL_POWER_OFF;
    if (errand_is_done(report))
        setup_go_on(service, now);
    if (is_fleeting || !errand_is_done(report))
        TEXT_COPY(service->notice, errand_words(report));
}

static struct pace tick(struct service *service, millis now)
{
    struct dating *dating = service->state;
    int64_t time = service->parts.host->time(service->parts.host);
    if (!dating->is_edited)
        dating->shown = calendar_local(is_unset(service) ? calendar_earliest() : time);
    if (dating->has_asked)
        follow_errand(service, now);
    return (struct pace){false,
                         service->page == &clock_page ? now + (60 - time % 60) * 1000 : now + 1};
}

static void enter(struct service *service, millis now)
{
    tick(service, now);
}

static void turn(struct tm *shown, const struct control *control)
{
    stepper_turn(control, "year", &shown->tm_year, FIRST_YEAR, LAST_YEAR);
    stepper_turn(control, "month", &shown->tm_mon, 0, 11);
    int32_t days = calendar_days_in_month(shown);
    shown->tm_mday = min32(shown->tm_mday, days);
    stepper_turn(control, "day", &shown->tm_mday, 1, days);
    stepper_turn(control, "hour", &shown->tm_hour, 0, 23);
    stepper_turn(control, "minute", &shown->tm_min, 0, 59);
    shown->tm_sec = 0;
}

static bool needs_setting(const struct service *service)
{
    return ((const struct dating *)service->state)->is_edited || is_unset(service);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct dating *dating = service->state;
    struct desk *desk = service->parts.desk;
    if (control->action == ACTION_BACK)
        return false;
    dating->has_asked = text_equal(control->id, "set") && needs_setting(service);
    if (dating->has_asked) {
        desk->ask(
            desk,
            &(struct errand){ERRAND_SET_CLOCK, .unix_seconds = calendar_from_local(&dating->shown)},
            now);
    } else if (control->value) {
        dating->is_edited = true;
        turn(&dating->shown, control);
    } else {
        setup_go_on(service, now);
    }
    return true;
}

static struct figure digits(int number)
{
    struct figure figure;
    TEXT_FORMAT(figure.text, "%02d", number);
    return figure;
}

static void view(const struct service *service, struct scene *scene)
{
    const struct dating *dating = service->state;
    struct rect area =
        page_frame(service, scene,
                   is_unset(service) ? tr("The clock is not set. What is the time here?")
                                     : tr("Is this the time here?"));
    /* A clock that cannot be set must not hold up the other questions. */
    bool can_skip =
        service->step && dating->has_asked && errand_has_failed(&service->parts.desk->errand);
    struct control buttons[] = {
        CONTROL_BACK,
        {.id = "set", .label = needs_setting(service) ? tr("SET") : tr("YES"), .primary = true}};
    if (can_skip)
        buttons[1] = (struct control){.id = "skip", .label = tr("SKIP"), .primary = true};
    page_buttons(scene, &area, buttons, COUNT_OF(buttons));

    const struct tm *shown = &dating->shown;
    const struct stepper steppers[] = {{"year", tr("YEAR"), digits(shown->tm_year + 1900), 1, 0},
                                       {"month", tr("MONTH"), digits(shown->tm_mon + 1), 1, 0},
                                       {"day", tr("DAY"), digits(shown->tm_mday), 1, 10},
                                       {"hour", tr("HOUR"), digits(shown->tm_hour), 1, 6},
                                       {"minute", tr("MINUTE"), digits(shown->tm_min), 1, 10}};
    int32_t gap = ui_gap(scene);
    struct placement placement = scene_unmirror(scene, area);
    struct rect time = scene_is_portrait(scene) ? cut_bottom(&area, area.h / 2 - gap, 2 * gap)
                                                : cut_right(&area, scaled(area.w, 0.39), 2 * gap);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(steppers); i++)
        stepper_draw(scene,
                     i < 3 ? layout_column(area, 3, gap, i) : layout_column(time, 2, gap, i - 3),
                     &steppers[i]);
    scene_restore(scene, placement);
}

static void dump(const struct service *service, struct json_object *game)
{
    char text[32];
    strftime(text, sizeof(text), "%Y-%m-%d %H:%M", &((const struct dating *)service->state)->shown);
    json_object_object_add(game, "time", json_object_new_string(text));
}

const struct page clock_page = {.name = "clock",
                                .title = TR_LATER("CLOCK"),
                                .state_size = sizeof(struct dating),
                                SETUP_PAGE,
                                .enter = enter,
                                .activate = activate,
                                .tick = tick,
                                .view = view,
                                .dump = dump};
