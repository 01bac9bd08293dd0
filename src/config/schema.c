/* A new key is one row here, a field in struct settings, and its lines in config/kioskade.ini. */
#include "setting_types.h"

#include <kioskade/base/memory.h>
#include <kioskade/config/ini.h>

static const char *const rotations[] = {"0", "90", "180", "270", "auto", NULL};
static const char *const games[] = {"shapes", "reels", "crosssum", NULL};
static const char *const play_modes[] = {"free", "coin", NULL};
static const char *const paytables[] = {"classic", "arcade", NULL};
static const char *const cheat_modes[] = {"auto", "on", "off", NULL};
static const char *const grid_limits[] = {"5", "7", "9", NULL};

#define FIELD(kind, member)                                                                        \
    .type = &type_##kind, .offset = offsetof(struct settings, member),                             \
    .size = sizeof(((struct settings *)NULL)->member)
#define MARGIN(side) FIELD(integer, display.margins.side), .high = 1000
#define AMOUNT(kind, member) FIELD(kind, member), .high = 1000000000
/* A binding's label is a key of its own, so this field stops short of it. */
#define BUTTON(which)                                                                              \
    .type = &type_binding, .offset = offsetof(struct settings, buttons[ACTION_##which]),           \
    .size = offsetof(struct binding, label), .action = ACTION_##which
#define LABEL(which) FIELD(name, buttons[ACTION_##which].label)
#define LAMP(which) FIELD(lamps, lamps[ACTION_##which])

/* Section, key, default, help, then the type, field and limits. */
static const struct setting table[] = {
    {"display", "card", "auto",
     "The graphics card: a name like card1, a path, or a driver like vc4. auto tries them all.",
     FIELD(name, display.card)},
    {"display", "connector", "auto",
     "The socket the screen is on, like HDMI-A-1. auto looks for a connected one.",
     FIELD(name, display.connector)},
    {"display", "mode", "auto",
     "The resolution, like 1280x720 or 1920x1080@60. auto is the screen's own choice.",
     FIELD(mode, display.mode), .low = 64, .high = 8192},
    {"display", "force", "no", "yes lights a screen that wrongly reports itself disconnected.",
     FIELD(boolean, display.force)},
    {"display", "rotation", "auto",
     "Turns the picture clockwise: 0, 90, 180 or 270. auto does as the panel reports.",
     FIELD(keyword, display.rotation), .keywords = rotations},
    {"display", "margin_top", "0", "Pixels left unused at the top, as the player sees it.",
     MARGIN(top)},
    {"display", "margin_right", "0", "Pixels left unused on the right.", MARGIN(right)},
    {"display", "margin_bottom", "0", "Pixels left unused at the bottom.", MARGIN(bottom)},
    {"display", "margin_left", "0", "Pixels left unused on the left.", MARGIN(left)},

    {"input", "ignore", "none",
     "Devices to leave alone, each given by part of its name, port, node or vendor:product.",
     FIELD(names, input.ignore)},
    {"input", "libinput", "none", "Devices to read as touch panels, mice or keyboards.",
     FIELD(names, input.libinput)},
    {"input", "libevdev", "none", "Devices to read as joysticks or plain buttons.",
     FIELD(names, input.libevdev)},
    {"input", "grab", "yes", "yes keeps button presses from reaching the console.",
     FIELD(boolean, input.grab)},
    {"input", "calibration", "none",
     "Corrects touch, as six numbers like libinput's matrix. The service menu measures them.",
     FIELD(calibration, calibration)},

    {"buttons", "up", "auto", "Moves up.", BUTTON(UP)},
    {"buttons", "down", "auto", "Moves down.", BUTTON(DOWN)},
    {"buttons", "left", "auto", "Moves left.", BUTTON(LEFT)},
    {"buttons", "right", "auto", "Moves right.", BUTTON(RIGHT)},
    {"buttons", "select", "auto", "Presses the lit control.", BUTTON(SELECT)},
    {"buttons", "back", "auto", "Goes back.", BUTTON(BACK)},
    {"buttons", "start", "auto", "Starts a game.", BUTTON(START)},
    {"buttons", "spin", "auto", "Spins.", BUTTON(SPIN)},
    {"buttons", "bet", "auto", "Changes the bet.", BUTTON(BET)},
    {"buttons", "new-game", "auto", "Begins a new game.", BUTTON(NEW_GAME)},
    {"buttons", "cheat", "auto", "Cheats, where a game allows it.", BUTTON(CHEAT)},
    {"buttons", "hint", "auto", "Asks for a hint.", BUTTON(HINT)},
    {"buttons", "skip", "auto", "Skips a puzzle.", BUTTON(SKIP)},
    {"buttons", "pause", "auto", "Pauses.", BUTTON(PAUSE)},
    {"buttons", "coin", "auto", "Counts a coin.", BUTTON(COIN)},
    {"buttons", "service", "auto", "Opens the service menu.", BUTTON(SERVICE)},

    {"labels", "up", "auto", "What is written on the up button.", LABEL(UP)},
    {"labels", "down", "auto", "What is written on the down button.", LABEL(DOWN)},
    {"labels", "left", "auto", "What is written on the left button.", LABEL(LEFT)},
    {"labels", "right", "auto", "What is written on the right button.", LABEL(RIGHT)},
    {"labels", "select", "auto", "What is written on the select button.", LABEL(SELECT)},
    {"labels", "back", "auto", "What is written on the back button.", LABEL(BACK)},
    {"labels", "start", "auto", "What is written on the start button.", LABEL(START)},
    {"labels", "spin", "auto", "What is written on the spin button.", LABEL(SPIN)},
    {"labels", "bet", "auto", "What is written on the bet button.", LABEL(BET)},
    {"labels", "new-game", "auto", "What is written on the new-game button.", LABEL(NEW_GAME)},
    {"labels", "cheat", "auto", "What is written on the cheat button.", LABEL(CHEAT)},
    {"labels", "hint", "auto", "What is written on the hint button.", LABEL(HINT)},
    {"labels", "skip", "auto", "What is written on the skip button.", LABEL(SKIP)},
    {"labels", "pause", "auto", "What is written on the pause button.", LABEL(PAUSE)},
    {"labels", "coin", "auto", "What is written on the coin button.", LABEL(COIN)},
    {"labels", "service", "auto", "What is written on the service button.", LABEL(SERVICE)},

    {"lamps", "up", "none", "The lamp in the up button.", LAMP(UP)},
    {"lamps", "down", "none", "The lamp in the down button.", LAMP(DOWN)},
    {"lamps", "left", "none", "The lamp in the left button.", LAMP(LEFT)},
    {"lamps", "right", "none", "The lamp in the right button.", LAMP(RIGHT)},
    {"lamps", "select", "none", "The lamp in the select button.", LAMP(SELECT)},
    {"lamps", "back", "none", "The lamp in the back button.", LAMP(BACK)},
    {"lamps", "start", "none", "The lamp in the start button.", LAMP(START)},
    {"lamps", "spin", "none", "The lamp in the spin button.", LAMP(SPIN)},
    {"lamps", "bet", "none", "The lamp in the bet button.", LAMP(BET)},
    {"lamps", "new-game", "none", "The lamp in the new-game button.", LAMP(NEW_GAME)},
    {"lamps", "cheat", "none", "The lamp in the cheat button.", LAMP(CHEAT)},
    {"lamps", "hint", "none", "The lamp in the hint button.", LAMP(HINT)},
    {"lamps", "skip", "none", "The lamp in the skip button.", LAMP(SKIP)},
    {"lamps", "pause", "none", "The lamp in the pause button.", LAMP(PAUSE)},
    {"lamps", "coin", "none", "The lamp in the coin button.", LAMP(COIN)},
    {"lamps", "service", "none", "The lamp in the service button.", LAMP(SERVICE)},

    {"sound", "volume", "70", "How loud the effects are, from 0 for silence to 100.",
     FIELD(integer, sound.volume), .high = 100},
    {"sound", "device", "auto",
     "An ALSA device, like plughw:CARD=Headphones. auto takes the first that works.",
     FIELD(name, sound.device)},
    {"sound", "attract", "no", "yes lets the demos of attract mode be heard.",
     FIELD(boolean, sound.attract)},

    {"cabinet", "games", "shapes, reels, crosssum",
     "The games on offer. With one game there is no lobby.", FIELD(keywords, cabinet.games),
     .keywords = games},
    {"cabinet", "play", "free", "free, or coin to make players insert coins for credits.",
     FIELD(keyword, cabinet.play), .keywords = play_modes},
    {"cabinet", "coins_per_credit", "1", "How many coins buy one credit.",
     FIELD(integer, cabinet.coins_per_credit), .low = 1, .high = 100},

    {"coins", "shortest_pulse", "15", "A pulse of fewer milliseconds is static, not a coin.",
     FIELD(integer, coins.shortest_pulse), .low = 1, .high = 500},
    {"coins", "shortest_gap", "10", "A gap of fewer milliseconds is bounce within one pulse.",
     FIELD(integer, coins.shortest_gap), .high = 500},
    {"coins", "stuck_after", "1000",
     "A switch closed for this many milliseconds is stuck, and gives nothing.",
     FIELD(integer, coins.stuck_after), .low = 501, .high = 60000},

    {"attract", "after", "120", "Idle seconds before the games play themselves. 0 is never.",
     FIELD(integer, attract.after), .high = 86400},
    {"attract", "screen_off_after", "0",
     "Seconds of attract mode before the screen powers down. 0 is never.",
     FIELD(integer, attract.screen_off_after), .high = 86400},
    {"attract", "reset_games", "no",
     "yes ends abandoned games, balances and all, when attract mode starts.",
     FIELD(boolean, attract.reset_games)},

    {"shapes", "paytable", "classic",
     "classic, at which nobody can lose, or arcade, at which a game ends.",
     FIELD(keyword, shapes.paytable), .keywords = paytables},
    {"shapes", "start_balance", "100", "The play money that a new game starts with.",
     AMOUNT(amount, shapes.start_balance)},
    {"shapes", "cost", "5", "What a spin costs.", AMOUNT(amount, shapes.cost), .low = 1},
    {"shapes", "pay_three", "auto",
     "Paid for three scoring attributes. auto is 1000 in classic and 30 in arcade.",
     AMOUNT(pay, shapes.pay_three)},
    {"shapes", "pay_two", "auto",
     "Paid for two scoring attributes. auto is 500 in classic and 5 in arcade.",
     AMOUNT(pay, shapes.pay_two)},
    {"shapes", "pay_one", "auto",
     "Paid for one scoring attribute. auto is 100 in classic and 0 in arcade.",
     AMOUNT(pay, shapes.pay_one)},
    {"shapes", "pay_pair", "auto",
     "Added for each attribute with just a pair. auto is 10 in classic and 0 in arcade.",
     AMOUNT(pay, shapes.pay_pair)},

    {"reels", "machine", "orbit",
     "orbit, fruit, the name of one of your own in machines/, or a path from this file's folder.",
     FIELD(text, reels.machine)},
    {"reels", "cheat", "auto", "Offers Cheat: on, off, or auto for on in free play only.",
     FIELD(switch, reels.cheat), .keywords = cheat_modes},

    {"crosssum", "operators", "+, -, *, /",
     "The operators in use. A game starts with the easiest and brings in the rest.",
     FIELD(operators, crosssum.operators)},
    {"crosssum", "smallest_number", "1",
     "The smallest whole number in a grid, before any minus sign.",
     FIELD(statement, crosssum.smallest_number), .high = CROSSSUM_NUMBER_MAX},
    {"crosssum", "first_largest_number", "auto",
     "The largest number at stage 1. auto is usually 4 more than the smallest.",
     FIELD(statement_or_auto, crosssum.first_largest_number), .low = 1,
     .high = CROSSSUM_NUMBER_MAX},
    {"crosssum", "largest_number", "30", "The largest number that later stages grow to.",
     FIELD(statement, crosssum.largest_number), .low = 1, .high = CROSSSUM_NUMBER_MAX},
    {"crosssum", "largest_target", "144", "No target is larger, nor any step on the way to it.",
     FIELD(statement, crosssum.largest_target), .low = 1, .high = CROSSSUM_TARGET_MAX},
    {"crosssum", "negatives", "yes",
     "no keeps negative targets and cells out. They need - among the operators.",
     FIELD(boolean, crosssum.negatives)},
    {"crosssum", "fractions", "yes",
     "no keeps fractional targets and cells out. They need / among the operators.",
     FIELD(boolean, crosssum.fractions)},
    {"crosssum", "largest_grid", "9", "The most cells along a side: 5, 7 or 9.",
     FIELD(keyword, crosssum.largest_grid), .keywords = grid_limits},
    {"crosssum", "start_stage", "1", "The stage at which a game begins.",
     FIELD(statement, crosssum.start_stage), .low = 1, .high = 40},
    {"crosssum", "practice", "no", "yes takes the clock away. Practice enters no score table.",
     FIELD(boolean, crosssum.practice)},

    {"service", "pin", "none",
     "4 to 8 digits that open the service menu after a long hold. With none, only its button does.",
     FIELD(pin, service.pin)},
    {"service", "idle_minutes", "3", "The service menu closes when left alone for this long.",
     FIELD(integer, service.idle_minutes), .low = 1, .high = 60},
};

_Static_assert(COUNT_OF(table) <= SETTING_LIMIT, "raise SETTING_LIMIT");

size_t setting_count(void)
{
    return COUNT_OF(table);
}

const struct setting *setting_at(size_t index)
{
    return &table[index];
}

const struct setting *setting_find(const char *section, const char *key)
{
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (ini_names_equal(table[i].section, section) && ini_names_equal(table[i].key, key))
            return &table[i];
    return NULL;
}
