/* Whose sound is heard, and when there is music. */

#include "app_fixture.h"

#include <kioskade/base/log.h>

#include <glib.h>
#include <sndfile.h>

/* Each file is known by its length. */
enum { NOTHING = -1, BUILT_IN, CABINET_COIN, CABINET_MUSIC, MACHINE_COIN, MACHINE_MUSIC, FILES };

static char *folder;

static char *path_of(int file)
{
    return g_strdup_printf("%s/%d", folder, file);
}

static int set_up(void **state __attribute__((unused)))
{
    folder = g_dir_make_tmp(NULL, NULL);
    for (int i = CABINET_COIN; i < FILES; i++) {
        g_autofree char *path = path_of(i);
        SNDFILE *file = sf_open(path, SFM_WRITE,
                                &(SF_INFO){.samplerate = 8000,
                                           .channels = 1,
                                           .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16});
        sf_write_short(file, (short[FILES]){0}, i);
        sf_close(file);
    }
    g_autofree char *machine = path_of(0);
    return !g_file_set_contents(machine,
                                "[sounds]\ncoin = 3\nmusic = 4\nspin = none\npress = auto\n"
                                "[symbol a]\n[win a]\nmatch = a, a, a\npays = 1\n",
                                -1, NULL);
}

static int tear_down(void **state __attribute__((unused)))
{
    for (int i = 0; i < FILES; i++) {
        g_autofree char *path = path_of(i);
        unlink(path);
    }
    g_autofree char *path = folder;
    return rmdir(path);
}

static struct app *open_cabinet(const char *more)
{
    g_autofree char *ini =
        g_strdup_printf("[reels]\nmachine = %s/0\n[sounds]\ncoin = %s/1\nmusic = %s/2\n"
                        "press = none\n%s",
                        folder, folder, folder, more);
    struct app *app = open_app(ini, 1);
    app_settle_files(app, false);
    app_advance(app, 0);
    return app;
}

static int heard(struct app *app, enum action action, const char *name)
{
    app_press(app, action, 0);
    app_settle(app);
    app_advance(app, 0);
    struct cues cues = app_take_sounds(app);
    for (size_t i = 0; i < cues.count; i++)
        if (text_equal(cues.due[i].sound->name, name))
            return cues.due[i].clip ? cues.due[i].clip->frames : BUILT_IN;
    return NOTHING;
}

static int music_at(struct app *app, millis now)
{
    app_advance(app, now);
    const struct clip *music = app_take_sounds(app).music;
    return music ? music->frames : NOTHING;
}

TEST(a_machines_sounds_come_before_the_cabinets)
{
    struct app *app = open_cabinet("");
    assert_int_equal(music_at(app, 0), CABINET_MUSIC);
    assert_int_equal(heard(app, ACTION_COIN, "coin"), CABINET_COIN);
    app_go_to(app, "shapes", 0);
    assert_int_equal(heard(app, ACTION_SPIN, "spin"), BUILT_IN);
    assert_int_equal(music_at(app, 0), CABINET_MUSIC);
    app_go_to(app, "reels", 0);
    assert_int_equal(music_at(app, 0), MACHINE_MUSIC);
    assert_int_equal(heard(app, ACTION_COIN, "coin"), MACHINE_COIN);
    assert_int_equal(heard(app, ACTION_SPIN, "spin"), NOTHING);
    assert_int_equal(meter(app, "reels-0", "plays"), 1);
    assert_int_equal(heard(app, ACTION_BACK, "press"), NOTHING);
    app_close(app);
}

TEST(music_stops_for_the_service_menu_and_an_idle_cabinet)
{
    struct app *app = open_cabinet("");
    app_press(app, ACTION_SERVICE, 0);
    assert_int_equal(music_at(app, 0), NOTHING);
    app_press(app, ACTION_SERVICE, 1000);
    assert_int_equal(music_at(app, 1000), CABINET_MUSIC);
    assert_int_equal(music_at(app, 130000), NOTHING);
    app_close(app);

    app = open_cabinet("[sound]\nattract = yes\n[attract]\nscreen_off_after = 60\n");
    assert_int_equal(music_at(app, 130000), CABINET_MUSIC);
    assert_int_equal(music_at(app, 165000), MACHINE_MUSIC);
    assert_int_equal(music_at(app, 200000), NOTHING);
    app_close(app);
}

TEST(nothing_is_heard_after_hours)
{
    enum { NOON_ON_A_MONDAY = 1799064000 };
    struct app *app = open_cabinet("[schedule]\nopen = thu 08:00-18:00\n[sound]\nattract = yes\n");
    app_set_calendar(app, NOON_ON_A_MONDAY, 0);
    assert_int_equal(music_at(app, 0), NOTHING);
    assert_int_equal(heard(app, ACTION_COIN, "coin"), NOTHING);
    app_settle(app);
    assert_int_equal(meter(app, CABINET_ID, "coins"), 1);
    app_close(app);
}

int main(void)
{
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machines_sounds_come_before_the_cabinets),
        cmocka_unit_test(nothing_is_heard_after_hours),
        cmocka_unit_test(music_stops_for_the_service_menu_and_an_idle_cabinet)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
