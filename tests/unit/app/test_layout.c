/* Whatever screen random play reaches must fit every panel. */

#include "cabinet/service/setup/setup.h"
#include "monkey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SEEN_SLOTS = 1 << 16 };

struct survey {
    const char *screen;
    uint64_t seen[SEEN_SLOTS]; /* texts and faults, so that each is looked at once */
    size_t faults, texts;
    bool is_stretched, has_own_words;
};

static bool is_news(struct survey *survey, uint64_t key)
{
    bool is_new = survey->seen[key % SEEN_SLOTS] != key;
    survey->seen[key % SEEN_SLOTS] = key;
    return is_new;
}

static void fault(struct survey *survey, const struct scene *scene, const char *what,
                  const char *is)
{
    char text[400];
    TEXT_FORMAT(text, "%s at %dx%d: \"%s\" %s\n", survey->screen, (int)scene->context.size.w,
                (int)scene->context.size.h, what, is);
    if (is_news(survey, hash_bytes(HASH_START, text, strlen(text))))
        print_error("%s", text);
    survey->faults++;
}

static void check_controls(struct survey *survey, const struct scene *scene)
{
    for (size_t i = 0; i < scene->control_count; i++) {
        const struct control *control = &scene->controls[i];
        if (!rect_covers(scene_bounds(scene), control->rect))
            fault(survey, scene, control->id, "is clipped");
        if (!text_starts_with(control->id, "cell-") &&
            min32(control->rect.w, control->rect.h) < scene_units(scene, 10))
            fault(survey, scene, control->id, "is under a tenth of the short side");
        for (size_t j = 0; j < i; j++)
            if ((!control->is_curtained && !scene->controls[j].is_curtained &&
                 !rect_is_empty(rect_intersect(control->rect, scene->controls[j].rect))) ||
                text_equal(control->id, scene->controls[j].id))
                fault(survey, scene, control->id, "overlaps another");
    }
}

/* The pseudo-language puts each of its texts between guillemets. */
static bool is_untranslated(const struct survey *survey, const char *text)
{
    /* What is printed on a button, and the words in the shipped machines' files. */
    static const char given[] = "START, One star, Two stars, Three stars, Pair, Three of a kind, "
                                "Twenty lines, and free spins by moonlight";
    /* The service menu's lists quote keys, reports and the history as the commands print them. */
    if (strstr(given, text) || text_equal(survey->screen, "service"))
        return false;
    int32_t letters = 0;
    for (const char *c = text; *c && letters < 4; c++)
        letters = isalpha((unsigned char)*c) ? letters + 1 : 0;
    return letters == 4 && !strstr(text, "«");
}

/* CrossSum keeps to its serif. */
static void check_typeface(struct survey *survey, const struct scene *scene,
                           const struct item *item)
{
    if (text_equal(survey->screen, "crosssum") && item->art.subject != font_for(FONT_SERIF) &&
        item->art.subject != font_for(FONT_SERIF_BOLD))
        fault(survey, scene, item->art.text, "is in another typeface");
}

/* A button's label is drawn just before its badge, whose plate is taller than its own text. */
static void check_badge(struct survey *survey, const struct scene *scene, const struct item *item)
{
    const struct item *label = item - 1;
    struct text_block block;
    if (!text_equal(item->art.text, "START"))
        return;
    while (label > scene->items && !label->art.text)
        label--;
    if (!item_text_block(label, &block))
        return;
    struct rect ink = rect_centered(label->rect, (int32_t)block.width,
                                    (int32_t)(block.cap + block.step * (block.lines - 1)));
    text_block_free(&block);
    if (!rect_is_empty(rect_intersect(ink, rect_inset(item->rect, -1, -1))))
        fault(survey, scene, label->art.text, "touches its badge");
}

static void check_text(struct survey *survey, const struct scene *scene, const struct item *item)
{
    struct text_block block;
    if (item->art.text &&
        is_news(survey, hash_bytes(item->sprite_key, &item->rect, sizeof(item->rect))))
        check_badge(survey, scene, item);
    if (!item->art.text || !is_news(survey, item->sprite_key) || !item_text_block(item, &block))
        return;
    survey->texts++;
    check_typeface(survey, scene, item);
    if (block.cap < scene_least_cap(scene))
        fault(survey, scene, item->art.text, "is too small to read");
    if (block.width > item->size.w || block.cap * 1.4 * block.lines > item->size.h)
        fault(survey, scene, item->art.text, "overflows");
    /* Only what scrolls in a window is meant to be cut, and that is never by the screen's side. */
    struct rect ink = rect_centered(item->rect, (int32_t)block.width, 1);
    if (ink.x < 0 || ink.x + ink.w > scene->context.size.w)
        fault(survey, scene, item->art.text, "runs off the screen");
    text_block_free(&block);
    if (survey->is_stretched && is_untranslated(survey, item->art.text))
        fault(survey, scene, item->art.text, "is not translated");
}

