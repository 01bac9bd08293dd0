/* With reduced motion, the picture only ever cuts from one still to the next, and never back. */

#include "monkey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

enum { FRAME_MS = 40, FRAMES_A_SECOND = 1000 / FRAME_MS, PRESS_SHOWN_MS = 120 };
/* Five reels land within a second, and a result follows. */
enum { MOST_CUTS_A_SECOND = 8 };

struct motion {
    int32_t most_cuts, flashes;
};

/* A clock's bar and digits are left out, as they are what a timed game is. */
static uint64_t picture_of(const struct app *app)
{
    const struct scene *scene = cabinet_scene(app->cabinet);
    uint64_t hash = app_lamps(app);
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++) {
        const uint64_t words[] = {item->sprite_key, item->tint,
                                  hash_bytes(0, &item->visible, sizeof(item->visible))};
        if (item->art.paint && !(item->art.text && strlen(item->art.text) == 1))
            hash = hash_words(hash, words, COUNT_OF(words));
    }
    return hash;
}

static void watch(struct app *app, millis *now, millis length, struct motion *motion)
{
    uint64_t second[FRAMES_A_SECOND];
    millis end = *now + length;
    *now += PRESS_SHOWN_MS;
    for (size_t frame = 0; *now < end; frame++, *now += FRAME_MS) {
        app_settle(app);
        app_advance(app, *now);
        uint64_t picture = picture_of(app);
        for (size_t i = 0; i + 1 < FRAMES_A_SECOND; i++)
            second[i] = frame ? second[i + 1] : picture;
        second[FRAMES_A_SECOND - 1] = picture;
        int32_t cuts = 0;
        for (size_t i = 1; i < FRAMES_A_SECOND; i++) {
            cuts += second[i] != second[i - 1];
            motion->flashes += second[i - 1] == picture && second[i] != picture;
        }
        motion->most_cuts = max32(motion->most_cuts, cuts);
    }
}

static struct motion play(const char *game, const char *is_calm)
{
    char ini[256];
    TEXT_FORMAT(ini,
                "cabinet.games = %s\naccess.reduced_motion = %s\naccess.menu = off\n"
                "crosssum.seconds = 14\nattract.after = 30",
                game, is_calm);
    struct app *app = open_fixed_app(ini, 1);
    app_set_panel(app, (struct size){800, 480}, ROTATION_0, (struct size){0});
    struct random random = random_seeded(1);
    struct motion motion = {0};
    millis now = 0;
    for (int input = 0; input < 60 + SAMPLE(140); input++) {
        static const enum action actions[] = {ACTION_SPIN,  ACTION_SPIN,     ACTION_START,
                                              ACTION_CHEAT, ACTION_NEW_GAME, ACTION_SELECT,
                                              ACTION_SKIP};
        watch(app, &now, input % 40 == 39 ? 70000 : 500 + random_below(&random, 6000), &motion);
        app_press(app, actions[random_below(&random, COUNT_OF(actions))], now);
    }
    app_close(app);
    return motion;
}

TEST(nothing_moves_or_flashes_in_any_game_or_its_demo)
{
    static const char *const games[] = {"shapes", "reels", "wildwood", "giveaway", "crosssum"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct motion calm = play(games[i], "yes"), usual = play(games[i], "no");
        if (calm.most_cuts > MOST_CUTS_A_SECOND || calm.flashes > 0)
            fail_msg("%s cuts %d times in a second, and flashes in %d frames", games[i],
                     calm.most_cuts, calm.flashes);
        assert_true(usual.most_cuts > 2 * MOST_CUTS_A_SECOND);
    }
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_moves_or_flashes_in_any_game_or_its_demo)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
