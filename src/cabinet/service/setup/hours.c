/* The week's opening hours, and then those of the days that are chosen. */
#include "setup.h"

static const char *const day_names[WEEK_DAYS] = {TR_LATER("MON"), TR_LATER("TUE"), TR_LATER("WED"),
                                                 TR_LATER("THU"), TR_LATER("FRI"), TR_LATER("SAT"),
                                                 TR_LATER("SUN")};

enum { QUARTER = 15 };

struct week {
    bool is_editing, is_asking;
    bool has_breaks; /* the day that was chosen */
    int32_t day;
    uint32_t days;
    int from, until; /* in minutes of the day */
};

static void edit(struct service *service, int32_t day)
{
    const struct schedule *schedule = &service->settings->schedule;
    struct week *week = service->state;
    *week = (struct week){true, .day = day, .days = schedule->count ? 1U << day : EVERY_DAY};
    int32_t count = 0, from = DAY_MINUTES, until = 0;
    for (const struct span *span = schedule->spans; span < schedule->spans + schedule->count;
         span++) {
        if (span->days & week->days) {
            from = min32(from, span->from);
            until = max32(until, span->until);
            count++;
        }
    }
    week->has_breaks = count > 1;
    week->from = count ? from : 9 * 60;
    week->until = count ? until % DAY_MINUTES : 18 * 60;
}

static void save(struct service *service, bool is_open)
{
    const struct week *week = service->state;
    struct schedule schedule = service->settings->schedule;
    /* Hours that replace "always" are the only ones. */
    if (is_open && schedule.count == 0)
        schedule = (struct schedule){1, {{.days = week->days}}};
    /* Nobody means to close every day. */
    struct span span = {.days = is_open || week->days != EVERY_DAY ? week->days : 1U << week->day};
    if (is_open && week->from == week->until)
        span.until = DAY_MINUTES;
    else if (is_open)
        span = (struct span){week->days, week->from,
                             week->until + (week->until < week->from ? DAY_MINUTES : 0)};
    if (!schedule_set_days(&schedule, span)) {
        TEXT_COPY(service->notice, is_open ? tr("There are too many different hours.")
                                           : tr("At least one day must be open."));
        return;
    }
    char text[SETTING_VALUE_SIZE];
    schedule_format(&schedule, text, sizeof(text));
    setup_change(service, "schedule", "open", text);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    struct week *week = service->state;
    bool is_day = text_starts_with(control->id, "day-");
    if (control->action == ACTION_BACK && !week->is_editing && !week->is_asking)
        return false;
    week->is_asking = text_equal(control->id, "always");
    if (control->action == ACTION_BACK)
        week->is_editing = false;
    else if (is_day && week->is_editing)
        week->days ^= 1U << control->value;
    else if (is_day)
        edit(service, control->value);
    else if (text_equal(control->id, "confirm"))
        setup_change(service, "schedule", "open", "always");
    else if (text_equal(control->id, "save") || text_equal(control->id, "closed"))
        save(service, text_equal(control->id, "save"));
    stepper_turn(control, "opens", &week->from, 0, DAY_MINUTES - 1);
    stepper_turn(control, "closes", &week->until, 0, DAY_MINUTES - 1);
    return true;
}

static void adopted(struct service *service, millis now)
{
    (void)now;
    ((struct week *)service->state)->is_editing = false;
    TEXT_COPY(service->notice, tr("Saved."));
}

static struct control day_control(int32_t day, struct rect rect)
{
    struct control control = {
        .label = tr(day_names[day]), .rect = rect, .value = day, .opens_focused = day == 0};
    TEXT_FORMAT(control.id, "day-%d", day + 1);
    return control;
}

static struct wording hours_of(const struct schedule *schedule, int32_t day)
{
    struct wording words = {""};
    for (const struct span *span = schedule->spans; span < schedule->spans + schedule->count;
         span++) {
        if (span->days >> day & 1) {
            TEXT_APPEND(words.text, "%s", *words.text ? ", " : "");
            span_append_hours(span, words.text, sizeof(words.text));
        }
    }
    if (schedule->count == 0 || text_equal(words.text, "00:00-24:00"))
        TEXT_COPY(words.text, tr("All day"));
    return words;
}

static void view_week(const struct service *service, struct scene *scene)
{
    const struct schedule *schedule = &service->settings->schedule;
    struct rect area =
        page_frame(service, scene, tr("Outside these hours the screen is off. Choose a day."));
    const struct control buttons[] = {
        CONTROL_BACK,
        {.id = "always", .label = tr("ALWAYS OPEN"), .disabled = schedule->count == 0}};
    page_buttons(scene, &area, buttons, COUNT_OF(buttons));
    struct size grid = scene_is_portrait(scene) ? (struct size){2, 4} : (struct size){3, 3};
    area.h = min32(area.h, scene_units(scene, 20) * grid.h);
    for (int32_t day = 0; day < WEEK_DAYS; day++) {
        struct wording hours = hours_of(schedule, day);
        ui_entry(scene, &cabinet_theme, day_control(day, page_cell(scene, area, grid, day)),
                 *hours.text ? hours.text : tr("Closed"), *hours.text ? GOOD_INK : BAD_INK, false);
    }
    if (((const struct week *)service->state)->is_asking)
        ui_question(scene, &cabinet_theme, tr("Stay open at all times?"),
                    tr("The week's hours are forgotten."), tr("CANCEL"),
                    (struct control){.id = "confirm", .label = tr("YES")});
}

static struct figure time_of_day(int minutes)
{
    struct figure figure;
    TEXT_FORMAT(figure.text, "%02d:%02d", minutes / 60, minutes % 60);
    return figure;
}

static void view_days(const struct service *service, struct scene *scene)
{
    const struct week *week = service->state;
    scene_page(scene, "days");
    struct rect area =
        page_frame(service, scene,
                   week->has_breaks ? tr("This day has a break, which saving takes away.")
                                    : tr("These hours are for each day that is lit."));
    const struct control buttons[] = {
        CONTROL_CANCEL,
        {.id = "closed", .label = tr("CLOSED"), .disabled = !week->days},
        {.id = "save", .label = tr("SAVE"), .disabled = !week->days, .primary = true}};
    page_buttons(scene, &area, buttons, COUNT_OF(buttons));
    int32_t gap = ui_gap(scene);
    struct size grid = scene_is_portrait(scene) ? (struct size){4, 2} : (struct size){WEEK_DAYS, 1};
    struct rect row = cut_top(&area, (scene_units(scene, 10.5) + gap) * grid.h - gap, gap);
    for (int32_t day = 0; day < WEEK_DAYS; day++)
        ui_option(scene, &cabinet_theme, day_control(day, page_cell(scene, row, grid, day)),
                  week->days >> day & 1);
    const struct stepper steppers[] = {
        {"opens", tr("OPENS"), time_of_day(week->from), QUARTER, 60},
        {"closes", tr("CLOSES"), time_of_day(week->until), QUARTER, 60}};
    area = rect_centered(area, min32(area.w, scene_units(scene, 108)), area.h);
    for (int32_t i = 0; i < 2; i++)
        stepper_draw(scene, layout_column(area, 2, 2 * gap, i), &steppers[i]);
}

static void view(const struct service *service, struct scene *scene)
{
    (((const struct week *)service->state)->is_editing ? view_days : view_week)(service, scene);
}

const struct page hours_page = {.name = "hours",
                                .title = TR_LATER("HOURS"),
                                .state_size = sizeof(struct week),
                                SETUP_PAGE,
                                .activate = activate,
                                .adopted = adopted,
                                .view = view};