/* Preloading shows the views made-up plays, which the sanitizers should see too. */
static void preload_all(struct app *app)
{
    struct scene *scene = memory_zeroed(1, sizeof(*scene));
    for (size_t batch = 0; cabinet_preload(app->cabinet, batch, scene); batch++)
        assert_true(scene->item_count < SCENE_ITEMS);
    free(scene);
}

static void survey_screen(struct survey *survey, struct app *app, millis now)
{
    app_advance(app, now);
    const struct scene *scene = cabinet_scene(app->cabinet);
    survey->screen = router_top(&app->cabinet->router).type->name;
    assert_true(scene->item_count < SCENE_ITEMS && scene->control_count < SCENE_CONTROLS);
    check_controls(survey, scene);
    for (size_t i = 0; i < scene->item_count; i++)
        check_text(survey, scene, &scene->items[i]);
}

static void survey_panel(struct survey *survey, struct size size, const char *ini, uint64_t seed)
{
    struct app *app = open_fixed_app(ini, seed);
    survey->is_stretched = strstr(ini, "pseudo") && !survey->has_own_words;
    app_set_panel(app, size, ROTATION_0, (struct size){0});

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

static const struct size sizes[] = {
    {320, 240}, {800, 480}, {1024, 768}, {1920, 1080}, {3840, 2160}};
enum { PANELS = 2 * COUNT_OF(sizes) };

/* Each size on end, and then on its side. */
static struct size panel(size_t index)
{
    struct size size = sizes[index / 2];
    return index % 2 ? size : (struct size){size.h, size.w};
}

static void expect_no_fault(struct survey *survey)
{
    size_t faults = survey->faults;
    free(survey);
    assert_int_equal(faults, 0);
}

TEST(nothing_is_clipped_overlapping_or_too_small)
{
    static const char *const inis[] = {
        "",
        "[cabinet]\nplay = coin\ncoins_per_credit = 2\n[crosssum]\nstart_stage = "
        "30\n[reels]\nmachine = fruit\n",
        "[cabinet]\nlanguage = pseudo\n",
        "[cabinet]\nlanguage = pseudo\nplay = coin\ncoins_per_credit = 2\ntitle = «Corner Arcade»\n"
        "[crosssum]\nstart_stage = 30\n[coins]\nvalue = 0,50 €\nbonus_every = 4\ntop_up = yes\n"};

    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < PANELS; i++)
        for (size_t ini = 0; ini < COUNT_OF(inis); ini++)
            survey_panel(survey, panel(i), inis[ini], ini);
    assert_true(survey->texts > 1000);
    expect_no_fault(survey);
}

TEST(every_shape_of_machine_fits)
{
    static const char *const seeds[] = {"grid", "ways", "largest", "many-wins"};
    char ini[4096] = "[cabinet]\nlanguage = pseudo\ngames = classic";
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        TEXT_APPEND(ini, ", %s/tests/fuzz/seeds/machine/%s.ini", getenv("KIOSKADE_SOURCE"),
                    seeds[i]);
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    survey->has_own_words = true;
    for (size_t i = 0; i < PANELS; i++)
        survey_panel(survey, panel(i), ini, i);
    expect_no_fault(survey);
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
static void survey_stand(struct survey *survey, struct size size, const char *ini)
{
    static const char *const path[] = {"prizes",  "next", "stock", "next", "previous",
                                       "prize-1", "full", "back",  "back"};
    struct app *app = open_app(ini, 1);
    app_set_panel(app, size, ROTATION_0, (struct size){0});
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
    assert_string_equal(survey->screen, "attract");
    assert_true(meter(app, app->setup->lineup.games[0].id, "prizes") > 0);
    app_close(app);
}

TEST(a_prize_stand_fits)
{
    char crowded[4096];
    TEXT_FORMAT(crowded,
                "[service]\npin = 2580\n[cabinet]\nlanguage = pseudo\n"
                "games = %s/tests/fuzz/seeds/machine/prizes.ini, giveaway",
                getenv("KIOSKADE_SOURCE"));
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < PANELS; i++) {
        survey_stand(survey, panel(i), crowded);
        survey_stand(survey, panel(i), "cabinet.games = giveaway");
    }
    expect_no_fault(survey);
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
                "[cabinet]\nlanguage = pseudo\ngames = crosssum\n[attract]\nafter = 0\n[crosssum]\n"
                "practice = yes\nladder = yes\nduel = yes\nround = 3\n"
                "pupils = %s/tests/fuzz/seeds/class/long-names.txt\n"
                "[lesson Quarters, thirds and twelfths]\nnumbers = -11/12 1/4 2/3 12\n",
                getenv("KIOSKADE_SOURCE"));
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < PANELS; i++) {
        struct app *app = open_app(ini, i);
        millis now = 0;
        app_set_panel(app, panel(i), ROTATION_0, (struct size){0});
        survey_path(survey, app, "start pupil-1 lesson-1 hint cell-0-0 cell-0-2 ?start", &now);
        survey_path(survey, app, "skip start skip start ?skip ?start lessons ?next ?next", &now);
        survey_path(survey, app, "back ?next back duel lesson-1 ready-1 ready-2", &now);
        survey_path(survey, app, "skip skip skip back", &now);
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "pupils class back pupil-1 forget back back ?next", &now);
        app_close(app);
    }
    expect_no_fault(survey);
}

