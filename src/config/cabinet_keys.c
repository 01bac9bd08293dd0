/* A new key is one row here and a field in struct settings. A row has the key, its default and its
 * help, then the type, field and limits. */
#include "cabinet_keys.h"

#include <kioskade/base/text.h>

#define FIELD(kind, member) SETTING_FIELD(struct settings, kind, member)
#define MARGIN(side) FIELD(integer, display.margins.side), .high = 1000

static const char *const rotations[] = {"0", "90", "180", "270", "auto", NULL};
static const char *const play_modes[] = {"free", "coin", NULL};

static const struct setting display_keys[] = {
    {"card", "auto",
     "The graphics card: a name like card1, a path, or a driver like vc4. auto tries them all.",
     FIELD(name, display.card)},
    {"connector", "auto",
     "The socket the screen is on, like HDMI-A-1. auto looks for a connected one.",
     FIELD(name, display.connector)},
    {"mode", "auto",
     "The resolution, like 1280x720 or 1920x1080@60. auto is the screen's best near 60 Hz.",
     FIELD(mode, display.mode), .low = 64, .high = 8192},
    {"force", "no", "yes lights a screen that wrongly reports itself disconnected.",
     FIELD(boolean, display.force)},
    {"rotation", "auto",
     "Turns the picture clockwise: 0, 90, 180 or 270. auto does as the panel reports.",
     FIELD(keyword, display.rotation), .keywords = rotations},
    {"aspect", "auto",
     "The screen's shape, like 4:3, where its pixels are not square, as on a tube; or square.",
     FIELD(aspect, display.aspect), .low = 1, .high = 10000},
    {"margin_top", "0", "Pixels left unused at the top, as the player sees it.", MARGIN(top)},
    {"margin_right", "0", "Pixels left unused on the right.", MARGIN(right)},
    {"margin_bottom", "0", "Pixels left unused at the bottom.", MARGIN(bottom)},
    {"margin_left", "0", "Pixels left unused on the left.", MARGIN(left)},
    {0},
};

static const struct setting input_keys[] = {
    {"ignore", "none",
     "Devices to leave alone, each given by part of its name, port, node or vendor:product.",
     FIELD(names, input.ignore)},
    {"libinput", "none", "Devices to read as touch panels, mice or keyboards.",
     FIELD(names, input.libinput)},
    {"libevdev", "none", "Devices to read as joysticks or plain buttons.",
     FIELD(names, input.libevdev)},
    {"grab", "yes", "yes keeps button presses from reaching the console.",
     FIELD(boolean, input.grab)},
    {"normally_closed", "none",
     "Switches that are closed at rest and open when worked, as a list of signals like KEY_5.",
     FIELD(signals, input.normally_closed)},
    {"calibration", "none",
     "Corrects touch, as six numbers like libinput's matrix. The service menu measures them.",
     FIELD(calibration, calibration), .is_personal = true},
    {0},
};

static const struct setting sound_keys[] = {
    {"volume", "70", "How loud the effects are, from 0 for silence to 100.",
     FIELD(integer, sound.volume), .high = 100},
    {"device", "auto",
     "An ALSA device, by a name that kioskade doctor lists. auto takes the first that works.",
     FIELD(name, sound.device)},
    {"attract", "no", "yes lets the demos of attract mode be heard.",
     FIELD(boolean, sound.attract)},
    {"music_volume", "50", "How loud any music is beside the effects, from 0 to 100.",
     FIELD(integer, sound.music_volume), .high = 100},
    {0},
};

