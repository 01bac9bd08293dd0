/* The layout test's part for the screens that an operator sees. */

#include "cabinet/service/setup/setup.h"
#include "tour.h"

#include <glib.h>
#include <linux/input-event-codes.h>

TEST(the_service_menus_lists_and_tests_fit)
{
    static const char ini[] =
        "[cabinet]\ngames = shapes, wildwood, giveaway\n"
        "[lamps]\nup = a\nnew-game = input12::scrolllock, input13::capslock, LED_NUML\nprize = b\n"
        "[buttons]\nbet = BTN_TRIGGER_HAPPY12, KEY_KBDILLUMTOGGLE, KEY_BRIGHTNESSDOWN\n"
        "spin = KEY_KBDINPUTASSIST_NEXTGROUP, KEY_SPACE\n";
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(&panels[i], ini, i);
        millis now = 0;
        for (size_t game = 0; game < app->setup->lineup.count; game++) {
            app_go_to(app, app->setup->lineup.games[game].name, now);
            app_press(app, ACTION_SPIN, now += 1000);
            app_settle(app);
            app_advance(app, now += 9000);
        }
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "plays back meters next next back buttons bind-bet back", &now);
        survey_path(survey, app, "lamps each each pulse back input", &now);
        app_press(app, ACTION_COIN, now);
        survey_screen(survey, app, now);
        app_close(app);
    }
    survey_end(survey);
}

TEST(setting_up_fits)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app =
            open_on(&panels[i],
                    "[cabinet]\ngames = giveaway, shapes, crosssum\n"
                    "name = The one by the door of the upper hall, left of the stairs\n"
                    "[schedule]\nopen = 00:00-24:00, mon 08:00-12:00, 13:00-17:30\n",
                    i);
        struct service *service = app->cabinet->service;
        millis now = 0;
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app,
                    "set-up games ?next back price choice-1 back hours day-1 back back", &now);
        static const struct page *const pages[] = {&name_page, &zone_page, &dial_page, &setup_page};
        for (size_t page = 0; page < COUNT_OF(pages) + app->desk.offers->dial_count; page++) {
            service->dial = page < COUNT_OF(pages) ? 0 : page - COUNT_OF(pages);
            service_show(service, page < COUNT_OF(pages) ? pages[page] : &dial_page, NULL, now);
            survey_path(survey, app, "?choice-America ?next ?next ?next ?next ?next", &now);
        }
        app->desk.is_new = true;
        for (service->step = 1; service->step <= FIRST_BOOT_STEPS; service->step++) {
            service_show(service, &home_page, NULL, now);
            survey_path(survey, app, "?minute+1 ?set ?enter ?next", &now);
        }
        app_close(app);
    }
    survey_end(survey);
}

/* Ends each errand as the context says, with every text as long as it may be. */
static void answer_errand(void *outcome, const struct errand *errand, struct errand_report *report,
                          millis now)
{
    (void)now;
    report->outcome = *(enum errand_outcome *)outcome;
    report->plan = (struct import_plan){
        200, 2000, 2000, .pin = PIN_GOES, .backups = 1, .last_play_at = 1800000000};
    report->folder_count =
        errand->kind == ERRAND_LIST_FOLDERS ? FOLDERS_LIMIT : errand->kind == ERRAND_EXPORT;
    for (size_t i = 0; i < FOLDERS_LIMIT; i++) {
        /* The second is the top of the stick. */
        memset(report->folders[i], i == 1 ? '\0' : 'W', FOLDER_NAME_SIZE - 1);
        TEXT_APPEND(report->detail, "%s", "cannot be ");
        TEXT_APPEND(report->plan.changed_keys, "%s", "cabinet.coins_per_credit, ");
        TEXT_APPEND(report->plan.machines, "%s", "wildwood, ");
    }
    if (errand->kind == ERRAND_PLAN_IMPORT && !*errand->folder)
        report->plan = (struct import_plan){.class_list = "class.csv", .pupils = 200};
    if (errand->kind == ERRAND_EXPORT)
        report->folders[0][80] = '\0';
}

TEST(the_stick_and_power_pages_fit)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(&panels[i], "[cabinet]\ngames = shapes\n", i);
        enum errand_outcome outcome = OUTCOME_DONE;
        millis now = 0;
        app_set_errand_runner(app, (struct errand_runner){answer_errand, &outcome});
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "power restart confirm shut-down confirm back stick", &now);
        survey_path(survey, app, "export back import folder-2 back", &now);
        survey_path(survey, app, "?import next previous folder-1 restore confirm", &now);
        for (outcome = OUTCOME_COUNT - 1; outcome > OUTCOME_NONE; outcome--)
            survey_path(survey, app, "back export", &now);
        app_close(app);
    }
    survey_end(survey);
}

static void press_signal(struct app *app, struct signal signal, millis now)
{
    app_signal(app, &(struct signal_event){1, signal, true, now, false}, now);
    app_signal(app, &(struct signal_event){1, signal, false, now + 50, false}, now + 50);
}

static void touch_crosses(struct app *app, millis now)
{
    for (int i = 0; i < 4; i++) {
        double x = i == 1 || i == 2 ? 0.88 : 0.12, y = i >= 2 ? 0.88 : 0.12;
        app_touch(app, TOUCH_DOWN, x, y, now);
        app_touch(app, TOUCH_UP, x, y, now);
    }
}

