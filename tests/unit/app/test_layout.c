/* Every screen must fit every panel, in the language that is the one argument. */

#include "cabinet/service/setup/setup.h"
#include "monkey.h"
#include "survey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <glib.h>
#include <stdlib.h>

struct panel {
    struct size size;
    const char *access;
};

/* The pseudo-language stands for them all on the panels between the smallest and the largest. */
static const struct panel extremes[] = {
    {{320, 240}, ""}, {{240, 320}, ""}, {{3840, 2160}, ""}, {{2160, 3840}, ""}};
static const struct panel others[] = {{{800, 480}, ""},
                                      {{480, 800}, ""},
                                      {{1024, 768}, ""},
                                      {{768, 1024}, ""},
                                      {{1920, 1080}, ""},
                                      {{1080, 1920}, ""},
                                      {{480, 640}, "low_layout = yes"},
                                      {{768, 1024}, "low_layout = yes"},
                                      {{1080, 1920}, "low_layout = yes\nscan = yes"}};
static const struct panel calm = {{CONTRAST_PANEL_WIDTH, 480}, "reduced_motion = yes"};

static const char *language;
static struct panel panels[COUNT_OF(extremes) + COUNT_OF(others)];
static size_t panel_count;

static struct app *open_on(const struct panel *panel, const char *ini, uint64_t seed)
{
    char whole[8192];
    TEXT_FORMAT(whole, "cabinet.language = %s\n%s\n[access]\n%s\n", language, ini, panel->access);
    struct app *app = open_fixed_app(whole, seed);
    app_set_panel(app, panel->size, ROTATION_0, (struct size){0});
    return app;
}

/* Preloading shows the views made-up plays, which the sanitizers should see too. */
static void preload_all(struct app *app)
{
    struct scene *scene = memory_zeroed(1, sizeof(*scene));
    for (size_t batch = 0; cabinet_preload(app->cabinet, batch, scene); batch++)
        assert_true(scene->item_count < SCENE_ITEMS);
    free(scene);
}

static void survey_panel(struct survey *survey, const struct panel *panel, const char *ini,
                         uint64_t seed)
{
    struct app *app = open_on(panel, ini, seed);

    struct random random = random_seeded(seed);
    millis now = 0;
    for (int input = 0; input < 500 + SAMPLE(2500); input++) {
        bool is_idle = cabinet_is_attracting(app->cabinet) && random_below(&random, 12) != 0;
        now += is_idle                           ? 9000
               : random_below(&random, 300) == 0 ? 130000
                                                 : random_below(&random, 900);
        survey_screen(survey, app, now);
        if (input % 250 == 0)
            preload_all(app);
        if (random_below(&random, 60) == 0)
            app_stall_disk(app, random_below(&random, 4) == 0);
        if (!is_idle)
            monkey_poke(app, &random, now);
    }
    app_close(app);
}

TEST(nothing_is_clipped_overlapping_or_too_small)
{
    static const char *const inis[] = {
        "", "[cabinet]\nplay = coin\ncoins_per_credit = 2\ntitle = «Corner Arcade»\n"
            "games = shapes, fruit, classic, crosssum\n[crosssum]\nstart_stage = 30\n"
            "[coins]\nvalue = 0,50 €\nbonus_every = 4\ntop_up = yes\n"};
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++)
        for (size_t ini = 0; ini < COUNT_OF(inis); ini++)
            survey_panel(survey, &panels[i], inis[ini], ini);
    survey_end(survey);
}

TEST(every_shape_of_machine_fits)
{
    static const char *const seeds[] = {"grid", "ways", "largest", "many-wins"};
    char ini[4096] = "[cabinet]\ngames = classic";
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        TEXT_APPEND(ini, ", %s/tests/fuzz/seeds/machine/%s.ini", getenv("KIOSKADE_SOURCE"),
                    seeds[i]);
    struct survey *survey = survey_begin(language, ".");
    for (size_t i = 0; i < panel_count; i++)
        survey_panel(survey, &panels[i], ini, i);
    survey_end(survey);
}

static void survey_if_shown(struct survey *survey, struct app *app, const char *id, millis now)
{
    const struct control *control = scene_find(cabinet_scene(app->cabinet), id);
    if (control) {
        struct point at = rect_center(control->rect);
        cabinet_touch(app->cabinet, SEAT_FIRST, TOUCH_DOWN, at, now);
        cabinet_touch(app->cabinet, SEAT_FIRST, TOUCH_UP, at, now);
    }
    survey_screen(survey, app, now);
}