static const struct setting cabinet_keys[] = {
    {"games", NULL,
     "The games on offer, and any machines by name or path: up to 32. With one there is no lobby.",
     FIELD(games, cabinet.games)},
    {"play", "free", "free, or coin to make players insert coins for credits.",
     FIELD(keyword, cabinet.play), .keywords = play_modes},
    {"coins_per_credit", "1", "How many coins buy one credit.",
     FIELD(integer, cabinet.coins_per_credit), .low = 1, .high = 100},
    {"language", "en", "The language on screen, like de or ar.", FIELD(language, cabinet.language)},
    {"languages", "none", "Languages for players to switch among, like en, de, ar; or all.",
     FIELD(languages, cabinet.languages)},
    {"signs", "auto",
     "The signs for times and divide: × or ·, and then ÷, : or /. auto follows the language.",
     FIELD(signs, cabinet.notation.signs)},
    {"currency", "$", "What play money is called: a sign like €, a word like points, or none.",
     FIELD(currency, cabinet.notation.currency)},
    {"time_zone", "auto", "Where the cabinet stands, like Europe/Berlin. auto is the system's own.",
     FIELD(zone, cabinet.time_zone)},
    {"name", "auto", "What status and exports call the cabinet. auto is its title.",
     FIELD(name, cabinet.name), .is_personal = true},
    {"title", "none", "A heading for the lobby and attract mode.", FIELD(optional, brand.title)},
    {"logo", "none", "A PNG, JPEG or SVG file to go with the title, named from this file's folder.",
     FIELD(optional, brand.logo)},
    {"background", "auto", "The lobby's colour, as #rrggbb. It may be light or dark.",
     FIELD(color, brand.background)},
    {"accent", "auto", "The colour of the title and the credits.", FIELD(color, brand.accent)},
    {"text", "auto", "The colour of the lobby's other words. auto suits the background.",
     FIELD(color, brand.text)},
    {"font", "none", "A .ttf or .otf file for the title.", FIELD(optional, brand.font)},
    {0},
};

static const struct setting coins_keys[] = {
    {"shortest_pulse", "15", "A pulse of fewer milliseconds is static, not a coin.",
     FIELD(integer, coins.shortest_pulse), .low = 1, .high = 500},
    {"shortest_gap", "10", "A gap of fewer milliseconds is bounce within one pulse.",
     FIELD(integer, coins.shortest_gap), .high = 500},
    {"stuck_after", "1000",
     "A switch closed for this many milliseconds is stuck, and gives nothing.",
     FIELD(integer, coins.stuck_after), .low = 501, .high = 60000},
    {"value", "none", "What one coin is worth, like €0.50 or 20p, to show prices in real money.",
     FIELD(coin_value, coins.value)},
    {"bonus_every", "0", "So many coins before a game is started earn a bonus. 0 is never.",
     FIELD(integer, coins.bonus_every), .high = 1000},
    {"bonus_credits", "1", "How many extra credits that bonus is.",
     FIELD(integer, coins.bonus_credits), .low = 1, .high = 100},
    {"top_up", "no",
     "yes adds a credit's money to a slot machine's balance, rather than replace it.",
     FIELD(boolean, coins.top_up)},
    {0},
};

static const struct setting attract_keys[] = {
    {"after", "120", "Idle seconds before the games play themselves. 0 is never.",
     FIELD(integer, attract.after), .high = 86400},
    {"screen_off_after", "0", "Seconds of attract mode before the screen powers down. 0 is never.",
     FIELD(integer, attract.screen_off_after), .high = 86400},
    {"reset_games", "no", "yes ends abandoned games, balances and all, when attract mode starts.",
     FIELD(boolean, attract.reset_games)},
    {"slides", "none", "Up to 16 pictures of your own. One is shown after each game, in turn.",
     FIELD(names, attract.slides)},
    {"slide_seconds", "8", "How long a slide stays.", FIELD(integer, attract.slide_seconds),
     .low = 2, .high = 600},
    {0},
};

