#include "unit.h"

#include "platform/input/axis.h"
#include "platform/input/classify.h"
#include "platform/input/contacts.h"

#include <kioskade/base/memory.h>

#include <string.h>

/* The sides are one letter a reading: low, centre or high. */
static const struct {
    const char *story;
    unsigned code;
    int32_t minimum, maximum, found_at;
    int32_t readings[8];
    const char *sides;
} axis_cases[] = {
    {"a zero-delay stick", ABS_X, 0, 255, 127, {0, 127, 255, 0, 128}, "LcHLc"},
    {"a Xin-Mo stick, which overshoots", ABS_Y, -1, 1, 0, {-2, 0, 1, 0}, "LcHc"},
    {"a hat", ABS_HAT0X, -1, 1, 0, {1, -1, 0}, "HLc"},
    {"noise at the threshold", ABS_X, -100, 100, 0, {49, 51, 45, 52, 31, 29, 45}, "cHHHHcc"},
    {"a stick off centre", ABS_X, -100, 100, 48, {55, -100, 56, 100, 52}, "cLcHc"},
    {"a stick found half pushed", ABS_X, -100, 100, 75, {0, -20, 100, 0}, "ccHc"},
    {"a stick found held", ABS_X, 0, 255, 0, {3, 127, 0, 127}, "ccLc"},
    {"a second player's stick found held", ABS_Z, -1, 1, -1, {1, 0, -1}, "HcL"},
    {"a trigger", ABS_RZ, 0, 255, 0, {20, 128, 255, 128, 0}, "ccHcc"},
    {"a pedal that rests high", ABS_GAS, 0, 255, 255, {200, 0, 255}, "cLc"},
    {"a second stick that had not reported", ABS_Z, 0, 255, 0, {128, 0, 255}, "cLH"},
    {"the widest range", ABS_X, INT32_MIN, INT32_MAX, 0, {INT32_MIN, 0, INT32_MAX}, "LcH"},
    {"no range", ABS_X, 0, 0, 0, {5, -5}, "cc"},
};

TEST(axes_become_switches)
{
    for (size_t i = 0; i < COUNT_OF(axis_cases); i++) {
        struct axis axis = axis_at_rest(axis_cases[i].code, axis_cases[i].minimum,
                                        axis_cases[i].maximum, axis_cases[i].found_at);
        char sides[9] = "";
        for (size_t step = 0; axis_cases[i].sides[step] != '\0'; step++)
            sides[step] =
                "LcH"[axis_move(&axis, axis_cases[i].readings[step], 1000 * (millis)step) + 1];
        if (strcmp(sides, axis_cases[i].sides) != 0)
            fail_msg("%s gave %s, not %s", axis_cases[i].story, sides, axis_cases[i].sides);
    }
}

/* Moves it evenly, with a reading every 30 ms, and counts the presses of each side. */
static void sweep(struct axis *axis, int32_t from, int32_t to, millis *now, int32_t presses[3])
{
    for (int32_t step = 1; step <= 10; step++, *now += 30) {
        enum axis_side before = axis->side;
        enum axis_side after = axis_move(axis, from + (to - from) * step / 10, *now);
        presses[after + 1] += after != before;
    }
}

TEST(a_lever_presses_once_a_pull_and_never_where_it_rests)
{
    struct axis lever = axis_at_rest(ABS_Y, 0, 1023, 0);
    int32_t presses[3] = {0};
    millis now = 0;
    for (int32_t pull = 0; pull < 5; pull++, now += 6000) {
        sweep(&lever, 0, 512, &now, presses);
        now += pull > 0 ? 2000 : 0; /* a dawdler */
        sweep(&lever, 512, 1023, &now, presses);
        sweep(&lever, 1023, 0, &now, presses);
    }
    assert_int_equal(presses[AXIS_HIGH + 1], 5);
    assert_int_equal(presses[AXIS_LOW + 1], 0);
}

TEST(a_stick_that_was_held_at_plug_in_works_once_it_has_rested)
{
    struct axis stick = axis_at_rest(ABS_Y, 0, 1023, 0);
    int32_t presses[3] = {0};
    millis now = 0;
    sweep(&stick, 0, 512, &now, presses);
    now += 1000;
    sweep(&stick, 512, 0, &now, presses);
    assert_int_equal(presses[AXIS_LOW + 1], 1);
}

