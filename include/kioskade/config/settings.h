#pragma once

#include <kioskade/base/action.h>
#include <kioskade/base/geometry.h>
#include <kioskade/base/input_signal.h>
#include <kioskade/base/language.h>
#include <kioskade/base/problems.h>
#include <kioskade/base/sound.h>
#include <kioskade/config/schedule.h>
#include <kioskade/config/values.h>

#include <stdio.h>

enum { SETTING_TEXT_SIZE = 256, BINDINGS_PER_ACTION = 16, LABEL_SIZE = 16, LAMP_NAMES_SIZE = 128 };

struct display_mode {
    int32_t w, h; /* 0: the best that the monitor offers */
    int32_t hz;   /* 0: any */
};

/* The pixels are square, whatever the monitor reports. */
#define ASPECT_SQUARE ((struct size){-1, -1})

struct display_settings {
    char card[SETTING_TEXT_SIZE];      /* empty: probe. Else "card1", a path or a driver's name */
    char connector[SETTING_TEXT_SIZE]; /* empty: probe. Else "HDMI-A-1" */
    struct display_mode mode;
    bool force; /* light the connector even though it reads "disconnected" */
    enum rotation rotation;
    struct size aspect;     /* of the unturned glass; zero: as the monitor reports; ASPECT_SQUARE */
    struct margins margins; /* pixels, as the player sees the picture */
};

struct binding {
    size_t count;
    struct signal signals[BINDINGS_PER_ACTION];
    char label[LABEL_SIZE]; /* empty: derived from the signals */
};

/* Comma-separated lists; an entry matches part of a device's name, port, node or vendor:product. */
struct input_settings {
    char ignore[SETTING_TEXT_SIZE];
    char libinput[SETTING_TEXT_SIZE];
    char libevdev[SETTING_TEXT_SIZE];
    bool grab;
    struct binding normally_closed;
    bool binds_left_button; /* so it is no click. No key sets this: it follows from the bindings */
};

enum { CALIBRATION_ONE = 10000 };

/* Gives a touch's x and y from the x, y and 1 that the panel reports, as fractions of the panel. */
struct calibration {
    int32_t rows[2][3]; /* in units of 1 / CALIBRATION_ONE */
};

enum { PIN_SHORTEST = 4, PIN_LONGEST = 8 };

struct service_settings {
    char pin[PIN_LONGEST + 1]; /* empty: none. Never print it */
    bool button_asks_pin;
    int32_t idle_minutes;
};

struct sound_settings {
    int32_t volume, music_volume;   /* 0 to 100; the second is a share of the first */
    char device[SETTING_TEXT_SIZE]; /* empty: probe. Else an ALSA PCM's name */
    bool attract;
};

enum play_mode { PLAY_FREE, PLAY_COIN };

enum { GAMES_LIMIT = 32, GAME_NAME_SIZE = 128, ZONE_SIZE = 64 };

struct game_names {
    size_t count;
    char names[GAMES_LIMIT]
              [GAME_NAME_SIZE]; /* a built-in name in its own spelling, or else as written */
};

struct language_codes {
    size_t count;
    char codes[LANGUAGES_LIMIT][LANGUAGE_CODE_SIZE];
};

struct cabinet_settings {
    struct game_names games;
    enum play_mode play;
    int32_t coins_per_credit;
    char language[LANGUAGE_CODE_SIZE];
    struct language_codes languages; /* on offer to players; the cabinet's own need not be there */
    struct notation notation;
    char name[TITLE_SIZE], time_zone[ZONE_SIZE]; /* empty: auto */
    bool is_price_unknown; /* no file could be read, so coins buy nothing yet */
};

/* A text is empty, and a colour 0, where the operator has chosen none. */
struct brand_settings {
    char title[TITLE_SIZE];
    char logo[SETTING_TEXT_SIZE], font[SETTING_TEXT_SIZE];
    uint32_t background, accent, text; /* 0xffrrggbb */
};

/* A sum of real money, as the operator wrote it: "€0.50" is 50, with 2 decimals. */
struct coin_value {
    int32_t amount; /* 0: none is given */
    int32_t decimals;
    char point, before[CURRENCY_SIZE], after[CURRENCY_SIZE];
};

/* What so many coins come to, written the same way. */
struct figure coin_value_of(const struct coin_value *value, int64_t coins);

