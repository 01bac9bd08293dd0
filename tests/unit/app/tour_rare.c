/* The layout test's part for what a walk at random seldom or never meets. */

#include "games/crosssum/view_model.h"
#include "games/reels/machine.h"
#include "tour.h"

#include <kioskade/base/memory.h>

#include <glib.h>

static struct app *open_with_seed(const struct panel *panel, const char *seed, const char *more)
{
    char ini[4096];
    TEXT_FORMAT(ini, "cabinet.games = %s/tests/fuzz/seeds/machine/%s.ini%s",
                getenv("KIOSKADE_SOURCE"), seed, more);
    return open_on(panel, ini, 1);
}

static void survey_for(struct survey *survey, struct app *app, millis duration, millis *now)
{
    for (millis end = *now + duration; *now < end; *now += 500) {
        survey_screen(survey, app, *now);
        app_settle(app);
    }
}

TEST(a_cabinet_with_only_touch_or_only_buttons_fits)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count * 2; i++) {
        bool has_touch = i % 2;
        millis now = 0;
        struct app *app = open_on(&panels[i / 2], "crosssum.duel = yes", 1);
        app_set_buttons(app, has_touch ? BUTTONS_NONE : BUTTONS_PANEL);
        survey_path(survey, app, "crosssum", &now);
        for (int32_t step = 0; step < TUTORIAL_STEPS; step++)
            survey_screen(survey, app, now += STEP_MS);
        survey_path(survey, app, "duel", &now);
        app_set_touch(app, has_touch);
        survey_screen(survey, app, now);
        survey_screen(survey, app, now += 600000);
        survey_screen(survey, app, now += 600000);
        assert_string_equal(place_of(app), "attract");
        app_close(app);
    }
    survey_end(survey);
}

TEST(free_spins_that_pay_nothing_and_a_bet_beyond_the_balance_fit)
{
    struct survey *survey = survey_begin(language, ".");
    for (size_t i = 0; i < panel_count; i++) {
        millis now = 0;
        struct app *app = open_with_seed(&panels[i], "barren", "");
        survey_path(survey, app, "?none", &now);
        for (int press = 0; press < 2; press++) {
            app_press(app, ACTION_BET, now);
            survey_for(survey, app, 1000, &now);
        }
        for (int spin = 0; spin < 4; spin++) {
            app_press(app, ACTION_SPIN, now);
            survey_for(survey, app, 12000, &now);
        }
        assert_true(meter(app, app->setup->lineup.games[0].id, "free_spins") > 0);
        app_close(app);
    }
    survey_end(survey);
}

static struct random about_to_win_big(const struct machine *machine)
{
    const struct slot_rules rules = machine_rules(machine);
    for (uint64_t seed = 0;; seed++) {
        struct random random = random_seeded(seed);
        struct slot_state trial = slot_new_game(&rules);
        slot_spin(&rules, &trial, &random);
        if (slot_tier(&rules, &trial) == TIER_BIG)
            return random_seeded(seed);
    }
}

/* Every symbol takes each name in turn, for as long as the win is celebrated. */
TEST(a_big_win_fits_whichever_symbol_made_it)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        millis now = 0;
        struct app *app = open_on(&panels[i], "cabinet.games = wildwood", 1);
        /* Its design begins with its machine. */
        struct machine *machine = app->setup->lineup.games[0].design;
        app->random = about_to_win_big(machine);
        app_press(app, ACTION_SPIN, now);
        g_autofree struct machine *given = g_memdup2(machine, sizeof(*machine));
        for (app_settle(app); now < 12000; now += 1000) {
            for (size_t name = 0; name < given->symbol_count; name++) {
                for (size_t symbol = 0; symbol < given->symbol_count; symbol++)
                    TEXT_COPY(machine->symbols[symbol].name, given->symbols[name].name);
                survey_screen(survey, app, now);
            }
        }
        app_close(app);
    }
    survey_end(survey);
}

TEST(claims_long_waits_and_endless_stock_fit)
{
    struct survey *survey = survey_begin(language, "^[Ss]low.turns|^cake$");
    for (size_t i = 0; i < panel_count; i++) {
        millis now = 0;
        struct app *app = open_with_seed(&panels[i], "slow-turns", ", shapes\nattract.after = 0");
        survey_screen(survey, app, now);
        app_go_to(app, app->setup->lineup.games[0].name, now);
        static const char *const fates[] = {"confirm", "put-back"};
        for (size_t fate = 0; fate < COUNT_OF(fates); fate++) {
            app_press(app, ACTION_NEXT_TURN, now);
            survey_for(survey, app, 2000, &now);
            app_press(app, ACTION_SPIN, now);
            survey_for(survey, app, 12000, &now);
            app_press(app, ACTION_SERVICE, now);
            survey_path(survey, app, "prizes", &now);
            app_press(app, ACTION_SELECT, now);
            survey_path(survey, app, fates[fate], &now);
            app_press(app, ACTION_SELECT, now);
            survey_path(survey, app, "back stock prize-2 back back back meters", &now);
            survey_path(survey, app, "?next ?next ?next", &now);
            app_press(app, ACTION_SERVICE, now);
            survey_path(survey, app, "?none", &now);
        }
        app_press(app, ACTION_SPIN, now);
        survey_screen(survey, app, now += 100000);
        app_close(app);
    }
    survey_end(survey);
}