static const struct contact first = {1, 0, 0.1, 0.1, SEAT_FIRST},
                            second = {1, 1, 0.8, 0.8, SEAT_FIRST},
                            other_panel = {2, 0, 0.5, 0.5, SEAT_FIRST};

TEST(the_first_finger_leads_while_it_is_lively)
{
    struct contacts all = {0};
    assert_false(contacts_follow(&all, first, TOUCH_UP, 0));
    assert_true(contacts_follow(&all, first, TOUCH_DOWN, 0));
    assert_true(
        contacts_follow(&all, (struct contact){1, 0, 0.3, 0.1, SEAT_FIRST}, TOUCH_MOVE, 900));
    assert_false(contacts_follow(&all, second, TOUCH_DOWN, 1000));
    assert_false(contacts_follow(&all, second, TOUCH_MOVE, 1000));
    assert_false(contacts_follow(&all, other_panel, TOUCH_UP, 1000));
    assert_true(contacts_follow(&all, first, TOUCH_UP, 1000));
    assert_false(contacts_follow(&all, second, TOUCH_UP, 1000));
    assert_true(contacts_follow(&all, second, TOUCH_DOWN, 1000));
    assert_true(contacts_follow(&all, second, TOUCH_CANCEL, 1000));
    assert_false(contacts_follow(&all, second, TOUCH_UP, 1000));
}

TEST(a_still_contact_yields_for_good_and_is_stuck_until_it_lifts)
{
    struct contacts all = {0};
    assert_true(contacts_follow(&all, first, TOUCH_DOWN, 0));
    assert_true(
        contacts_follow(&all, (struct contact){1, 0, 0.11, 0.1, SEAT_FIRST}, TOUCH_MOVE, 900));
    assert_true(contacts_follow(&all, other_panel, TOUCH_DOWN, 1000));
    assert_true(contacts_follow(&all, other_panel, TOUCH_UP, 1100));
    assert_false(contacts_follow(&all, first, TOUCH_MOVE, 1200));
    assert_int_equal(contacts_find_stuck(&all, 19999), 20000);
    assert_null(contacts_stuck(&all));
    assert_true(contacts_find_stuck(&all, 20000) == NEVER);
    assert_non_null(contacts_stuck(&all));
    assert_false(contacts_follow(&all, first, TOUCH_UP, 21000));
    assert_null(contacts_stuck(&all));
}

static const struct {
    const char *codes[6];
    enum input_role role;
    enum input_owner owner;
} role_cases[] = {
    {{"KEY_POWER", "KEY_WAKEUP"}, ROLE_OTHER, OWNER_NONE},
    {{"SW_LID"}, ROLE_LID, OWNER_LIBEVDEV},
    {{"REL_X", "BTN_LEFT", "BTN_RIGHT"}, ROLE_BUTTONS, OWNER_LIBEVDEV},
    {{"ABS_X", "ABS_Y", "ABS_Z"}, ROLE_OTHER, OWNER_NONE},
    {{"KEY_BRIGHTNESSUP", "KEY_SWITCHVIDEOMODE"}, ROLE_HOTKEYS, OWNER_LIBEVDEV},
    {{"KEY_PLAYPAUSE", "KEY_NEXTSONG", "KEY_ENTER", "KEY_POWER"}, ROLE_HOTKEYS, OWNER_LIBEVDEV},
    {{"KEY_SPACE"}, ROLE_BUTTONS, OWNER_LIBEVDEV},
    {{"BTN_0"}, ROLE_BUTTONS, OWNER_LIBEVDEV},
    {{"BTN_TRIGGER_HAPPY1"}, ROLE_JOYSTICK, OWNER_LIBEVDEV},
    {{"ABS_HAT0X", "ABS_HAT0Y"}, ROLE_JOYSTICK, OWNER_LIBEVDEV},
    {{"ABS_X", "ABS_Y", "BTN_TRIGGER", "BTN_SOUTH"}, ROLE_JOYSTICK, OWNER_LIBEVDEV},
    {{"ABS_X", "ABS_Y", "BTN_SOUTH"}, ROLE_GAMEPAD, OWNER_LIBEVDEV},
    {{"ABS_X", "ABS_Y", "BTN_TOUCH"}, ROLE_TOUCH, OWNER_LIBINPUT},
    {{"ABS_X", "ABS_Y", "BTN_LEFT"}, ROLE_ABSOLUTE_POINTER, OWNER_LIBINPUT},
    {{"ABS_X", "ABS_Y", "BTN_TOUCH", "BTN_TOOL_FINGER"}, ROLE_MOUSE, OWNER_LIBINPUT},
    {{"REL_X", "REL_Y", "BTN_LEFT", "BTN_TRIGGER"}, ROLE_MOUSE, OWNER_LIBINPUT},
};