/* From the first visitor to the last, with the staff's pages in between. */
static void survey_stand(struct survey *survey, const struct panel *panel, const char *ini)
{
    static const char *const path[] = {"prizes",  "next", "stock", "next", "previous",
                                       "prize-1", "full", "back",  "back"};
    struct app *app = open_on(panel, ini, 1);
    app_go_to(app, app->setup->lineup.games[0].name, 0);
    for (millis now = 0; now < 900000; now += 1000) {
        survey_screen(survey, app, now);
        if (now % 16000 == 0 || now % 16000 == 15000)
            app_press(app, now % 16000 ? ACTION_NEXT_TURN : ACTION_SPIN, now);
        app_settle(app);
        if (now % 160000 != 8000)
            continue;
        preload_all(app);
        app_press(app, ACTION_SERVICE, now);
        survey_screen(survey, app, now);
        for (size_t i = 0; i < COUNT_OF(path); i++)
            survey_if_shown(survey, app, path[i], now);
        app_press(app, ACTION_SELECT, now);
        survey_screen(survey, app, now);
        app_press(app, ACTION_SERVICE, now);
    }
    survey_screen(survey, app, 2000000);
    assert_string_equal(place_of(app), "attract");
    assert_true(meter(app, app->setup->lineup.games[0].id, "prizes") > 0);
    app_close(app);
}

TEST(a_prize_stand_fits)
{
    char crowded[4096];
    TEXT_FORMAT(crowded,
                "[service]\npin = 2580\n[cabinet]\n"
                "games = %s/tests/fuzz/seeds/machine/prizes.ini, giveaway",
                getenv("KIOSKADE_SOURCE"));
    g_autofree char *path =
        g_strdup_printf("%s/config/examples/prize-stand.ini", getenv("KIOSKADE_SOURCE"));
    g_autofree char *example = NULL;
    assert_true(g_file_get_contents(path, &example, NULL, NULL));
    for (int is_crowded = 0; is_crowded < 2; is_crowded++) {
        struct survey *survey = survey_begin(language, is_crowded ? "." : "^Spin to Win$");
        for (size_t i = 0; i < panel_count; i++)
            survey_stand(survey, &panels[i], is_crowded ? crowded : example);
        survey_end(survey);
    }
}

/* A control with a ? need not be there. */
static void survey_path(struct survey *survey, struct app *app, const char *path, millis *now)
{
    char ids[512], *rest = ids;
    TEXT_COPY(ids, path);
    while (rest) {
        survey_screen(survey, app, *now += 3200);
        const char *id = strsep(&rest, " ");
        if (*id != '?' && !scene_find(cabinet_scene(app->cabinet), id))
            fail_msg("there is no %s before \"%s\"", id, rest ? rest : "");
        survey_if_shown(survey, app, id + (*id == '?'), *now);
        app_settle(app);
    }
}

TEST(a_classroom_fits)
{
    char ini[4096];
    TEXT_FORMAT(ini,
                "[cabinet]\ngames = crosssum\n[attract]\nafter = 0\n[crosssum]\n"
                "practice = yes\nladder = yes\nduel = yes\nround = 3\n"
                "pupils = %s/tests/fuzz/seeds/class/long-names.txt\n"
                "[lesson Quarters, thirds and twelfths]\nnumbers = -11/12 1/4 2/3 12\n",
                getenv("KIOSKADE_SOURCE"));
    struct survey *survey = survey_begin(language, "^(Pupil |Anna|Quarters)");
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(&panels[i], ini, i);
        millis now = 0;
        survey_path(survey, app, "start pupil-1 lesson-1 hint cell-0-0 cell-0-2 ?start", &now);
        survey_path(survey, app, "skip start skip start ?skip ?start lessons ?next ?next", &now);
        survey_path(survey, app, "back ?next back duel lesson-1 ready-1 ready-2", &now);
        survey_path(survey, app, "skip skip skip back", &now);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "pupils class back pupil-1 forget back back ?next", &now);
        app_close(app);
    }
    survey_end(survey);
}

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
        memset(report->folders[i], 'W', FOLDER_NAME_SIZE - 1);
        TEXT_APPEND(report->detail, "%s", "cannot be ");
        TEXT_APPEND(report->plan.changed_keys, "%s", "cabinet.coins_per_credit, ");
        TEXT_APPEND(report->plan.machines, "%s", "wildwood, ");
    }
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
        survey_path(survey, app, "export back import next previous folder-1 restore confirm", &now);
        for (outcome = OUTCOME_COUNT - 1; outcome > OUTCOME_NONE; outcome--)
            survey_path(survey, app, "back export", &now);
        app_close(app);
    }
    survey_end(survey);
}

