#pragma once

#include "../page.h"

/* The pages that change a cabinet's settings. A new cabinet shows some of them in turn. */

extern const struct page games_page, price_page, language_page, dial_page, zone_page, clock_page,
    hours_page, name_page, new_pin_page, purpose_page;

#define SETUP_PAGE .parent = &setup_page, .outlasts_games = true

/* To the next question, or back to the list. */
void setup_go_on(struct service *service, millis now);
void setup_change(struct service *service, const char *section, const char *key, const char *value);
/* Sets the keys that suit the purpose. False, with a notice, if one is refused. */
bool setup_draft_purpose(struct service *service, struct settings *settings, enum purpose purpose);

/* The state of a page on which one of several values is chosen. */
struct chooser {
    const char *hint; /* for tr */
    const struct setting *setting;
    struct choices choices;
    char current[GAME_NAME_SIZE];
    size_t first;
};

#define CHOOSER_PAGE SETUP_PAGE, .state_size = sizeof(struct chooser), .adopted = setup_go_on

/* Call it once the choices are listed. It turns to the value in force. */
void chooser_begin(struct service *service, const struct setting *setting, const char *hint);
void chooser_mark(struct chooser *chooser, const char *value);
/* Turns the leaf if that is what the control is for. NULL unless it is one of the choices. */
const struct choice *chooser_take(struct chooser *chooser, const struct control *control);
bool chooser_activate(struct service *service, const struct control *control, millis now);
void chooser_view(const struct service *service, struct scene *scene);
void chooser_draw(const struct chooser *chooser, struct scene *scene, struct rect area);
const char *choice_label(const struct choice *choice);

/* A figure between buttons that raise and lower it. Each control's value is its step, and its id
 * starts with the stepper's. */
struct stepper {
    const char *id, *caption;
    struct figure figure;
    int32_t step, leap; /* a leap of 0 has no buttons */
};

void stepper_draw(struct scene *scene, struct rect rect, const struct stepper *stepper);
/* Moves the value round its range, if the control is that stepper's. */
void stepper_turn(const struct control *control, const char *id, int *value, int32_t low,
                  int32_t high);

/* "Free play", or what a credit costs. */
struct wording price_words(const struct settings *settings, enum play_mode play, int32_t coins);
