#include "config_checks.h"

#include <kioskade/base/memory.h>

#include <linux/input-event-codes.h>

static enum action action_of(const struct settings *settings, unsigned code)
{
    return settings_action_for(settings, (struct signal){SIGNAL_KEY, (uint16_t)code});
}

static void assert_label(const struct settings *settings, enum action action,
                         enum button_family family, const char *expected)
{
    char label[LABEL_SIZE] = "stale";
    settings_button_label(settings, action, family, label);
    assert_string_equal(label, expected);
}

TEST(every_kind_of_board_works_with_no_file)
{
    const struct {
        enum action action;
        unsigned ipac, board, pad, pc;
        const char *panel_label, *pad_label, *pc_label;
    } buttons[] = {
        {ACTION_SELECT, KEY_LEFTCTRL, 288, BTN_A, KEY_ENTER, "1", "A", "ENTER"},
        {ACTION_BACK, KEY_LEFTALT, 289, BTN_B, KEY_BACKSPACE, "2", "B", "BKSP"},
        {ACTION_SPIN, KEY_SPACE, 290, BTN_X, KEY_SPACE, "3", "X", "SPACE"},
        {ACTION_BET, KEY_LEFTSHIFT, 291, BTN_Y, KEY_B, "4", "Y", "B"},
        {ACTION_NEW_GAME, KEY_Z, 292, BTN_TL, KEY_N, "5", "L", "N"},
        {ACTION_CHEAT, KEY_X, 293, BTN_TR, KEY_X, "6", "R", "X"},
        {ACTION_HINT, KEY_C, 294, BTN_THUMBL, KEY_H, "7", "L3", "H"},
        {ACTION_SKIP, KEY_V, 295, BTN_THUMBR, KEY_V, "8", "R3", "V"},
        {ACTION_COIN, KEY_6, 296, BTN_SELECT, KEY_5, "COIN", "SELECT", "5"},
        {ACTION_START, KEY_1, 297, BTN_START, KEY_1, "START", "START", "1"},
    };
    struct settings settings = loaded("");
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        enum action action = buttons[i].action;
        assert_int_equal(action_of(&settings, buttons[i].ipac), action);
        assert_int_equal(action_of(&settings, buttons[i].board), action);
        assert_int_equal(action_of(&settings, buttons[i].pad), action);
        assert_int_equal(action_of(&settings, buttons[i].pc), action);
        assert_label(&settings, action, BUTTONS_PANEL, buttons[i].panel_label);
        assert_label(&settings, action, BUTTONS_GAMEPAD, buttons[i].pad_label);
        assert_label(&settings, action, BUTTONS_KEYBOARD, buttons[i].pc_label);
        assert_label(&settings, action, BUTTONS_NONE, "");
    }
    assert_setting(&settings, "buttons", "up", "KEY_UP, ABS_Y-, ABS_HAT0Y-, BTN_DPAD_UP");
    assert_setting(&settings, "buttons", "right", "KEY_RIGHT, ABS_X+, ABS_HAT0X+, BTN_DPAD_RIGHT");
    assert_int_equal(action_of(&settings, KEY_P), ACTION_PAUSE);
    assert_int_equal(action_of(&settings, KEY_9), ACTION_SERVICE);
    assert_int_equal(action_of(&settings, KEY_F2), ACTION_SERVICE);
}

TEST(what_boards_send_by_accident_is_harmless)
{
    struct settings settings = loaded("");
    assert_int_equal(action_of(&settings, KEY_ESC), ACTION_BACK);
    assert_int_equal(action_of(&settings, KEY_TAB), ACTION_NONE);
    assert_int_equal(settings_action_for(&settings, (struct signal){SIGNAL_AXIS_LOW, ABS_Z}),
                     ACTION_NONE);
}

TEST(a_bound_signal_leaves_the_default_that_had_it)
{
    struct settings settings = loaded("[buttons]\nspin = key_leftctrl, 288\nselect = auto");
    assert_int_equal(action_of(&settings, KEY_LEFTCTRL), ACTION_SPIN);
    assert_int_equal(action_of(&settings, KEY_SPACE), ACTION_NONE);
    assert_setting(&settings, "buttons", "select", "KEY_ENTER, KEY_KPENTER, BTN_SOUTH");
    assert_label(&settings, ACTION_SPIN, BUTTONS_PANEL, "1");
    assert_label(&settings, ACTION_SPIN, BUTTONS_KEYBOARD, "CTRL");
    assert_label(&settings, ACTION_SPIN, BUTTONS_GAMEPAD, "");
    assert_label(&settings, ACTION_SELECT, BUTTONS_PANEL, "");
}

