#include "signal_names.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <ctype.h>
#include <libevdev/libevdev.h>
#include <stdlib.h>
#include <string.h>

/* Each list ends with code 0. */
struct marking {
    uint16_t code;
    const char *text;
};

/* A keyboard encoder's keys, which are MAME's, and a joystick encoder's buttons. */
/* clang-format off */
static const struct marking panel[] = {
    {KEY_LEFTCTRL, "1"},  {BTN_TRIGGER, "1"},
    {KEY_LEFTALT, "2"},   {BTN_THUMB, "2"},
    {KEY_SPACE, "3"},     {BTN_THUMB2, "3"},
    {KEY_LEFTSHIFT, "4"}, {BTN_TOP, "4"},
    {KEY_Z, "5"},         {BTN_TOP2, "5"},
    {KEY_X, "6"},         {BTN_PINKIE, "6"},
    {KEY_C, "7"},         {BTN_BASE, "7"},
    {KEY_V, "8"},         {BTN_BASE2, "8"},
    {KEY_5, "COIN"},      {BTN_BASE3, "COIN"},
    {KEY_1, "START"},     {BTN_BASE4, "START"},
    {0, NULL},
};

static const struct marking gamepad[] = {
    {BTN_A, "A"},           {BTN_B, "B"},
    {BTN_X, "X"},           {BTN_Y, "Y"},
    {BTN_TL, "L"},          {BTN_TR, "R"},
    {BTN_TL2, "L2"},        {BTN_TR2, "R2"},
    {BTN_THUMBL, "L3"},     {BTN_THUMBR, "R3"},
    {BTN_SELECT, "SELECT"}, {BTN_START, "START"},
    {0, NULL},
};

static const struct marking playstation[] = {
    {BTN_SOUTH, "✕"},       {BTN_EAST, "○"},
    {BTN_NORTH, "△"},       {BTN_WEST, "□"},
    {BTN_TL, "L1"},         {BTN_TR, "R1"},
    {BTN_TL2, "L2"},        {BTN_TR2, "R2"},
    {BTN_THUMBL, "L3"},     {BTN_THUMBR, "R3"},
    {BTN_SELECT, "SHARE"},  {BTN_START, "OPTIONS"},
    {0, NULL},
};

static const struct marking nintendo_switch[] = {
    {BTN_SOUTH, "B"},        {BTN_EAST, "A"},
    {BTN_NORTH, "X"},        {BTN_WEST, "Y"},
    {BTN_TL, "L"},           {BTN_TR, "R"},
    {BTN_TL2, "ZL"},         {BTN_TR2, "ZR"},
    {BTN_SELECT, "−"},       {BTN_START, "+"},
    {0, NULL},
};

static const struct marking *const markings_of[] = {
    [BUTTONS_PANEL] = panel,             [BUTTONS_GAMEPAD] = gamepad,
    [BUTTONS_PLAYSTATION] = playstation, [BUTTONS_SWITCH] = nintendo_switch,
};

/* Only the keys whose evdev name is too long. */
static const struct marking keyboard[] = {
    {KEY_LEFTCTRL, "CTRL"},   {KEY_RIGHTCTRL, "R CTRL"},
    {KEY_LEFTALT, "ALT"},     {KEY_RIGHTALT, "R ALT"},
    {KEY_LEFTSHIFT, "SHIFT"}, {KEY_RIGHTSHIFT, "R SHIFT"},
    {KEY_PAGEUP, "PGUP"},     {KEY_PAGEDOWN, "PGDN"},
    {KEY_INSERT, "INS"},      {KEY_DELETE, "DEL"},
    {KEY_BACKSPACE, "BKSP"},  {KEY_KPENTER, "ENTER"},
    {0, NULL},
};
/* clang-format on */

static const char *marking_find(const struct marking *markings, uint16_t code)
{
    while (markings->code != 0 && markings->code != code)
        markings++;
    return markings->text;
}

static const char *keyboard_marking(uint16_t code)
{
    const char *shortened = marking_find(keyboard, code);
    if (shortened)
        return shortened;
    const char *name = libevdev_event_code_get_name(EV_KEY, code);
    return name && text_starts_with(name, "KEY_") ? name + strlen("KEY_") : NULL;
}

