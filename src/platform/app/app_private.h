#pragma once

#include <kioskade/app/app.h>
#include <kioskade/assets/loader.h>
#include <kioskade/cabinet/cabinet.h>
#include <kioskade/render/render.h>

struct app {
    struct desk desk; /* first, so that a desk leads back to its app */
    struct app_options options;
    struct setup *setup, *incoming;
    struct proposal {
        struct mailbox *mailbox;
        struct setup *setup; /* NULL unless it is being read; it is then the thread's, as are: */
        struct problems problems;
        bool is_operators; /* so it is judged and saved; else the settings are in force already */
        bool is_outdated;  /* a reload has overtaken it */
        enum receipt receipt;
    } proposal;
    struct settings kept;     /* with the service menu's changes */
    struct settings settings; /* with any that are on trial */
    uint32_t revision;
    struct random random;
    struct calendar calendar;
    struct health health;
    struct mailbox *health_writer; /* NULL with no folder */
    struct store *store;
    struct cabinet *cabinet;
    struct loader *loader;
    struct errand_runner errand_runner;

    struct size panel, shape;
    enum rotation mounted;
    struct transform transform;
    struct renderer *renderer;

    struct point fingers[SEAT_COUNT];
    double mouse_x, mouse_y;
    struct spot stroke; /* how far the mouse has gone lately */
    millis stroke_began;
    bool mouse_is_down;
    millis cursor_until;

    struct scene *warming; /* NULL when there is nothing left to rasterise */
    uint64_t warmed_for;   /* the page */
    size_t warm_batch, warm_item;
};

void app_open_desk(struct app *app);
void app_ask_errand(struct desk *desk, const struct errand *errand, millis now);

/* Puts the setup's settings in force, with the saved overrides that still hold. */
void app_apply_overrides(struct app *app);

/* Adds to the change whatever saves these settings; the secret ones are saved at once. */
void app_save_overrides(struct app *app, const struct settings *settings, struct change *change);

/* proposal.c: changes made in the service menu that need the games read anew. */
void app_open_proposals(struct app *app);
void app_close_proposals(struct app *app);
void app_propose(struct desk *desk, const struct settings *settings);
/* For settings that came into force some other way, as by a reset or a restored backup. */
void app_match_games_to_settings(struct app *app);
void app_follow_proposal(struct app *app);

/* Places the picture on the panel anew, after either has changed. */
void app_fit_panel(struct app *app);

/* Adds the mouse's cursor to the scene, and to the pace the moment it should go. */
struct pace app_draw_cursor(struct app *app, struct pace pace, millis now);

/* stock.c: opens the first setup's games, and changes them when there is another setup or
 * a state that could not be opened at first. */
void app_stock(struct app *app, millis now);
void app_follow_setup(struct app *app, millis now);

/* files.c: the first is for a setup that comes into force, before the last is freed. */
void app_adopt_files(struct app *app, const struct setup *setup);
void app_follow_files(struct app *app);
/* Asks for pictures of the screen's size, and first for those that the scene is waiting for. */
void app_want_pictures(struct app *app, const struct scene *scene);

/* health.c */
void app_open_health(struct app *app);
void app_set_health(struct app *app, enum health_part part, bool ok, const char *text);
void app_follow_health(struct app *app, millis now);
