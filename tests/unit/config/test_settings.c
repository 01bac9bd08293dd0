#include "config_checks.h"
#include "games/shapes/settings.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>

static const struct shapes_settings *shapes_of(const struct settings *settings)
{
    return settings_of(settings, &shapes_section);
}

static void assert_pays(const struct settings *settings, money three, money two, money one,
                        money pair)
{
    assert_int_equal(shapes_of(settings)->pay_three, three);
    assert_int_equal(shapes_of(settings)->pay_two, two);
    assert_int_equal(shapes_of(settings)->pay_one, one);
    assert_int_equal(shapes_of(settings)->pay_pair, pair);
}

static void assert_reads_back(const struct settings *settings)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    settings_print(settings, out);
    fclose(out);
    struct settings again = loaded(text);
    free(text);
    assert_memory_equal(&again, settings, offsetof(struct settings, origin));
}

static const char *shipped_text(void)
{
    static char text[65536];
    FILE *file = fmemopen(text, sizeof(text), "w");
    assert_non_null(file);
    schema_print_ini(catalogue_schema(), file);
    fclose(file);
    return text;
}

static struct settings shipped_with(const char *line, const char *replacement)
{
    static char edited[65536];
    const char *text = shipped_text();
    assert_contains(text, line);
    const char *at = strstr(text, line);
    TEXT_FORMAT(edited, "%.*s%s%s", (int)(at - text), text, replacement, at + strlen(line));
    return loaded(edited);
}

TEST(the_defaults_are_the_game_as_specified)
{
    struct settings settings;
    settings_defaults(&settings, catalogue_schema());
    assert_int_equal(settings.display.rotation, ROTATION_AUTO);
    assert_string_equal(settings.display.card, "");
    assert_string_equal(settings.input.ignore, "");
    assert_true(settings.input.grab);
    assert_int_equal(settings.cabinet.play, PLAY_FREE);
    assert_int_equal(shapes_of(&settings)->start_balance, 100);
    assert_int_equal(shapes_of(&settings)->cost, 5);
    assert_pays(&settings, 1000, 500, 100, 10);
    assert_reads_back(&settings);
}

TEST(each_key_reaches_its_field)
{
    struct settings s = loaded(
        "[Display]\ncard = vc4\nconnector = HDMI-A-1\nmode = 1280 X 720 @ 50Hz\nforce = ON\n"
        "rotation = 270\nmargin-top = 1\nmargin_right = 2\nmargin bottom = 3\nMARGIN_LEFT = 4\n"
        "[input]\nignore = 0079:0006,\"Pad #2\"\nlibinput = a\nlibevdev = b\ngrab = no\n"
        "[cabinet]\ngames = Shapes\nplay = COIN\ncoins_per_credit = 4\n"
        "[shapes]\nstart_balance = $1,000\ncost = $2\npay_three = 9\npay_two = 8\npay_one = 7\n"
        "pay_pair = 0");
    assert_string_equal(s.display.card, "vc4");
    assert_string_equal(s.display.connector, "HDMI-A-1");
    assert_memory_equal(&s.display.mode, ((int32_t[]){1280, 720, 50}), sizeof(s.display.mode));
    assert_true(s.display.force);
    assert_int_equal(s.display.rotation, ROTATION_270);
    assert_memory_equal(&s.display.margins, ((int32_t[]){1, 2, 3, 4}), sizeof(s.display.margins));
    assert_string_equal(s.input.ignore, "0079:0006, Pad #2");
    assert_string_equal(s.input.libinput, "a");
    assert_string_equal(s.input.libevdev, "b");
    assert_false(s.input.grab);
    assert_setting(&s, "cabinet", "games", "shapes");
    assert_int_equal(s.cabinet.play, PLAY_COIN);
    assert_int_equal(s.cabinet.coins_per_credit, 4);
    assert_int_equal(shapes_of(&s)->start_balance, 1000);
    assert_int_equal(shapes_of(&s)->cost, 2);
    assert_pays(&s, 9, 8, 7, 0);
    assert_setting(&s, "display", "mode", "1280x720@50");
    assert_reads_back(&s);
}

TEST(an_amount_in_the_file_outranks_the_paytable_wherever_it_stands)
{
    struct settings settings = loaded("[shapes]\npay_three = 1000\npaytable = arcade");
    assert_pays(&settings, 1000, 5, 0, 0);
    assert_reads_back(&settings);
}

TEST(one_key_can_be_set_alone)
{
    struct settings settings = loaded("shapes.pay_one = 7");
    struct complaint why;
    assert_true(settings_set(&settings, schema_find(catalogue_schema(), "shapes", "paytable"),
                             "arcade", &why));
    assert_pays(&settings, 30, 5, 7, 0);
    assert_true(settings_set(&settings, schema_find(catalogue_schema(), "shapes", "pay-one"),
                             "auto", &why));
    assert_false(
        settings_set(&settings, schema_find(catalogue_schema(), "shapes", "pay_two"), "x", &why));
    assert_pays(&settings, 30, 5, 0, 0);
    assert_true(
        settings_set(&settings, schema_find(catalogue_schema(), "buttons", "spin"), "KEY_P", &why));
    assert_setting(&settings, "buttons", "pause", "BTN_MODE");
    assert_false(
        settings_set(&settings, schema_find(catalogue_schema(), "labels", "spin"), "a\nb", &why));
    assert_null(schema_find(catalogue_schema(), "shapes", "rotation"));
}