bool signal_marking(struct signal signal, enum button_family family, char label[LABEL_SIZE])
{
    if (signal.kind != SIGNAL_KEY || family == BUTTONS_NONE)
        return false;
    const char *text = family == BUTTONS_KEYBOARD ? keyboard_marking(signal.code)
                                                  : marking_find(markings_of[family], signal.code);
    if (text)
        text_copy(label, LABEL_SIZE, text);
    return text != NULL;
}

void signal_name(struct signal signal, char *out, size_t size)
{
    bool is_key = signal.kind == SIGNAL_KEY;
    const char *name = libevdev_event_code_get_name(is_key ? EV_KEY : EV_ABS, signal.code);
    const char *side = is_key ? "" : signal.kind == SIGNAL_AXIS_LOW ? "-" : "+";
    if (name)
        text_format(out, size, "%s%s", name, side);
    else
        text_format(out, size, "%u%s", (unsigned)signal.code, side);
}

/* Negative if there is none. A name may leave out its prefix. */
static long code_of(unsigned type, const char *name)
{
    char *end = NULL;
    long number = strtol(name, &end, text_starts_with(name, "0X") ? 16 : 10);
    if (isdigit((unsigned char)*name) && *end == '\0')
        return number;
    char prefixed[SIGNAL_NAME_SIZE + 4];
    TEXT_FORMAT(prefixed, "%s%s", type == EV_KEY ? "KEY_" : "ABS_", name);
    int code = libevdev_event_code_from_name(type, name);
    return code >= 0 ? code : libevdev_event_code_from_name(type, prefixed);
}

/* The codes from ABS_MT_SLOT on are fingers, not sticks. */
static bool is_bindable(unsigned type, long code)
{
    return type == EV_KEY ? code > KEY_RESERVED && code <= KEY_MAX
                          : code >= 0 && code < ABS_MT_SLOT;
}

static const char *nearest_name(unsigned type, const char *name)
{
    const char *names[KEY_CNT];
    size_t count = 0;
    for (unsigned code = 0; code < KEY_CNT; code++) {
        names[count] = libevdev_event_code_get_name(type, code);
        if (names[count] && is_bindable(type, (long)code))
            count++;
    }
    return text_nearest(name, names, count);
}

bool signal_parse(const char *text, struct signal *signal, struct complaint *why)
{
    char name[SIGNAL_NAME_SIZE] = "";
    size_t length = 0;
    for (const char *at = text; *at && length < sizeof(name) - 1; at++)
        name[length++] = (char)toupper((unsigned char)*at);

    enum signal_kind kind = SIGNAL_KEY;
    if (length > 1 && (name[length - 1] == '-' || name[length - 1] == '+')) {
        kind = name[--length] == '-' ? SIGNAL_AXIS_LOW : SIGNAL_AXIS_HIGH;
        name[length] = '\0';
    }
    unsigned type = kind != SIGNAL_KEY || text_starts_with(name, "ABS_") ? EV_ABS : EV_KEY;
    long code = strlen(text) < sizeof(name) ? code_of(type, name) : -1;
    if (!is_bindable(type, code)) {
        char guess[SIGNAL_NAME_SIZE + 24] = "write";
        const char *nearest = nearest_name(type, name);
        if (nearest)
            TEXT_FORMAT(guess, "did you mean %s%s? Write", nearest, type == EV_ABS ? "-" : "");
        return value_refuse(
            why, text,
            "a signal; %s a name like KEY_SPACE, BTN_TRIGGER or ABS_X-, or a key code from 1 to %d",
            guess, KEY_MAX);
    }
    if (type == EV_ABS && kind == SIGNAL_KEY)
        return value_refuse(why, text, "one side of an axis; write %s- or %s+", name, name);
    if (type == EV_KEY && length == 1 && isdigit((unsigned char)*name))
        TEXT_FORMAT(why->text, "%s is the code of %s; for the key marked %s, write KEY_%s", name,
                    libevdev_event_code_get_name(EV_KEY, (unsigned)code), name, name);
    if (type == EV_KEY && code >= BTN_DIGI && code <= BTN_TOOL_QUADTAP)
        TEXT_FORMAT(why->text,
                    "%s is part of a touch, and does nothing here unless its device is listed "
                    "under libevdev in [input]",
                    name);
    *signal = (struct signal){kind, (uint16_t)code};
    return true;
}