TEST(codes_decide_role_and_owner)
{
    const struct input_absinfo range = {.maximum = 255};
    for (size_t i = 0; i < COUNT_OF(role_cases); i++) {
        struct libevdev *codes = libevdev_new();
        for (const char *const *name = role_cases[i].codes; *name; name++) {
            unsigned type = (unsigned)libevdev_event_type_from_code_name(*name);
            unsigned code = (unsigned)libevdev_event_code_from_code_name(*name);
            assert_int_equal(
                libevdev_enable_event_code(codes, type, code, type == EV_ABS ? &range : NULL), 0);
        }
        struct input_device device = {0};
        classify_by_codes(&device, codes);
        libevdev_free(codes);
        if (device.role != role_cases[i].role || device.owner != role_cases[i].owner)
            fail_msg("case %zu is a %s for %s", i, input_role_name(device.role),
                     input_owner_name(device.owner));
    }
}

TEST(an_ipac_is_a_keyboard_with_a_panels_markings)
{
    struct libevdev *codes = libevdev_new();
    for (unsigned key = KEY_ESC; key <= KEY_POWER; key++)
        libevdev_enable_event_code(codes, EV_KEY, key, NULL);
    struct input_device device = {0};
    classify_by_codes(&device, codes);
    assert_int_equal(device.family, BUTTONS_KEYBOARD);
    libevdev_set_id_vendor(codes, 0xd209);
    classify_by_codes(&device, codes);
    libevdev_free(codes);
    assert_int_equal(device.owner, OWNER_LIBINPUT);
    assert_int_equal(device.family, BUTTONS_PANEL);
}

static const char *chosen_owner(struct input_settings settings)
{
    struct input_device device = {.name = "DragonRise Inc.   Generic   USB  Joystick",
                                  .port = "usb-0000:01:00.0-1.2/input0",
                                  .node = "/dev/input/event12",
                                  .id = "0079:0006"};
    classify_by_settings(&device, &settings);
    return device.overridden ? input_owner_name(device.owner) : "unchanged";
}

#define OWNER_WITH(...) chosen_owner((struct input_settings){__VA_ARGS__})

TEST(settings_override_the_owner)
{
    assert_string_equal(OWNER_WITH(.ignore = " , ,"), "unchanged");
    assert_string_equal(OWNER_WITH(.ignore = "event1, /dev/input/event1, 1.3/"), "unchanged");
    assert_string_equal(OWNER_WITH(.ignore = "mouse, dragonrise "), "nobody");
    assert_string_equal(OWNER_WITH(.ignore = "1.2/", .libevdev = "0079:0006"), "nobody");
    assert_string_equal(OWNER_WITH(.libevdev = "0079:0006", .libinput = "usb"), "libevdev");
    assert_string_equal(OWNER_WITH(.libinput = "event12"), "libinput");
    assert_string_equal(OWNER_WITH(.libinput = "/dev/input/event12"), "libinput");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(axes_become_switches),
        cmocka_unit_test(a_lever_presses_once_a_pull_and_never_where_it_rests),
        cmocka_unit_test(a_stick_that_was_held_at_plug_in_works_once_it_has_rested),
        cmocka_unit_test(the_first_finger_leads_while_it_is_lively),
        cmocka_unit_test(a_still_contact_yields_for_good_and_is_stuck_until_it_lifts),
        cmocka_unit_test(codes_decide_role_and_owner),
        cmocka_unit_test(an_ipac_is_a_keyboard_with_a_panels_markings),
        cmocka_unit_test(settings_override_the_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