TEST(wrong_lines_get_their_place_and_cure)
{
    const char *const cases[][2] = {
        {"[display]\nrotatoin = 90",
         "k.ini:2: unknown key \"rotatoin\" in [display]; did you mean rotation?"},
        {"\n[dispaly]", "k.ini:2: unknown section [dispaly]; did you mean [display]?"},
        {"[display 2]", "unknown section [display 2]"},
        {"[display]\ncost = 5", "k.ini:2: cost is in the wrong place; put it under [shapes]"},
        {"play = coin", "put it under [cabinet]"},
        {"fun = yes", "above the first heading"},
        {"display.rotation = 45", "k.ini:1: rotation: \"45\" is not 0, 90, 180, 270 or auto"},
        {"display.mode = 1920", "like 1920x1080"},
        {"display.mode = 1920x1080@", "like 1920x1080"},
        {"display.mode = 99999x1080", "from 64 to 8192"},
        {"display.margin_top = -1", "from 0 to 1,000"},
        {"cabinet.games = up, up", "up is listed twice"},
        {"cabinet.games = a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,1,2,3,4,5,6,7",
         "there are 33, and the limit is 32"},
        {"cabinet.games =", "the value is missing"},
        {"cabinet.games = shapes, Shapes", "shapes is listed twice"},
        {"cabinet.play =", "it should be free or coin"},
        {"cabinet.coins_per_credit = 0", "from 1 to 100"},
        {"shapes.cost = 0", "from $1 to $1,000,000,000"},
        {"shapes.pay_two = -1", "from $0 to $1,000,000,000, or auto"},
        {"labels.spin = 0123456789abcdef", "the limit is 15 bytes"},
        {"labels.spin = \"RED", "double quotes only around a whole value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
    assert_warned("[shapes]\ncost = 101", "k.ini:2: warning: a new game of Shapes cannot afford");
    assert_warned("[cabinet]\nplay = coin", "k.ini:2: warning: nobody can lose at Shapes");
}

TEST(the_shipped_file_agrees_with_the_table)
{
    const char *text = shipped_text();
    struct settings defaults;
    settings_defaults(&defaults, catalogue_schema());
    struct settings shipped = loaded(text);
    assert_memory_equal(&shipped, &defaults, offsetof(struct settings, origin));
    for (size_t i = 0; i < catalogue_schema()->count; i++) {
        const struct setting *setting = &catalogue_schema()->keys[i];
        char lines[1024] = "";
        if (setting->help)
            TEXT_FORMAT(lines, "\n; %s", setting->help);
        if (setting->action != ACTION_NONE) {
            char signals[SETTING_VALUE_SIZE];
            settings_get(&defaults, setting, signals);
            TEXT_APPEND(lines, " auto: %s", signals);
        }
        TEXT_APPEND(lines, "\n%s = %s\n", setting->key, setting->default_text);
        assert_contains(text, lines);
    }
}

TEST(every_action_has_a_binding_and_a_label)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        assert_non_null(schema_find(catalogue_schema(), "labels", action_name(action)));
        assert_int_equal(schema_find(catalogue_schema(), "buttons", action_name(action))->action,
                         action);
    }
}

TEST(one_edit_of_the_shipped_file_does_what_it_says)
{
    struct settings settings = shipped_with("paytable = classic", "paytable = arcade");
    assert_pays(&settings, 30, 5, 0, 0);
    settings = shipped_with("spin = auto", "spin = KEY_P");
    assert_setting(&settings, "buttons", "spin", "KEY_P");
    assert_setting(&settings, "buttons", "pause", "BTN_MODE");
}

TEST(whatever_is_accepted_reads_back_from_its_printout)
{
    const char *const pieces[] = {"'",     "'",      "\"", "“",    "”", ";",    "#",
                                  ",",     " ",      "a",  "1",    "0", "auto", "none",
                                  "KEY_P", "ABS_X-", "$",  "\xe9", "=", "["};
    uint64_t hash = HASH_START;
    size_t accepted = 0;
    for (uint32_t round = 0; round < 2000; round++) {
        char text[128] = "";
        hash = hash_bytes(hash, &round, sizeof(round));
        const struct setting *setting =
            &catalogue_schema()->keys[(uint32_t)(hash >> 32) % catalogue_schema()->count];
        TEXT_FORMAT(text, "%s.%s = ", setting->section, setting->key);
        for (uint32_t i = 0; i <= round % 7; i++) {
            hash = hash_bytes(hash, &round, sizeof(round));
            TEXT_APPEND(text, "%s", pieces[(hash >> 32) % COUNT_OF(pieces)]);
        }
        struct settings settings = {.schema = catalogue_schema()};
        struct problems problems = {0};
        if (settings_load_memory(&settings, "k.ini", text, strlen(text), &problems)) {
            assert_reads_back(&settings);
            accepted++;
        }
    }
    assert_true(accepted > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_the_game_as_specified),
        cmocka_unit_test(each_key_reaches_its_field),
        cmocka_unit_test(an_amount_in_the_file_outranks_the_paytable_wherever_it_stands),
        cmocka_unit_test(one_key_can_be_set_alone),
        cmocka_unit_test(wrong_lines_get_their_place_and_cure),
        cmocka_unit_test(the_shipped_file_agrees_with_the_table),
        cmocka_unit_test(every_action_has_a_binding_and_a_label),
        cmocka_unit_test(one_edit_of_the_shipped_file_does_what_it_says),
        cmocka_unit_test(whatever_is_accepted_reads_back_from_its_printout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