static const struct setting access_keys[] = {
    {"menu", "auto",
     "on lets players change these for their visit. auto does so once any of them is in use.",
     FIELD(switch, access.menu), .keywords = switch_words},
    {"scan", "no", "yes moves the focus by itself, so that Select alone plays.",
     FIELD(boolean, access.usual.scans)},
    {"scan_step", "1000", "How many milliseconds the focus stays on each control.",
     FIELD(integer, access.usual.scan_step), .low = 300, .high = 10000},
    {"switch", "none",
     "The signal of a player's own switch, like KEY_F9. It starts the scan, and then selects.",
     FIELD(signals, access.one_switch)},
    {"reduced_motion", "no", "yes stills the reels and the celebrations, and nothing flashes.",
     FIELD(boolean, access.usual.is_calm)},
    {"more_time", "1", "Gives so many times as long, up to 10. Such a game enters no score table.",
     FIELD(integer, access.usual.time_factor), .low = 1, .high = MOST_TIME_FACTOR},
    {"low_layout", "no", "yes brings every control to the bottom half of a tall screen.",
     FIELD(boolean, access.usual.is_low)},
    {"double_press", "0", "A second press or tap within so many milliseconds is ignored.",
     FIELD(integer, access.usual.double_press), .high = LONGEST_DOUBLE_PRESS_MS},
    {0},
};

static const struct setting schedule_keys[] = {
    {"open", "always",
     "Local hours, like mon-fri 08:00-18:00, sat 20:00-02:00. Outside them the screen is off.",
     FIELD(schedule, schedule)},
    {0},
};

static const struct setting scores_keys[] = {
    {"refuse", "none", "Up to 64 initials to refuse, besides the built-in list of rude ones.",
     FIELD(initials, scores.refuse)},
    {0},
};

static const struct setting service_keys[] = {
    {"pin", "none",
     "4 to 8 digits that open the service menu after a long hold. With none, only its button does.",
     FIELD(pin, service.pin), .is_secret = true},
    {"button_asks_pin", "no",
     "yes makes the service button ask for the PIN too, where players can reach it.",
     FIELD(boolean, service.button_asks_pin)},
    {"idle_minutes", "3", "The service menu closes when left alone for this long.",
     FIELD(integer, service.idle_minutes), .low = 1, .high = 60},
    {0},
};

static void check_coins(const struct settings *settings, struct problems *problems)
{
    int price = settings->cabinet.coins_per_credit;
    if (settings->coins.bonus_every % price != 0)
        problems_error(problems, settings_file(settings),
                       settings_line(settings, "coins", "bonus_every"),
                       "bonus_every: the bonus would come part of the way to a credit, which takes "
                       "%d coins; use a multiple of that, like %d",
                       price, 4 * price);
}

static void check_attract(const struct settings *settings, struct problems *problems)
{
    if (settings->attract.after == 0 && settings->attract.screen_off_after > 0)
        problems_warning(
            problems, settings_file(settings),
            settings_line(settings, "attract", "after screen_off_after"),
            "the screen will never power down, as screen_off_after counts from the start "
            "of attract mode and after is 0; raise after");
}

static void check_access(const struct settings *settings, struct problems *problems)
{
    const struct binding *own = &settings->access.one_switch;
    for (size_t i = 0; i < own->count; i++) {
        enum action action = settings_action_for(settings, own->signals[i]);
        char name[64];
        signal_name(own->signals[i], name, sizeof(name));
        if (action != ACTION_NONE)
            problems_error(problems, settings_file(settings),
                           settings_line(settings, "access", "switch"),
                           "switch: %s is the %s button too; use another signal, or give %s "
                           "others under [buttons]",
                           name, action_name(action), action_name(action));
    }
}

static bool lists_lamp(const char *names, const char *name)
{
    struct value_list list = {0};
    value_list(names, &list, &(struct complaint){0});
    for (size_t i = 0; i < list.count; i++)
        if (text_equal(list.items[i], name))
            return true;
    return false;
}

static void check_lamps(const struct settings *settings, struct problems *problems)
{
    struct value_list relays = {0};
    value_list(settings->lamps[LAMP_PRIZE], &relays, &(struct complaint){0});
    for (size_t i = 0; i < relays.count; i++)
        for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
            if (lists_lamp(settings->lamps[action], relays.items[i]))
                problems_error(problems, settings_file(settings),
                               settings_line(settings, "lamps", lamp_name(LAMP_PRIZE)),
                               "prize: %s is the lamp of %s too, and so would be lit with no win; "
                               "give prize a lamp of its own",
                               relays.items[i], action_name(action));
}