TEST(the_players_options_fit)
{
    struct survey *survey =
        survey_begin(language, "^(pseudo|E(ngl|spa)|Deutsch|Fran|Ital|Po[rl]|Neder)");
    for (size_t i = 0; i < panel_count; i++) {
        static const char *const inis[] = {
            "cabinet.languages = all\ncabinet.play = coin\ncabinet.title = «Corner Arcade»",
            "cabinet.languages = de, ar", "cabinet.games = wildwood",
            "cabinet.games = giveaway\nservice.pin = 2580", "cabinet.games = crosssum"};
        static const char *const paths[] = {
            "language-menu access-menu language-menu back access-menu more-time back crosssum "
            "start pause quit quit ?back",
            "?language-menu access-menu more-time double-press scan-step scan reduced-motion "
            "?low-layout back ?back",
            "back back rules ?back", "back back ?back", "back back ?back"};
        for (size_t each = 0; each < COUNT_OF(inis); each++) {
            char ini[256];
            TEXT_FORMAT(ini, "access.menu = on\ncabinet.coins_per_credit = 1\n%s", inis[each]);
            struct app *app = open_on(&panels[i], ini, i);
            millis now = 0;
            app_press(app, ACTION_COIN, now);
            survey_path(survey, app, paths[each], &now);
            app_close(app);
        }
    }
    survey_end(survey);
}

static void survey_lobby(struct survey *survey, struct app *app, size_t games)
{
    size_t tiles = 0, pages = lobby_page(&app->cabinet->lobby).page_count;
    for (size_t page = 0; page < pages; page++) {
        lobby_turn_to(&app->cabinet->lobby, tiles);
        survey_screen(survey, app, 0);
        while (tiles < games &&
               scene_find(cabinet_scene(app->cabinet), app->setup->lineup.games[tiles].name))
            tiles++;
    }
    assert_int_equal(tiles, games);
}

TEST(the_lobby_fits_any_number_of_games)
{
    struct survey *survey = survey_begin(language, NULL);
    struct app *app = open_app("", 0);
    for (size_t games = 2; games <= GAMES_LIMIT; games += games < 8 ? 1 : 6) {
        char ini[256];
        TEXT_FORMAT(ini, "cabinet.language = %s\n%s%s", language,
                    games % 2 ? "cabinet.play = coin\n" : "", games % 3 ? "" : "access.menu = on");
        struct setup *setup = setup_from(ini);
        struct lineup *lineup = &setup->lineup;
        /* The extra ones are Shapes again, which has no design to share. */
        while (lineup->count > games)
            free(lineup->games[--lineup->count].design);
        for (; lineup->count < games; lineup->count++) {
            lineup->games[lineup->count] = lineup->games[0];
            TEXT_FORMAT(lineup->games[lineup->count].name, "game-%zu", lineup->count);
        }
        app_reload(app, setup, &(struct problems){0});
        app_advance(app, 0);
        for (size_t i = 0; i < panel_count; i++) {
            app_set_panel(app, panels[i].size, ROTATION_0, (struct size){0});
            survey_lobby(survey, app, games);
        }
    }
    app_close(app);
    survey_end(survey);
}

int main(int count, char **arguments)
{
    language = count > 1 ? arguments[1] : "en";
    for (size_t i = 0; i < COUNT_OF(extremes); i++)
        panels[panel_count++] = extremes[i];
    for (size_t i = 0; text_equal(language, "pseudo") && i < COUNT_OF(others); i++)
        panels[panel_count++] = others[i];
    if (text_equal(language, "en"))
        panels[panel_count++] = calm;

    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_clipped_overlapping_or_too_small),
        cmocka_unit_test(every_shape_of_machine_fits),
        cmocka_unit_test(a_prize_stand_fits),
        cmocka_unit_test(a_classroom_fits),
        cmocka_unit_test(the_service_menus_lists_and_tests_fit),
        cmocka_unit_test(setting_up_fits),
        cmocka_unit_test(the_stick_and_power_pages_fit),
        cmocka_unit_test(the_players_options_fit),
        cmocka_unit_test(the_lobby_fits_any_number_of_games)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
