#pragma once

#include <kioskade/app/setup.h>
#include <kioskade/base/clock.h>
#include <kioskade/base/errand.h>
#include <kioskade/base/health.h>
#include <kioskade/base/input_signal.h>
#include <kioskade/base/problems.h>
#include <kioskade/base/sound.h>
#include <kioskade/base/surface.h>
#include <kioskade/config/settings.h>

/*
 * The whole application, less its devices. KMS, the desktop window and replay are three back ends
 * that feed it input and time and give it pixels to paint. After any input, and whenever its
 * descriptor is readable or its pace says so, a back end calls app_advance, and then app_paint if
 * app_needs_paint.
 */
struct app;

/* Takes the setup, which may be NULL if it was refused. NULL, with the reason in problems, on
 * failure. This, app_close and the two that settle are the only calls that wait for a disk. */
struct app *app_open(const struct app_options *options, struct setup *setup, millis now,
                     struct problems *problems);
void app_close(struct app *app);

void app_expect_reload(struct app *app);
/* Into an empty ledger, for setup_read_for_reload. */
void app_copy_overrides(const struct app *app, struct ledger *copy);
/* Takes what setup_read_for_reload gave. With NULL, the running settings stay. Otherwise play
 * stops, and the new ones come into force at the first advance with nothing pending. */
void app_reload(struct app *app, struct setup *setup, const struct problems *problems);
bool app_is_reloading(const struct app *app);

/* The pointer lasts as long as the app. The revision rises whenever the contents change. */
const struct settings *app_settings(const struct app *app);
uint32_t app_settings_revision(const struct app *app);

/* The games on offer, until the next advance. */
const struct lineup *app_lineup(const struct app *app);

/* Logs the report if it is news, and keeps it for the status command. */
void app_report(struct app *app, enum health_part part, bool ok, const char *text);
const struct health *app_health(const struct app *app);

/* A screen has appeared or changed. `mounted` and `shape` are what auto stands for in rotation
 * and aspect; a zero shape means square pixels. */
void app_set_panel(struct app *app, struct size size, enum rotation mounted, struct size shape);

/* Readable when a commit has finished. */
int app_fd(const struct app *app);

/* Readable when a picture or sound has been decoded, or one of their folders has changed. */
int app_files_fd(const struct app *app);
/* Readable when the games have been read for a change that was made in the service menu. */
int app_proposal_fd(const struct app *app);
bool app_is_loading(const struct app *app);
/* Waits for what is being decoded. Pictures are not begun until a frame has been painted, unless
 * this asks for them. True if there is news. */
bool app_settle_files(struct app *app, bool with_pictures);

/* Waits for pending commits, proposals and the health file. True if there is news of them. */
bool app_settle(struct app *app);
/* Acts out a disk that has stopped, as store_hold does. */
void app_stall_disk(struct app *app, bool is_stalled);
/* From now on the calendar keeps step with `now`, and not with the machine's own. */
void app_set_calendar(struct app *app, int64_t unix_seconds, millis now);

struct pace app_advance(struct app *app, millis now);

/* Whether the screen should be switched off. */
bool app_is_dark(const struct app *app);
bool app_needs_paint(const struct app *app);
void app_paint(struct app *app, const struct surface *surface, struct damage *painted);

/* Rasterises one picture that a later frame will want. Call it when idle, until it says false.
 * It also says false while a picture on screen is still being decoded. */
bool app_warm(struct app *app);

/* Those that have come due since the last call. */
struct cues app_take_sounds(struct app *app);

/* For the service menu to choose from. */
void app_set_sound_outputs(struct app *app, const struct sound_outputs *outputs);

/* How a back end does the service menu's errands. The report begins as OUTCOME_NO_HELPER, and is
 * the runner's to change until the next start. */
struct errand_runner {
    void (*start)(void *context, const struct errand *errand, struct errand_report *report,
                  millis now);
    void *context;
};

void app_set_errand_runner(struct app *app, struct errand_runner runner);

/* A bit for each action whose button would do something, as of the last advance. */
uint32_t app_lamps(const struct app *app);

/* Raw edges: bindings, debouncing and repeat are the application's business. */
void app_signal(struct app *app, const struct signal_event *event, millis now);

/* Forgets whatever the device was holding down, without acting on it. */
void app_device_gone(struct app *app, uint32_t device);

/* One whole press. */
void app_press(struct app *app, enum action action, millis now);

void app_press_on(struct app *app, uint32_t device, enum action action, millis now);

/* Which buttons controls should name; BUTTONS_NONE when there are none. */
void app_set_buttons(struct app *app, enum button_family family);
/* Whether there is a touch panel, for attract mode to say so. A touch shows that there is. */
void app_set_touch(struct app *app, bool has_touch);

/* One finger, or an absolute pointer while its button is held. The place is a fraction of the
 * unrotated panel, and is ignored for TOUCH_UP and TOUCH_CANCEL. */
void app_touch(struct app *app, enum touch_phase phase, double x, double y, millis now);

/* The same, where two fingers may be down at once: one for each seat, by where it landed. */
enum player_seat app_seat_at(const struct app *app, double x, double y);
void app_touch_for(struct app *app, enum player_seat finger, enum touch_phase phase, double x,
                   double y, millis now);

/* A relative mouse, in the player's directions. Its cursor shows only while it moves. The button's
 * phase is TOUCH_DOWN, TOUCH_UP or TOUCH_CANCEL. */
void app_mouse_move(struct app *app, double dx, double dy, millis now);
void app_mouse_button(struct app *app, enum touch_phase phase, millis now);

/* Goes to a game, or "lobby", as if it were chosen. False if there is no such place. */
bool app_go_to(struct app *app, const char *name, millis now);

/* Prints the screen, its controls and the game as one line of JSON. */
void app_dump(struct app *app, FILE *out);
