#pragma once

#include <kioskade/base/action.h>
#include <kioskade/base/clock.h>
#include <kioskade/base/geometry.h>
#include <kioskade/base/language.h>
#include <kioskade/draw/font.h>
#include <kioskade/draw/picture.h>

/* One frame, described: a flat list of things to draw, back to front, and the controls among them.
 * Coordinates are the player's, before rotation and margins. A view lays itself out from left to
 * right on a screen of its own, and the scene places that: mirrored, or low down. */

struct art;
typedef void art_painter(const struct canvas *canvas, const struct art *art);

/* A picture, by recipe. The same recipe at the same size must always paint the same pixels. */
struct art {
    art_painter *paint;
    bool is_mask;        /* only its coverage is kept, and it is drawn in any one colour */
    const void *subject; /* must not change, or be freed, until the renderer forgets its sprites */
    const char *text;    /* copied into the scene */
    uint32_t args[6];
    const struct picture
        *picture; /* the one that it shows, if any; it is painted anew on arrival */
};

struct item {
    struct rect rect;    /* `source` is repeated across it */
    struct rect visible; /* what the clip leaves of it */
    color tint;          /* of a fill or a mask; a picture takes only the opacity */
    struct art art;      /* no painter: a plain fill */
    struct size size;    /* the art's canvas */
    struct rect source;  /* the part of that canvas that is shown */
    uint64_t sprite_key; /* equal for items that can share a sprite */
};

enum { CONTROL_ID_SIZE = 128, SMALLEST_CAP = 5 };

struct control {
    char id[CONTROL_ID_SIZE]; /* defaults to the action's name */
    const char *label;        /* copied into the scene; NULL for none */
    struct rect rect;
    struct rect reach;  /* where the stick takes it to be; defaults to its rectangle */
    enum action action; /* the cabinet button that works it, if any */
    int32_t value;      /* for the screen's own use */
    bool disabled;
    bool primary;       /* the main one: it stands out, and takes the focus when nothing has it */
    bool opens_focused; /* takes the focus even before that, and looks like any other */
    bool touch_only;    /* the stick passes over it */
    bool is_curtained;  /* out of sight: only its own cabinet button works it */
    bool guarded;       /* a press meant for the page before must not work it */
    bool starts_game;   /* the way to play. It keeps the focus while it waits for a credit */
    bool spends_credit; /* at once, with no question asked */
    bool is_in_grid;    /* a scan offers its row first: all such controls that are level with it */
    bool holds_scan;    /* a scan stays on it, once there */
    bool is_in_demo;    /* attract mode leaves it in sight, and lays its banner over the others */
};

/* Where Back leads from a game. */
enum way_out { WAY_OUT_NONE, WAY_OUT_LOBBY, WAY_OUT_LANGUAGE, WAY_OUT_ACCESS };

/* What the cabinet tells every view. */
struct scene_context {
    struct size size;
    int32_t headroom; /* the pixels above that, in the low layout */
    millis now;
    char focus[CONTROL_ID_SIZE];
    char pressed[CONTROL_ID_SIZE];
    bool show_focus;
    bool has_touch;
    bool focuses_row; /* the whole of that control's row of a grid */
    int32_t row_top;
    bool is_calm; /* nothing may move or flash */
    enum way_out way_out;
    bool has_footer; /* the cabinet writes its credits along the bottom */
    char button_labels[ACTION_COUNT][16];
};

enum { SCENE_ITEMS = 4096, SCENE_CONTROLS = 128, SCENE_TEXT_BYTES = 32768 };

/* From a view's coordinates to the screen's. */
struct placement {
    bool is_mirrored;
    struct point origin;
};

struct scene {
    struct scene_context context;
    struct placement placement;
    uint64_t language; /* the same text is drawn differently in another */
    struct rect clip;
    bool is_preload;  /* only its sprites matter, so each is listed once */
    uint64_t page;    /* see scene_page */
    uint64_t outlook; /* a view changes it when its page has something new to preload */
    bool flashes_lamps;
    struct rect second_seat; /* a second player's part of the screen; empty while one plays */
    bool is_serif;           /* the built-in typefaces all give way to the serif one */
    size_t item_count, control_count, text_used;
    struct item items[SCENE_ITEMS];
    struct control controls[SCENE_CONTROLS];
    char text[SCENE_TEXT_BYTES];
};