struct coin_settings {
    int32_t shortest_pulse, shortest_gap, stuck_after; /* in milliseconds */
    struct coin_value value;
    int32_t bonus_every, bonus_credits; /* the first is in coins; 0: no bonus */
    bool top_up;
};

enum { INITIALS = 3 };

struct score_settings {
    char refuse[LIST_ITEM_LIMIT * (INITIALS + 2)]; /* in capitals, joined by ", " */
};

struct attract_settings {
    int32_t after, screen_off_after; /* in seconds; 0: never */
    bool reset_games;
    char slides[2048]; /* names joined by ", " */
    int32_t slide_seconds;
};

enum { MOST_TIME_FACTOR = 10, LONGEST_DOUBLE_PRESS_MS = 500 };

/* What helps a player. The operator says how each starts. */
struct access {
    bool scans, is_calm, is_low;
    int32_t scan_step, double_press; /* in milliseconds */
    int32_t time_factor;
};

enum access_menu { ACCESS_MENU_AUTO, ACCESS_MENU_ON, ACCESS_MENU_OFF };

struct access_settings {
    enum access_menu menu;
    struct binding one_switch;
    struct access usual;
};

/* For all sections together. */
enum { SETTING_LIMIT = 256, GAME_SETTINGS_BYTES = 4096 };

enum { VARIANTS_LIMIT = 32, VARIANT_NAME_SIZE = 96, VARIANT_BYTES = 768 };

/* A game's section over again, under a heading like [lesson Sevens]. */
struct variant {
    const struct section *section;
    char name[VARIANT_NAME_SIZE];
    _Alignas(int64_t) unsigned char values[VARIANT_BYTES]; /* that game's struct */
};

/* Where the settings were read, for what is looked up and reported later. */
struct settings_origin {
    char file[1024]; /* other files are named from its folder; it may be empty */
    bool is_absent;  /* it is only where the file would be */
    /* By the key's index, and 0 where the file says nothing: its line, and a hash of its value. */
    uint32_t lines[SETTING_LIMIT], stamps[SETTING_LIMIT];
};

struct schema;
struct section;

/* Plain data: it may be copied and compared, and owns no memory. */
struct settings {
    const struct schema *schema;
    struct display_settings display;
    struct input_settings input;
    struct calibration calibration;
    struct binding buttons[ACTION_COUNT];
    struct binding second_buttons[ACTION_BACK + 1];
    char lamps[LAMP_COUNT][LAMP_NAMES_SIZE]; /* names joined by ", " */
    struct sound_settings sound;
    char sounds[SOUND_NAMES_LIMIT][SETTING_TEXT_SIZE]; /* as the schema names them; empty: auto */
    struct cabinet_settings cabinet;
    struct brand_settings brand;
    struct coin_settings coins;
    struct attract_settings attract;
    struct access_settings access;
    struct schedule schedule;
    struct score_settings scores;
    struct service_settings service;
    _Alignas(int64_t) unsigned char of_games[GAME_SETTINGS_BYTES]; /* see settings_of */
    size_t variant_count;
    struct variant variants[VARIANTS_LIMIT];
    struct settings_origin origin; /* last, so that a comparison can stop short of it */
};

/* The schema must outlast the settings, and every copy of them. */
void settings_defaults(struct settings *settings, const struct schema *schema);
/* Says where their file would be, if there were one. */
void settings_lack_file(struct settings *settings, const char *path);
/* The defaults of the settings' own schema, then the file. On any error it returns false and leaves
 * the settings as they were. */
bool settings_load(struct settings *settings, const char *path, struct problems *problems);

/* Every setting as "section.key = value", in one spelling and order. */
void settings_print(const struct settings *settings, FILE *out);

/* What the operator calls it: its name, else its title, else Kioskade. */
const char *settings_cabinet_name(const struct settings *settings);

bool input_settings_equal(const struct input_settings *a, const struct input_settings *b);

bool binding_has(const struct binding *binding, struct signal signal);

/* ACTION_NONE if the signal is not bound. */
enum action settings_action_for(const struct settings *settings, struct signal signal);

enum action settings_second_action_for(const struct settings *settings, struct signal signal);

/* What is written on the button that works an action ("3", "A", "SPACE"); empty if nothing is. */
void settings_button_label(const struct settings *settings, enum action action,
                           enum button_family family, char label[LABEL_SIZE]);

/* "KEY_SPACE", "BTN_TRIGGER", "ABS_X-", "ABS_HAT0Y+" */
void signal_name(struct signal signal, char *out, size_t size);
