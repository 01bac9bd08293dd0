#pragma once

#include <kioskade/ui/scene.h>

/* The pieces that every screen is built from. */

struct theme {
    color backdrop_top, backdrop_bottom;
    color panel, edge;
    color ink, faint_ink;
    color accent, accent_ink; /* the main control and anything won */
    color highlight;          /* the accent, where it is the colour of text */
    color button;
    enum font_role title_font;
    const struct font *font; /* an operator's own, for titles and buttons; may be NULL */
    bool flat;               /* outlines instead of gloss */
};

/* The look of the screens that belong to no game, unless the operator gives them another. */
extern const struct theme cabinet_theme;

/* All of a theme's colours from a few. With a text of 0, one that can be read is chosen. */
struct theme theme_make(color background, color accent, color text, color trim);
void theme_set_accent(struct theme *theme, color accent);

struct text_style ui_heading(const struct theme *theme, int32_t cap, color tint);
struct text_style ui_body(int32_t cap, color tint, enum text_align align);

/* The screen less its border and any footer; that footer; and the usual space between things. */
struct rect ui_content(const struct scene *scene);
struct rect ui_footer(const struct scene *scene);
int32_t ui_gap(const struct scene *scene);

/* It also sets the typeface for all that follows. */
void ui_backdrop(struct scene *scene, const struct theme *theme);
void ui_round_fill(struct scene *scene, struct rect rect, int32_t radius, color tint);
void ui_round_outline(struct scene *scene, struct rect rect, int32_t radius, int32_t width,
                      color tint);

/* A soft light, or shadow, reaching `spread` beyond the rectangle's edge. */
void ui_glow(struct scene *scene, struct rect rect, int32_t radius, int32_t spread, color tint);
void ui_panel(struct scene *scene, struct rect rect, const struct theme *theme);

/* A rounded sheet of the theme's backdrop. */
void ui_sheet(struct scene *scene, struct rect rect, int32_t radius, color top, color bottom);

/* A round light that fades to nothing at the rectangle's edge. */
void ui_halo(struct scene *scene, struct rect square, color tint);

/* Large lettering with a sheen, a rim and a shadow, and a picture beside or above it. The picture
 * may be NULL, or the text empty. */
void ui_logo(struct scene *scene, struct rect rect, const struct theme *theme,
             const struct picture *picture, const char *text);

/* For painters. The first centres all of a picture on the canvas, on a plate if it would be lost
 * on that ground. The second fills the canvas with a framed part of it. */
void paint_whole_picture(const struct canvas *canvas, const struct picture *picture, color ground);
void paint_framed_picture(const struct canvas *canvas, const struct picture *picture, color frame,
                          double focus_x, double focus_y);

/* All of a picture, as large as fits. */
void ui_picture(struct scene *scene, struct rect rect, const struct picture *picture, color ground);

/* A caption over a large figure. */
void ui_readout(struct scene *scene, struct rect rect, const struct theme *theme,
                const char *caption, const char *figure, color tint);

/* A primary control is drawn in the accent colour. The note, if any, goes with the label. An
 * empty one only makes room, and its place is returned for the caller to draw in. */
struct rect ui_button(struct scene *scene, const struct theme *theme, struct control control,
                      const char *note);

/* Returns the face, for the caller to draw the label on. */
struct rect ui_blank_button(struct scene *scene, const struct theme *theme, struct control control);

/* A button with a coloured line under its label. Either may be an operator's own words. */
void ui_entry(struct scene *scene, const struct theme *theme, struct control control,
              const char *note, color tint, bool is_ticked);
/* One of several, which may be on. The label may be an operator's own words. */
void ui_option(struct scene *scene, const struct theme *theme, struct control control, bool is_on);

/* Lays the buttons out side by side, ignoring their own rectangles. */
void ui_button_row(struct scene *scene, const struct theme *theme, struct rect row,
                   const struct control *controls, size_t count);
void ui_focus_ring(struct scene *scene, struct rect rect, int32_t radius);

/* Buttons that may be too many for one screen. */
struct tiles {
    struct rect area;
    struct size grid;
    size_t first, end; /* those in sight */
};

/* Adds arrows if they are needed. Each one's value is the `first` that it leads to. */
struct tiles ui_tiles(struct scene *scene, const struct theme *theme, struct rect area,
                      struct size least, size_t count, size_t first);
struct rect tiles_cell(const struct scene *scene, const struct tiles *tiles, size_t index);
bool tiles_are_turned_by(const struct control *control);

/* Names the cabinet button for an action, on the corner of its control. */
void ui_badge(struct scene *scene, struct rect control, enum action action, bool dimmed);

/* Dims what has been drawn, begins a page, and returns the inside of a titled panel. */
struct rect ui_dialog(struct scene *scene, const struct theme *theme, const char *page,
                      struct size size, const char *title);

/* A dialog with two answers. `back` declines and has the focus. */
void ui_question(struct scene *scene, const struct theme *theme, const char *title,
                 const char *detail, const char *decline, struct control accept);

enum icon {
    ICON_DISC,
    ICON_RING,
    ICON_TICK,
    ICON_CROSS,
    ICON_PLUS,
    ICON_EQUALS,
    ICON_SPARKLE,
    ICON_STAR,
    ICON_CUP,
    ICON_CURSOR,
    ICON_WARNING,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_RUB_OUT,
    ICON_INFO,
    ICON_SWAP,
    ICON_DOWN,
    ICON_GLOBE,
    ICON_PERSON,
    ICON_PAD_CIRCLE,
    ICON_PAD_SQUARE,
    ICON_PAD_TRIANGLE
};

void ui_icon(struct scene *scene, struct rect rect, enum icon icon, color tint);

/* A wrapped present. */
void ui_gift_box(struct scene *scene, struct rect square);

/* A button that shows the icon in place of its label. */
void ui_icon_button(struct scene *scene, const struct theme *theme, struct control control,
                    enum icon icon);

/* A game's Back button. Where there is no lobby, it is the way to the player's options. */
void ui_way_out(struct scene *scene, const struct theme *theme, struct control back,
                bool is_narrow);

/* Something to be told plainly, in place of a game. All but the title may be NULL. */
struct card_words {
    const char *title, *caption, *figure, *verdict;
    bool is_good_news; /* the verdict is lit, and has a cup */
    bool has_buttons;
};

/* Fills the area, and returns the room for a row of buttons. */
struct rect ui_card(struct scene *scene, const struct theme *theme, struct rect area,
                    struct card_words words);

/* Whatever blinks, on the screen or in the buttons, changes this often: twice a second it is lit.
 */
enum { BLINK_MS = 250 };

/* A chasing ring of bulbs, just inside the rectangle. */
void ui_bulbs(struct scene *scene, struct rect rect, int32_t side, color tint, millis elapsed);
/* Beams from the centre, fading outwards. */
void ui_rays(struct scene *scene, struct rect rect, color tint);
/* Glints that come and go round something that has won. Each seed has its own places. */
void ui_sparkles(struct scene *scene, struct rect area, color tint, uint32_t seed, millis elapsed);

/* Gold coins that fall through the area, the last of them as `duration` ends. */
void ui_coin_shower(struct scene *scene, struct rect area, int32_t coins, millis elapsed,
                    millis duration);
/* A burst from the bottom of the area, `elapsed` into its `duration`. */
void ui_confetti(struct scene *scene, struct rect area, int32_t pieces, millis elapsed,
                 millis duration);
