/* Roles come from a node's own codes, because udev leaves many GPIO buttons untagged. */
#include "classify.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <string.h>

enum { VENDOR_SONY = 0x054c, VENDOR_NINTENDO = 0x057e, VENDOR_ULTIMARC = 0xd209 };

static const struct {
    const char *name;
    enum input_owner owner;
    enum button_family family;
} roles[] = {
    [ROLE_OTHER] = {"system device", OWNER_NONE, BUTTONS_NONE},
    [ROLE_LID] = {"lid switch", OWNER_LIBEVDEV, BUTTONS_NONE},
    [ROLE_HOTKEYS] = {"hotkeys", OWNER_LIBEVDEV, BUTTONS_NONE},
    [ROLE_BUTTONS] = {"buttons", OWNER_LIBEVDEV, BUTTONS_PANEL},
    [ROLE_KEYBOARD] = {"keyboard", OWNER_LIBINPUT, BUTTONS_KEYBOARD},
    [ROLE_JOYSTICK] = {"joystick", OWNER_LIBEVDEV, BUTTONS_PANEL},
    [ROLE_GAMEPAD] = {"gamepad", OWNER_LIBEVDEV, BUTTONS_GAMEPAD},
    [ROLE_TOUCH] = {"touch panel", OWNER_LIBINPUT, BUTTONS_NONE},
    [ROLE_ABSOLUTE_POINTER] = {"absolute pointer", OWNER_LIBINPUT, BUTTONS_NONE},
    [ROLE_MOUSE] = {"mouse", OWNER_LIBINPUT, BUTTONS_NONE},
};

const char *input_role_name(enum input_role role)
{
    return roles[role].name;
}

const char *input_owner_name(enum input_owner owner)
{
    return owner == OWNER_LIBINPUT ? "libinput" : owner == OWNER_LIBEVDEV ? "libevdev" : "nobody";
}

static bool entry_matches(const char *entry, const struct input_device *device)
{
    /* A node must match whole, or event1 would take event12 with it. */
    return strcasestr(device->name, entry) || strcasestr(device->port, entry) ||
           strcasestr(device->id, entry) || text_equal(device->node, entry) ||
           text_equal(basename(device->node), entry);
}

static bool list_matches(const char *list, const struct input_device *device)
{
    char entries[SETTING_TEXT_SIZE];
    TEXT_COPY(entries, list);
    char *rest = NULL;
    for (char *entry = strtok_r(entries, ",", &rest); entry; entry = strtok_r(NULL, ",", &rest)) {
        entry += strspn(entry, " \t");
        size_t length = strlen(entry);
        while (length > 0 && strchr(" \t", entry[length - 1]))
            entry[--length] = '\0';
        if (length > 0 && entry_matches(entry, device))
            return true;
    }
    return false;
}

void classify_by_settings(struct input_device *device, const struct input_settings *settings)
{
    device->overridden = true;
    if (list_matches(settings->ignore, device))
        device->owner = OWNER_NONE;
    else if (list_matches(settings->libevdev, device))
        device->owner = OWNER_LIBEVDEV;
    else if (list_matches(settings->libinput, device))
        device->owner = OWNER_LIBINPUT;
    else
        device->overridden = false;
}

static bool has_key(const struct libevdev *codes, unsigned key)
{
    return libevdev_has_event_code(codes, EV_KEY, key);
}

static unsigned count_keys(const struct libevdev *codes, unsigned first, unsigned last)
{
    unsigned count = 0;
    for (unsigned key = first; key <= last; key++)
        count += has_key(codes, key);
    return count;
}

static bool has_only_power_keys(const struct libevdev *codes)
{
    static const unsigned keys[] = {KEY_POWER,   KEY_POWER2, KEY_SLEEP,  KEY_SUSPEND,
                                    KEY_RESTART, KEY_WAKEUP, KEY_RFKILL, KEY_CONTEXT_MENU};
    unsigned count = 0;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        count += has_key(codes, keys[i]);
    return count == count_keys(codes, KEY_ESC, KEY_MAX);
}

static enum input_role role_by_keys(const struct libevdev *codes)
{
    if (count_keys(codes, KEY_ESC, KEY_S) == KEY_S)
        return ROLE_KEYBOARD;
    if (has_only_power_keys(codes))
        return libevdev_has_event_code(codes, EV_SW, SW_LID) ? ROLE_LID : ROLE_OTHER;
    /* A keyboard's second, media node often lists Enter and the arrows too. */
    bool media = has_key(codes, KEY_PLAYPAUSE) && has_key(codes, KEY_NEXTSONG);
    bool playable = count_keys(codes, KEY_ESC, KEY_DELETE) || count_keys(codes, BTN_0, BTN_TASK);
    return playable && !media ? ROLE_BUTTONS : ROLE_HOTKEYS;
}

static enum input_role role_by_codes(const struct libevdev *codes)
{
    if (libevdev_has_property(codes, INPUT_PROP_ACCELEROMETER) ||
        libevdev_get_id_bustype(codes) == BUS_CEC)
        return ROLE_OTHER;

    bool absolute = libevdev_has_event_code(codes, EV_ABS, ABS_X) ||
                    libevdev_has_event_code(codes, EV_ABS, ABS_MT_POSITION_X);
    bool direct = libevdev_has_property(codes, INPUT_PROP_DIRECT);
    if (absolute && direct)
        return ROLE_TOUCH;
    /* Before joysticks: a mouse with many buttons runs on into their codes. A spinner has one axis,
     * and is only its buttons. */
    if (!absolute && libevdev_has_event_code(codes, EV_REL, REL_X) &&
        libevdev_has_event_code(codes, EV_REL, REL_Y))
        return ROLE_MOUSE;
    /* So does a joystick encoder into a gamepad's. */
    if (has_key(codes, BTN_GAMEPAD) && !has_key(codes, BTN_JOYSTICK))
        return ROLE_GAMEPAD;
    if (count_keys(codes, BTN_JOYSTICK, BTN_THUMBR) ||
        count_keys(codes, BTN_DPAD_UP, BTN_DPAD_RIGHT) ||
        count_keys(codes, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40))
        return ROLE_JOYSTICK;
    if (absolute && has_key(codes, BTN_TOUCH))
        return has_key(codes, BTN_TOOL_FINGER) ? ROLE_MOUSE : ROLE_TOUCH;
    if (absolute && has_key(codes, BTN_LEFT))
        return ROLE_ABSOLUTE_POINTER;

    enum input_role role = role_by_keys(codes);
    /* A stick wired to GPIO pins or to a converter has axes and no buttons. */
    bool stick = libevdev_has_event_code(codes, EV_ABS, ABS_HAT0X) ||
                 (absolute && !libevdev_has_event_code(codes, EV_ABS, ABS_Z));
    return role == ROLE_OTHER && stick ? ROLE_JOYSTICK : role;
}

static enum button_family family_of(enum input_role role, int vendor)
{
    if (role == ROLE_KEYBOARD && vendor == VENDOR_ULTIMARC)
        return BUTTONS_PANEL;
    if (role == ROLE_GAMEPAD && vendor == VENDOR_SONY)
        return BUTTONS_PLAYSTATION;
    return role == ROLE_GAMEPAD && vendor == VENDOR_NINTENDO ? BUTTONS_SWITCH : roles[role].family;
}

void classify_by_codes(struct input_device *device, const struct libevdev *codes)
{
    device->role = role_by_codes(codes);
    device->family = family_of(device->role, libevdev_get_id_vendor(codes));
    if (!device->overridden)
        device->owner = roles[device->role].owner;
}