static void check_service(const struct settings *settings, struct problems *problems)
{
    bool is_unbound = settings->buttons[ACTION_SERVICE].count == 0;
    if (!settings->service.pin[0] && (is_unbound || settings->service.button_asks_pin))
        problems_warning(problems, settings_file(settings),
                         is_unbound ? settings_line(settings, "buttons", "service")
                                    : settings_line(settings, "service", "button_asks_pin"),
                         "there is no way into the service menu; set pin under [service]%s",
                         is_unbound ? ", or give service a signal under [buttons]" : "");
}

const struct section display_section = {"display", .keys = display_keys};
const struct section input_section = {"input",
                                      "Devices are found by themselves. The three lists are for "
                                      "exceptions, with commas between entries.",
                                      .keys = input_keys};
const struct section sound_section = {"sound", .keys = sound_keys};
const struct section cabinet_section = {"cabinet", .keys = cabinet_keys};
#define SECOND(key, action, signal)                                                                \
    {                                                                                              \
        key, signal, FIELD(signals, second_buttons[action])                                        \
    }

static const struct setting player2_keys[] = {
    SECOND("up", ACTION_UP, "KEY_R"),
    SECOND("down", ACTION_DOWN, "KEY_F"),
    SECOND("left", ACTION_LEFT, "KEY_D"),
    SECOND("right", ACTION_RIGHT, "KEY_G"),
    SECOND("select", ACTION_SELECT, "KEY_A"),
    SECOND("back", ACTION_BACK, "KEY_S"),
    {0},
};

const struct section player2_section = {
    "player2",
    "In a duel only: a second player's stick on the same board, as on an I-PAC. A second board or\n"
    "gamepad needs nothing here.",
    .keys = player2_keys};
const struct section coins_section = {"coins", .keys = coins_keys, .check = check_coins};
const struct section schedule_section = {"schedule", .keys = schedule_keys};
const struct section scores_section = {"scores", .keys = scores_keys};
const struct section attract_section = {"attract", .keys = attract_keys, .check = check_attract};
const struct section access_section = {"access", .keys = access_keys, .check = check_access};
const struct section service_section = {"service", .keys = service_keys, .check = check_service};

const struct section sounds_section = {
    "sounds",
    "A WAV, Ogg or FLAC file for the music, which loops, or in place of any effect. auto is the\n"
    "built-in sound, and none is silence. A machine file may have a [sounds] of its own.",
    .keys = &(const struct setting){.default_text = "auto", FIELD(name, sounds[0])}};

const struct section buttons_section = {
    "buttons",
    "Each action takes a list of evdev key names or codes (KEY_S, BTN_TRIGGER, 288), sides of an "
    "axis\n"
    "or hat (ABS_X-, ABS_HAT0Y+), or none. A list replaces the default signals; to add to them, "
    "write\n"
    "\"auto, KEY_S\". A signal named here is taken away from the default that had it.",
    /* A binding's label is a key of its own, so this field stops short of it. */
    .keys = &(const struct setting){.default_text = "auto",
                                    .type = &type_binding,
                                    .offset = offsetof(struct settings, buttons),
                                    .size = offsetof(struct binding, label)}};
const struct section labels_section = {
    "labels",
    "What is written on each button, for the screen to name it by. auto names the one that is "
    "bound.",
    .keys = &(const struct setting){.default_text = "auto", FIELD(name, buttons[0].label)}};
const struct section lamps_section = {
    "lamps",
    "A lamp is lit while its button would do something. Each action takes a list of input devices' "
    "LEDs\n"
    "(LED_NUML, LED_CAPSL, LED_SCROLLL) or names from /sys/class/leds, or none.",
    .keys = &(const struct setting){.default_text = "none", FIELD(lamps, lamps[0])},
    .check = check_lamps};
