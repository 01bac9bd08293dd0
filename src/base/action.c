#include <kioskade/base/action.h>
#include <kioskade/base/language.h>
#include <kioskade/base/text.h>

#include <linux/input-event-codes.h>

/*
 * A PC keyboard's key comes first, so that it is the one named on screen; then a keyboard
 * encoder's, a joystick encoder's and a gamepad's. With Start held an I-PAC sends Esc and Tab, so
 * Esc only goes back and Tab does nothing. ABS_Z is left out: zero-delay boards mirror other axes
 * on it.
 */
/* clang-format off */
#define KEY(code) {SIGNAL_KEY, code}
#define LOW(code) {SIGNAL_AXIS_LOW, code}
#define HIGH(code) {SIGNAL_AXIS_HIGH, code}

static const struct action_info actions[ACTION_COUNT] = {
    [ACTION_NONE] = {.name = ""},
    [ACTION_UP] = {"up", TR_LATER("UP"), "Moves up.",
        .signals = {KEY(KEY_UP), LOW(ABS_Y), LOW(ABS_HAT0Y), KEY(BTN_DPAD_UP)}},
    [ACTION_DOWN] = {"down", TR_LATER("DOWN"), "Moves down.",
        .signals = {KEY(KEY_DOWN), HIGH(ABS_Y), HIGH(ABS_HAT0Y), KEY(BTN_DPAD_DOWN)}},
    [ACTION_LEFT] = {"left", TR_LATER("LEFT"), "Moves left.",
        .signals = {KEY(KEY_LEFT), LOW(ABS_X), LOW(ABS_HAT0X), KEY(BTN_DPAD_LEFT)}},
    [ACTION_RIGHT] = {"right", TR_LATER("RIGHT"), "Moves right.",
        .signals = {KEY(KEY_RIGHT), HIGH(ABS_X), HIGH(ABS_HAT0X), KEY(BTN_DPAD_RIGHT)}},
    [ACTION_SELECT] = {"select", TR_LATER("SELECT"), "Presses the lit control.",
        .signals = {KEY(KEY_ENTER), KEY(KEY_KPENTER), KEY(KEY_LEFTCTRL), KEY(BTN_TRIGGER),
                    KEY(BTN_A)}},
    [ACTION_BACK] = {"back", TR_LATER("BACK"), "Goes back.",
        .signals = {KEY(KEY_BACKSPACE), KEY(KEY_ESC), KEY(KEY_LEFTALT), KEY(BTN_THUMB),
                    KEY(BTN_B)}},
    [ACTION_START] = {"start", TR_LATER("START"), "Starts a game.",
        .signals = {KEY(KEY_1), KEY(BTN_BASE4), KEY(BTN_START)}},
    [ACTION_SPIN] = {"spin", TR_LATER("SPIN"), "Spins.",
        .signals = {KEY(KEY_SPACE), KEY(BTN_THUMB2), KEY(BTN_X)}},
    [ACTION_BET] = {"bet", TR_LATER("BET"), "Changes the bet.",
        .signals = {KEY(KEY_B), KEY(KEY_LEFTSHIFT), KEY(BTN_TOP), KEY(BTN_Y)}},
    [ACTION_NEW_GAME] = {"new-game", TR_SENSE("in a narrow list", "NEW GAME"), "Begins a new game.",
        .signals = {KEY(KEY_N), KEY(KEY_Z), KEY(BTN_TOP2), KEY(BTN_TL)}},
    [ACTION_CHEAT] = {"cheat", TR_LATER("CHEAT"), "Cheats, where a game allows it.",
        .signals = {KEY(KEY_X), KEY(BTN_PINKIE), KEY(BTN_TR)}},
    [ACTION_HINT] = {"hint", TR_LATER("HINT"), "Asks for a hint.",
        .signals = {KEY(KEY_H), KEY(KEY_C), KEY(BTN_BASE), KEY(BTN_THUMBL), KEY(BTN_TL2)}},
    [ACTION_SKIP] = {"skip", TR_LATER("SKIP"), "Skips a puzzle.",
        .signals = {KEY(KEY_V), KEY(BTN_BASE2), KEY(BTN_THUMBR), KEY(BTN_TR2)}},
    [ACTION_PAUSE] = {"pause", TR_LATER("PAUSE"), "Pauses.",
        .signals = {KEY(KEY_P), KEY(BTN_MODE)}},
    [ACTION_RULES] = {"rules", TR_LATER("RULES"),
        "Shows a game's rules, as the hint button also does.",
        .stand_in = ACTION_HINT, .is_rare = true},
    [ACTION_MAX_BET] = {"max-bet", TR_LATER("MAX BET"),
        "Spins at the highest bet, as the skip button also does.",
        .signals = {KEY(KEY_M)}, .stand_in = ACTION_SKIP, .is_rare = true},
    [ACTION_NEXT_TURN] = {"next-turn", TR_LATER("NEXT TURN"),
        "For staff: lets the next visitor spin a prize machine.",
        .signals = {KEY(KEY_T)}, .is_rare = true},
    [ACTION_COIN] = {"coin", TR_LATER("COIN"), "Counts a coin.",
        .signals = {KEY(KEY_5), KEY(KEY_6), KEY(BTN_BASE3), KEY(BTN_SELECT)}},
    [ACTION_SERVICE] = {"service", TR_LATER("SERVICE"), "Opens the service menu.",
        .signals = {KEY(KEY_F2), KEY(KEY_9)}},
};
/* clang-format on */

const struct action_info *action_info(enum action action)
{
    return &actions[action];
}

const char *action_name(enum action action)
{
    return actions[action].name;
}

const char *lamp_name(size_t lamp)
{
    return lamp == LAMP_PRIZE ? "prize" : actions[lamp].name;
}

enum action action_from_name(const char *name)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (text_equal(name, actions[action].name))
            return action;
    return ACTION_NONE;
}