TEST(the_questions_and_the_keypad_fit)
{
    static const struct sound_outputs outputs = {
        1, {{"hdmi", "HDMI 2 on HDA Intel PCH", .is_unplugged = true}}};
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(&panels[i],
                                  "cabinet.games = shapes\nservice.pin = 2580\nschedule.open = mon "
                                  "00:00-24:00, tue 08:00-09:00\n"
                                  "sound.volume = 0\nlamps.prize = a\nbuttons.bet = none",
                                  i);
        millis now = 0;
        app_set_sound_outputs(app, &outputs);
        app_report(app, HEALTH_SOUND, false, "there is no card");
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "plays back lamps back volume output back buttons", &now);
        app->cabinet->service->to_bind = ACTION_COIN;
        service_show(app->cabinet->service, &bind_page, NULL, now);
        press_signal(app, (struct signal){SIGNAL_KEY, 700}, now += 1000);
        survey_path(survey, app, "keep calibrate", &now);
        touch_crosses(app, now);
        survey_path(survey, app,
                    "keep set-up hours always back back new-pin key-1 key-2 key-3 key-4 enter",
                    &now);
        service_open(app->cabinet->service, &pin_page, now);
        survey_path(survey, app, "key-1 enter", &now);
        app_close(app);
    }
    survey_end(survey);
}

TEST(the_pages_fit_when_things_are_amiss)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(
            &panels[i],
            "cabinet.games = shapes, crosssum\nbuttons.up = KEY_UP\ncrosssum.ladder = yes", i);
        struct service *service = app->cabinet->service;
        millis now = 0;
        for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++)
            app_report(app, part, false, "it failed");
        app_set_calendar(app, 0, now);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "health ?next ?next ?next ?next back", &now);
        survey_path(survey, app, "picture edge edge edge edge back buttons", &now);
        service->to_bind = ACTION_COIN;
        service_show(service, &bind_page, NULL, now);
        press_signal(app, (struct signal){SIGNAL_KEY, KEY_UP}, now += 1000);
        survey_path(survey, app, "?none", &now);
        service_show(service, &input_page, NULL, now);
        press_signal(app, (struct signal){SIGNAL_KEY, KEY_KBDINPUTASSIST_NEXTGROUP}, now += 1000);
        survey_screen(survey, app, now += 100);
        service_show(service, &clock_page, NULL, now);
        survey_screen(survey, app, now += 100);
        for (service->dial = 0; service->dial < app->desk.offers->dial_count; service->dial++) {
            service_show(service, &dial_page, NULL, now);
            survey_screen(survey, app, now += 100);
        }
        TEXT_FORMAT(service->notice, tr("Nothing was changed. %s"),
                    "wildwood.ini: cannot be read: No such file or directory");
        survey_screen(survey, app, now += 100);
        /* As if CrossSum's files could not be read. */
        app->cabinet->shelf.count--;
        service_show(service, &games_page, NULL, now);
        survey_path(survey, app, "?next ?next", &now);
        app->cabinet->shelf.count++;
        app_close(app);
    }
    survey_end(survey);
}

/* Calls back with each message of the template that matches, in English. */
static void for_each_message(struct survey *survey, struct app *app, const char *pattern,
                             void (*show)(struct app *app, const char *english))
{
    g_autofree char *path = g_strdup_printf("%s/../po/kioskade.pot", getenv("KIOSKADE_DATA"));
    g_autofree char *template = NULL;
    assert_true(g_file_get_contents(path, &template, NULL, NULL));
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    assert_true(g_regex_match(regex, template, 0, &match));
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *english = g_match_info_fetch(match, 1);
        show(app, english);
        survey_screen(survey, app, 0);
    }
}

static void show_notice(struct app *app, const char *english)
{
    TEXT_COPY(app->cabinet->service->notice, tr(english));
}

static void show_cause(struct app *app, const char *english)
{
    TEXT_COPY(app->cabinet->no_games.cause, english);
}

static void show_advice(struct app *app, const char *english)
{
    static char advice[TEXT_SIZE];
    TEXT_COPY(advice, tr(english));
    app->cabinet->no_games.advice = advice;
}

/* Some take a broken disk to bring about. No notice is longer than these sentences. */
TEST(every_notice_and_fault_fits)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(&panels[i], "cabinet.games = shapes", i);
        app_press(app, ACTION_SERVICE, 0);
        for_each_message(survey, app, "^msgid \"([^%\\\\\n]{1,85}\\.)\"$", show_notice);
        router_push(&app->cabinet->router,
                    (struct screen){&out_of_order_screen, &app->cabinet->no_games}, 0);
        for_each_message(survey, app, "^msgid \"(The (saved games|disk|state folder) .*)\"$",
                         show_cause);
        for_each_message(survey, app, "^msgid \"(.*(mend|disk answers).*)\"$", show_advice);
        app_close(app);
    }
    survey_end(survey);
}

int tour_service_menu(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_service_menus_lists_and_tests_fit),
                                       cmocka_unit_test(setting_up_fits),
                                       cmocka_unit_test(the_stick_and_power_pages_fit),
                                       cmocka_unit_test(the_questions_and_the_keypad_fit),
                                       cmocka_unit_test(the_pages_fit_when_things_are_amiss),
                                       cmocka_unit_test(every_notice_and_fault_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
