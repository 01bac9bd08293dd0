#pragma once

#include "service.h"
#include "sheet.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/config/settings_schema.h>
#include <kioskade/kit/pupils.h>
#include <kioskade/kit/scores.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#define GOOD_INK RGB(0x62e39a)
#define BAD_INK RGB(0xffa0a8)

/* How long a change that could lock the operator out waits to be confirmed. */
enum { CONFIRM_MS = 15000 };

enum { FIRST_BOOT_STEPS = 7 };

/* A page has either `list` or `view`. The rest is optional. Back leaves any page. */
struct page {
    const char *name, *title;  /* the title is for tr */
    size_t state_size;         /* service->state points to this many bytes, zeroed on entry */
    const struct page *parent; /* where Back leads; NULL for the first page */
    bool outlasts_games; /* it stays open while they change, as its state has no part of them */
    bool has_sides;      /* it shows the screen's own left and right, so it is never mirrored */
    void (*enter)(struct service *service, millis now);
    void (*free_state)(void *state); /* whatever that points to */
    bool (*is_offered)(const struct service *service);
    /* True if it dealt with the control. */
    bool (*activate)(struct service *service, const struct control *control, millis now);
    void (*adopted)(struct service *service, millis now); /* what it proposed is in force */
    struct pace (*tick)(struct service *service, millis now);
    void (*list)(const struct service *service, struct sheet *sheet);
    void (*view)(const struct service *service, struct scene *scene);
    void (*preload)(const struct service *service, struct scene *scene); /* those it leads to */
    /* True keeps the edge, or the gesture, from doing anything else. */
    bool (*signal)(struct service *service, const struct signal_event *event, millis now);
    bool (*touch)(struct service *service, enum touch_phase phase, struct point point, millis now);
    /* True takes the coin for a test, so that it is not counted. */
    bool (*coin)(struct service *service, millis now);
    uint32_t (*lamps)(const struct service *service); /* the buttons' that are lit, a bit each */
    void (*dump)(const struct service *service, struct json_object *game);
};

extern const struct page pin_page, home_page, health_page, input_page, buttons_page, bind_page,
    calibrate_page, picture_page, sound_page, meters_page, plays_page, credit_page, resets_page,
    scores_page, sources_page, prizes_page, stock_page, pupils_page;
extern const struct page lamps_page;

extern const struct page stick_page, power_page, setup_page;

/* A button or a finger that is being held. */
struct hold {
    millis since; /* NEVER if nothing is, or it has had its effect */
    struct signal_event event;
    struct point point;
};

struct service {
    struct service_parts parts;
    const struct settings *settings;
    const struct ledger *ledger;

    const struct page *page;
    const char *title; /* for tr; the page's, unless it sets another on entry */
    void *state;
    const struct page *visited; /* the page before this one, whose tile keeps the focus */
    struct sheet sheet;
    char notice[TEXT_SIZE]; /* shown until the next control is worked */
    bool is_unlocked, was_opened_by_button;
    size_t step;      /* of a new cabinet's set-up, from 1; else 0 */
    bool is_awaiting; /* this page's proposal */
    size_t dial;      /* for the dial page */
    millis used_at;
    millis deadline; /* when the page gives up and undoes its changes, or NEVER */
    enum receipt receipt, reset_receipt;

    int64_t wrong_pins;
    millis locked_until;
    struct hold button, finger;
    struct signal service_signal; /* the last that was pressed as the service button */
    bool has_unbound_board;
    struct deletion {
        size_t game, row;
        struct score score;
    } deletion;                     /* for the scores page, which may be left before it is made */
    const struct host *turn_asker;  /* the game that the PIN is being asked for, or NULL */
    size_t stand;                   /* the place on the shelf of the one that Prizes shows */
    char to_forget[PUPIL_KEY_SIZE]; /* likewise, for the pupils page; empty for everyone */
    enum action to_bind;            /* for the bind page; ACTION_NONE is all in turn */
};

void service_open(struct service *service, const struct page *page, millis now);

/* Frees the old page's state: return at once. The notice may be NULL. */
void service_show(struct service *service, const struct page *page, const char *notice, millis now);