void scene_begin(struct scene *scene, const struct scene_context *context);

struct rect scene_bounds(const struct scene *scene);
bool scene_is_portrait(const struct scene *scene);

/* Hundredths of the short side, in pixels; at least 1. */
int32_t scene_units(const struct scene *scene, double units);

/* Where it ends up. Items, controls, clips and touches are all in those coordinates. */
struct rect scene_place(const struct scene *scene, struct rect rect);
/* What follows goes where the rectangle does, but keeps its own left and right, as arithmetic and
 * reels must. Returns the placement to put back. */
struct placement scene_unmirror(struct scene *scene, struct rect rect);
void scene_restore(struct scene *scene, struct placement previous);
enum text_align scene_align(const struct scene *scene, enum text_align align);
/* What follows is drawn on the headroom, whose rectangle this returns. */
struct rect scene_enter_headroom(struct scene *scene);

/* From 0 to 1, fast and then slowing; or 1 at once, where nothing may move. */
double scene_ease(const struct scene *scene, millis elapsed, millis duration);

/* Later items show only inside the rectangle. Returns the clip to put back. */
struct rect scene_clip(struct scene *scene, struct rect clip);
void scene_unclip(struct scene *scene, struct rect previous);

/* Moves everything drawn so far but the backdrop, which is the first item. */
void scene_shift(struct scene *scene, struct point by);

void scene_fill(struct scene *scene, struct rect rect, color tint);
void scene_art(struct scene *scene, struct rect rect, struct art art, color tint);

/* Art of the given size, repeated. A backdrop made this way takes almost no memory. */
void scene_tiles(struct scene *scene, struct rect rect, struct size tile, struct art art,
                 color tint);

/* Art whose middle is the same all along, so only its ends need to be kept. An inset of 0 leaves
 * that direction whole. */
void scene_slices(struct scene *scene, struct rect rect, struct size inset, struct art art,
                  color tint);

struct text_style {
    const struct font *font;
    int32_t cap; /* height of a capital; 0: as large as the box allows */
    color tint;
    enum text_align align;
};

/* Centred vertically in the box, wrapped and shrunk as needed. */
void scene_text(struct scene *scene, struct rect box, struct text_style style, const char *text);

/* The least height of a capital that can be read on this screen. */
int32_t scene_least_cap(const struct scene *scene);

/* Whether it would come out large enough to read. This may take as long as drawing it. */
bool text_is_legible(const struct scene *scene, struct rect box, struct text_style style,
                     const char *text);

struct wording {
    char text[TEXT_SIZE];
};

/* The text, or as much of its start as can be read in the box, and an ellipsis. */
struct wording text_shortened(const struct scene *scene, struct rect box, struct text_style style,
                              const char *text);

/* A number that changes often. Each digit is a sprite of its own, so counting rasterises nothing.
 */
void scene_figure(struct scene *scene, struct rect box, struct text_style style, const char *text);

/* How a text item comes out; false for any other item. Free the block. */
bool item_text_block(const struct item *item, struct text_block *block);

/* A copy that lasts as long as the scene; NULL if there is no room. */
const char *scene_keep_text(struct scene *scene, const char *text);

/* Starts a fresh set of controls, as a dialog does. When the name differs from the last frame's,
 * the focus goes to the primary control. */
void scene_page(struct scene *scene, const char *name);

/* Takes away all that has been drawn, and begins a page that is one control. The cabinet's buttons
 * go on working the controls that were there. */
void scene_curtain(struct scene *scene, struct control whole);

struct control_look {
    bool focused, pressed;
};

struct control_look scene_control(struct scene *scene, struct control control);

enum player_seat scene_seat_at(const struct scene *scene, struct point point);

/* NULL if there is none. */
const struct control *scene_find(const struct scene *scene, const char *id);
const struct control *scene_find_action(const struct scene *scene, enum action action);
const struct control *scene_control_at(const struct scene *scene, struct point point);

bool control_takes_focus(const struct control *control);
bool control_is_focused(const struct scene *scene, const struct control *control);

/* The control that should have the focus: the one that has it if it still can, else the primary. */
const struct control *scene_settle_focus(const struct scene *scene, const char *id);

/* Where the stick leads from a control; NULL if nowhere. */
const struct control *scene_neighbour(const struct scene *scene, const struct control *from,
                                      enum action direction);