TEST(the_service_menus_lists_and_tests_fit)
{
    static const char ini[] =
        "[cabinet]\nlanguage = pseudo\ngames = shapes, wildwood, giveaway\n"
        "[lamps]\nup = a\nnew-game = input12::scrolllock, input13::capslock, LED_NUML\nprize = b\n"
        "[buttons]\nbet = BTN_TRIGGER_HAPPY12, KEY_KBDILLUMTOGGLE, KEY_BRIGHTNESSDOWN\n"
        "spin = KEY_KBDINPUTASSIST_NEXTGROUP, KEY_SPACE\n";
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < PANELS; i++) {
        struct app *app = open_app(ini, i);
        millis now = 0;
        app_set_panel(app, panel(i), ROTATION_0, (struct size){0});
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
    expect_no_fault(survey);
}

TEST(setting_up_fits)
{
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < PANELS; i++) {
        struct app *app =
            open_fixed_app("[cabinet]\nlanguage = pseudo\ngames = giveaway, shapes, crosssum\n"
                           "name = The one by the door of the upper hall, left of the stairs\n"
                           "[schedule]\nopen = 00:00-24:00, mon 08:00-12:00, 13:00-17:30\n",
                           i);
        struct service *service = app->cabinet->service;
        millis now = 0;
        app_set_panel(app, panel(i), ROTATION_0, (struct size){0});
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
    expect_no_fault(survey);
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
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    for (size_t i = 0; i < PANELS; i++) {
        struct app *app = open_app("[cabinet]\nlanguage = pseudo\ngames = shapes\n", i);
        enum errand_outcome outcome = OUTCOME_DONE;
        millis now = 0;
        app_set_panel(app, panel(i), ROTATION_0, (struct size){0});
        app_set_errand_runner(app, (struct errand_runner){answer_errand, &outcome});
        app_press(app, ACTION_SERVICE, now);
        survey_path(survey, app, "power restart confirm shut-down confirm back stick", &now);
        survey_path(survey, app, "export back import next previous folder-1 restore confirm", &now);
        for (outcome = OUTCOME_COUNT - 1; outcome > OUTCOME_NONE; outcome--)
            survey_path(survey, app, "back export", &now);
        app_close(app);
    }
    expect_no_fault(survey);
}

static void survey_lobby(struct survey *survey, struct app *app, size_t games)
{
    survey->screen = "lobby";
    size_t tiles = 0, pages = lobby_page(&app->cabinet->lobby).page_count;
    for (size_t page = 0; page < pages; page++) {
        lobby_turn_to(&app->cabinet->lobby, tiles);
        app_advance(app, 0);
        const struct scene *scene = cabinet_scene(app->cabinet);
        check_controls(survey, scene);
        for (size_t i = 0; i < scene->item_count; i++)
            check_text(survey, scene, &scene->items[i]);
        while (tiles < games && scene_find(scene, app->setup->lineup.games[tiles].name))
            tiles++;
    }
    assert_int_equal(tiles, games);
}

TEST(the_lobby_fits_any_number_of_games)
{
    struct survey *survey = memory_zeroed(1, sizeof(*survey));
    struct app *app = open_app("", 0);
    for (size_t games = 2; games <= GAMES_LIMIT; games++) {
        struct setup *setup = setup_from(games % 2 ? "cabinet.play = coin" : "");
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
        for (size_t i = 0; i < PANELS; i++) {
            app_set_panel(app, sizes[i / 2], i % 2 ? ROTATION_90 : ROTATION_0, (struct size){0});
            survey_lobby(survey, app, games);
        }
    }
    app_close(app);
    expect_no_fault(survey);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_clipped_overlapping_or_too_small),
        cmocka_unit_test(every_shape_of_machine_fits),
        cmocka_unit_test(a_prize_stand_fits),
        cmocka_unit_test(a_classroom_fits),
        cmocka_unit_test(the_service_menus_lists_and_tests_fit),
        cmocka_unit_test(setting_up_fits),
        cmocka_unit_test(the_stick_and_power_pages_fit),
        cmocka_unit_test(the_lobby_fits_any_number_of_games)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