/* preload.c. The first draws a page as it would open, so its `enter` must change nothing outside
 * the menu. The second is the screen's `preload`. */
void page_preload(const struct service *service, const struct page *page, struct scene *scene);
void service_preload_onward(const void *self, struct scene *scene);

/* Undoes whatever was not kept, and goes to the first page. */
void service_give_up(struct service *service, const char *notice, millis now);

void service_try(struct service *service, const char *section, const char *key, const char *value);
void service_try_number(struct service *service, const char *section, const char *key,
                        int32_t value);
/* By a quarter, on trial. */
void service_turn_picture(struct service *service);
/* For settings that concern the games. The page hears of success, and a failure is its notice. */
void service_propose(struct service *service, const struct settings *settings);
/* Sets a key, or else says why not in the notice. */
bool service_draft(struct service *service, struct settings *settings, const char *section,
                   const char *key, const char *value);
void service_keep(struct service *service);
void service_submit(struct service *service, struct change *change);

/* Keeps the notice true of an amendment that was asked for with `reset_receipt`. False once it is
 * saved, or has failed. */
bool service_await_amendment(struct service *service, const char *done);
void service_say_unsaved(struct service *service);
/* Rounded up. */
int32_t seconds_until(millis moment, millis now);

/* setup/first_boot.c: the page of the step in hand, which stands in for the menu's first. */
const struct page *first_boot_page(const struct service *service);
bool first_boot_is_due(const struct service *service);

/* How long wrong PINs in a row shut the keypad. */
millis pin_delay(int64_t wrong_pins);

/* What an operator should look into; NULL if all is well. */
const char *health_first_warning(const struct service *service, size_t *count);

/* Puts out the lights of an unplugged device. */
void input_page_forget(struct service *service, uint32_t device);

/* "SPIN: KEY_SPACE, BTN_X", or that it has no button. */
struct wording binding_sentence(const struct service *service, enum action action);

/* "NEW GAME" */
const char *action_title(enum action action);

/* Draws the backdrop and title, and the notice or else the hint, if any. Returns the room left. */
struct rect page_frame(const struct service *service, struct scene *scene, const char *hint);

/* How to get on when the controls are set up wrongly. */
const char *page_rescue_hint(const struct service *service);

/* Takes a row of buttons off the bottom of the area. */
void page_buttons(struct scene *scene, struct rect *area, const struct control *controls,
                  size_t count);

/* A button for going somewhere: it may be primary, and yet looks like its neighbours. */
void page_tile(struct scene *scene, struct control control, const char *note);

/* As ui_tiles, with room for ui_entry. */
struct tiles page_tiles(struct scene *scene, struct rect area, size_t count, size_t first);

/* The place of the first game with gifts from that place on, round the end; -1 if there is none. */
int32_t service_find_stand(const struct service *service, size_t from);
/* Of one of the gifts of the game that Prizes shows. */
const char *service_gift_name(const struct service *service, const char *name);
void service_end_turn(struct service *service, const struct host *game);

/* Room for a cell for each action. */
struct size page_action_grid(const struct scene *scene);
struct rect page_cell(const struct scene *scene, struct rect area, struct size grid, int32_t index);
struct text_style page_text(const struct scene *scene, color tint, enum text_align align);

/* keys.c: a keyboard of those characters, in which < is Erase and > is OK. */
void page_keys(struct scene *scene, struct rect area, const char *keys, int32_t columns,
               bool disabled);
/* Takes a key into the text. True if it was OK. */
bool keys_type(char *text, size_t size, const struct control *control);
/* Digits, a dot for each one typed or else the warning, and up to two buttons. */
void page_keypad(struct scene *scene, struct rect area, const char *typed, const char *warning,
                 const struct control *buttons, size_t count);

/* A bar filled from the left by 0 to 1. */
void page_bar(struct scene *scene, struct rect rect, double filled);

#define CONTROL_BACK ((struct control){.label = tr("BACK"), .action = ACTION_BACK})
/* For a page that also shows the action called BACK. */
#define CONTROL_DONE ((struct control){.label = tr("DONE"), .action = ACTION_BACK})
#define CONTROL_CANCEL ((struct control){.label = tr("CANCEL"), .action = ACTION_BACK})