static struct crosssum_snapshot *crosssum_of(struct app *app)
{
    return &((struct crosssum_play *)app->cabinet->shelf.games[0].self)->shown;
}

/* The snapshot is set by hand, as these take a long game or an unlucky one. */
TEST(the_rarer_words_of_crosssum_fit)
{
    struct survey *survey = survey_begin(language, NULL);
    for (size_t i = 0; i < panel_count; i++) {
        millis now = 0;
        struct app *app =
            open_on(&panels[i], "cabinet.games = crosssum, shapes\ncrosssum.seconds = 15", 1);
        struct crosssum_snapshot *shown = crosssum_of(app);
        survey_path(survey, app, "crosssum start ?none", &now);
        shown->selection.is_bent = true;
        survey_screen(survey, app, ++now);
        struct random random = random_seeded(1);
        const struct crosssum_world world = {
            .settings = settings_of(&app->settings, &crosssum_section), .random = &random};
        for (enum twist twist = TWIST_NONE; twist < TWIST_COUNT; twist++) {
            shown->phase = PHASE_ANNOUNCE;
            shown->phase_at = now;
            shown->game.twist = twist;
            shown->card = stage_card_make(&shown->game, &world);
            survey_screen(survey, app, now += 900);
        }
        shown->phase = PHASE_PLAYING;
        shown->game.score = 99999;
        app->cabinet->shelf.games[0].host.visit.has_scored = true;
        while (shown->phase == PHASE_PLAYING)
            survey_for(survey, app, 500, &now);
        survey_path(survey, app, "start letter-w letter-w letter-w start", &now);
        app_go_to(app, "lobby", now);
        survey_screen(survey, app, now);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "plays", &now);
        app_close(app);

        app = open_on(&panels[i], "cabinet.games = crosssum, shapes\ncrosssum.practice = yes", 1);
        shown = crosssum_of(app);
        now = 0;
        survey_path(survey, app, "crosssum start ?none", &now);
        shown->previous = shown->game;
        shown->verdict = (struct verdict){RUN_MISSED, {1, 1}, {{0, 0}, {0, 4}}, .value = {1, 0}};
        shown->verdict_at = now;
        survey_screen(survey, app, now += 300);
        survey_path(survey, app, "pause quit quit ?none", &now);
        shown->phase = PHASE_SUMMARY;
        shown->game.round = (struct round){.length = 10, .done = 10, .right = 9};
        survey_screen(survey, app, now += 5000);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "plays", &now);
        app_go_to(app, "lobby", now);
        survey_screen(survey, app, now);
        app_close(app);
    }
    survey_end(survey);
}

TEST(the_maps_of_a_pupil_who_has_left_fit)
{
    struct survey *survey = survey_begin(language, "^(Pupil |Anna)");
    for (size_t i = 0; i < panel_count; i++) {
        char ini[4096];
        TEXT_FORMAT(ini,
                    "cabinet.language = %s\ncabinet.games = crosssum\ncrosssum.tables = 7\n"
                    "crosssum.practice = yes\ncrosssum.round = 12\ncrosssum.operators = *, /\n",
                    language);
        g_autofree char *with_class =
            g_strdup_printf("%scrosssum.pupils = %s/tests/fuzz/seeds/class/long-names.txt",
                            strchr(ini, '\n'), getenv("KIOSKADE_SOURCE"));
        struct app *app = open_on(&panels[i], with_class, 1);
        millis now = 0;
        survey_path(survey, app, "start pupil-1", &now);
        for (int target = 0; target < 12; target++)
            survey_path(survey, app, "skip start", &now);
        app_reload(app, setup_from(ini), &(struct problems){0});
        app_advance(app, now);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "pupils pupil-1 operator", &now);
        app_close(app);
    }
    survey_end(survey);
}

int tour_rare_screens(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cabinet_with_only_touch_or_only_buttons_fits),
        cmocka_unit_test(free_spins_that_pay_nothing_and_a_bet_beyond_the_balance_fit),
        cmocka_unit_test(a_big_win_fits_whichever_symbol_made_it),
        cmocka_unit_test(claims_long_waits_and_endless_stock_fit),
        cmocka_unit_test(the_rarer_words_of_crosssum_fit),
        cmocka_unit_test(the_maps_of_a_pupil_who_has_left_fit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
