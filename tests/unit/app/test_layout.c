/* Every screen must fit every panel, in the language that is the one argument. */

#include "games/crosssum/view_model.h"
#include "monkey.h"
#include "tour.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <glib.h>
#include <stdlib.h>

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
    for (int input = 0; input < 500 + SAMPLE(1500); input++) {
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

TEST(a_stand_with_nothing_left_and_a_paid_restart_fit)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        millis now = 0;
        struct app *app = open_on(&panels[i], "cabinet.games = giveaway, shapes", i);
        app_press(app, ACTION_SERVICE, now);
        survey_path(
            survey, app,
            "prizes stock prize-1 none save prize-2 none save prize-3 none save prize-4 none save",
            &now);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "giveaway", &now);
        app_close(app);
        app =
            open_on(&panels[i],
                    "cabinet.games = shapes\ncabinet.play = coin\ncabinet.coins_per_credit = 2", i);
        survey_screen(survey, app, now = 200000);
        for (int coin = 0; coin < 5; coin++) {
            app_press(app, ACTION_COIN, now);
            survey_path(survey, app, "?none", &now);
        }
        survey_path(survey, app, "spin ?none ?none ?none new-game", &now);
        app_close(app);
    }
    survey_end(survey);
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
        survey_path(survey, app, "pupils class forget back back pupil-1 forget back back ?next",
                    &now);
        app_close(app);
    }
    survey_end(survey);
}

static const struct crosssum_snapshot *crosssum_of(const struct app *app)
{
    return &((const struct crosssum_play *)app->cabinet->shelf.games[0].self)->shown;
}

static void survey_run(struct survey *survey, struct app *app, struct run run, millis *now)
{
    const struct place ends[] = {run.from, run.to};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        char id[CONTROL_ID_SIZE];
        cell_name(SEAT_FIRST, ends[i], id);
        survey_if_shown(survey, app, id, *now);
        app_settle(app);
    }
    survey_screen(survey, app, *now += 100);
}

/* After a wrong try, if it is told to make one. */
static void survey_answers(struct survey *survey, struct app *app, int32_t count, bool slips,
                           millis *now)
{
    const struct crosssum_snapshot *shown = crosssum_of(app);
    for (int32_t i = 0; i < count; i++) {
        if (slips)
            survey_run(survey, app, (struct run){{0, 0}, {0, 4}}, now);
        if (shown->phase == PHASE_PLAYING)
            survey_run(survey, app, shown->game.targets[shown->game.target_index].solution, now);
        while (shown->phase == PHASE_REVEAL || shown->phase == PHASE_ANNOUNCE) {
            survey_screen(survey, app, *now += 500);
            survey_if_shown(survey, app, "start", *now);
        }
    }
}

TEST(a_game_of_crosssum_fits_as_it_gets_harder)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        millis now = 0;
        struct app *app =
            open_on(&panels[i], "cabinet.games = crosssum\ncrosssum.seconds = 600", i);
        survey_path(survey, app, "start", &now);
        app_advance(app, now);
        while (crosssum_of(app)->game.stage < SAMPLE(22))
            survey_answers(survey, app, 1, false, &now);
        app_close(app);
        app = open_on(&panels[i],
                      "cabinet.games = crosssum\ncrosssum.practice = yes\ncrosssum.round = "
                      "2\ncrosssum.duel = yes",
                      i);
        now = 0;
        for (; now < (millis)STEP_MS * TUTORIAL_STEPS; now += STEP_MS)
            survey_screen(survey, app, now);
        survey_path(survey, app, "start pause quit back", &now);
        survey_answers(survey, app, 2, true, &now);
        survey_path(survey, app, "again", &now);
        survey_answers(survey, app, 2, false, &now);
        survey_path(survey, app, "back duel ready-1 ready-2", &now);
        survey_answers(survey, app, 2, false, &now);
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

TEST(the_cursor_is_where_the_mouse_is)
{
    for (size_t i = 0; i < panel_count; i++) {
        struct app *app = open_on(&panels[i], "cabinet.games = shapes", i);
        app_mouse_move(app, -50, -50, 0);
        app_advance(app, 0);
        const struct scene *scene = cabinet_scene(app->cabinet);
        struct rect tip = scene->items[scene->item_count - 1].visible;
        assert_int_equal(tip.x, panels[i].size.w / 2 - 50);
        assert_int_equal(tip.y, panels[i].size.h / 2 - 50);
        app_close(app);
    }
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
    tour_begin(count > 1 ? arguments[1] : "en");
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_clipped_overlapping_or_too_small),
        cmocka_unit_test(every_shape_of_machine_fits),
        cmocka_unit_test(a_prize_stand_fits),
        cmocka_unit_test(a_stand_with_nothing_left_and_a_paid_restart_fit),
        cmocka_unit_test(a_classroom_fits),
        cmocka_unit_test(a_game_of_crosssum_fits_as_it_gets_harder),
        cmocka_unit_test(the_players_options_fit),
        cmocka_unit_test(the_cursor_is_where_the_mouse_is),
        cmocka_unit_test(the_lobby_fits_any_number_of_games)};
    return cmocka_run_group_tests(tests, NULL, NULL) + tour_rare_screens() + tour_service_menu();
}