TEST(signals_have_several_spellings_and_auto_keeps_the_defaults)
{
    struct settings settings =
        loaded("[buttons]\nNew_Game = s, 0x12b, abs_rx-, HAT1Y+, 767\npause = auto, KEY_Q");
    assert_setting(&settings, "buttons", "new-game",
                   "KEY_S, BTN_BASE6, ABS_RX-, ABS_HAT1Y+, KEY_MAX");
    assert_setting(&settings, "buttons", "pause", "KEY_Q, KEY_P, BTN_MODE");
    assert_warned("buttons.start = 1",
                  "1 is the code of KEY_ESC; for the key marked 1, write KEY_1");
}

TEST(every_signal_reads_back_from_its_name)
{
    struct settings settings = loaded("");
    for (enum signal_kind kind = SIGNAL_KEY; kind <= SIGNAL_AXIS_HIGH; kind++) {
        unsigned end = kind == SIGNAL_KEY ? KEY_CNT : ABS_MT_SLOT;
        for (unsigned code = kind == SIGNAL_KEY; code < end; code++) {
            struct signal signal = {kind, (uint16_t)code};
            char name[64];
            signal_name(signal, name, sizeof(name));
            struct complaint why;
            assert_true(settings_set(&settings, schema_find(catalogue_schema(), "buttons", "skip"),
                                     name, &why));
            assert_int_equal(settings_action_for(&settings, signal), ACTION_SKIP);
        }
    }
}

TEST(labels_override_unless_there_is_no_button)
{
    struct settings settings =
        loaded("[labels]\nspin = Red\ncheat = Blue\n[buttons]\nspin = KEY_S\ncheat = none");
    assert_label(&settings, ACTION_SPIN, BUTTONS_PANEL, "Red");
    assert_label(&settings, ACTION_SPIN, BUTTONS_NONE, "");
    assert_label(&settings, ACTION_CHEAT, BUTTONS_PANEL, "");
    assert_int_equal(action_of(&settings, KEY_X), ACTION_NONE);
}

TEST(each_pad_is_named_by_its_own_marks)
{
    struct settings settings;
    settings_defaults(&settings, catalogue_schema());
    assert_label(&settings, ACTION_SELECT, BUTTONS_PLAYSTATION, "✕");
    assert_label(&settings, ACTION_BACK, BUTTONS_PLAYSTATION, "○");
    assert_label(&settings, ACTION_SPIN, BUTTONS_PLAYSTATION, "△");
    assert_label(&settings, ACTION_SELECT, BUTTONS_SWITCH, "B");
    assert_label(&settings, ACTION_BACK, BUTTONS_SWITCH, "A");
    assert_label(&settings, ACTION_HINT, BUTTONS_SWITCH, "ZL");
}

TEST(wrong_bindings_get_their_cure)
{
    assert_refused("[buttons]\nspin = KEY_S\n\nbet = 31",
                   "k.ini:4: KEY_S is bound to spin on line 2 and to bet on line 4");
    assert_refused("buttons.spin = KEY_S, 31", "31 is listed twice");
    assert_refused("buttons.spin = KEY_SPCAE", "did you mean KEY_SPACE?");
    assert_refused("buttons.up = ABS_Y", "write ABS_Y- or ABS_Y+");
    assert_refused("buttons.up = KEY_UP-", "is not a signal");
    assert_refused("buttons.up = ABS_MT_POSITION_X+", "is not a signal");
    assert_refused("buttons.up = 0", "from 1 to 767");
    assert_refused("buttons.up = 768", "from 1 to 767");
    assert_refused("buttons.up =", "the value is missing; it should be auto, none");
    assert_refused("buttons.up = none, KEY_W", "write none alone");
    assert_refused("buttons.up = a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q", "at most 16 signals");
    assert_refused("buttons.up = a,b,c,d,e,f,g,h,i,j,k,l,m,auto", "at most 16 signals");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_board_works_with_no_file),
        cmocka_unit_test(what_boards_send_by_accident_is_harmless),
        cmocka_unit_test(a_bound_signal_leaves_the_default_that_had_it),
        cmocka_unit_test(signals_have_several_spellings_and_auto_keeps_the_defaults),
        cmocka_unit_test(every_signal_reads_back_from_its_name),
        cmocka_unit_test(labels_override_unless_there_is_no_button),
        cmocka_unit_test(each_pad_is_named_by_its_own_marks),
        cmocka_unit_test(wrong_bindings_get_their_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
