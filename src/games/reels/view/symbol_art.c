/* A symbol's picture, glyph or name. */
#include "offer.h"

#include <kioskade/base/text.h>

#include <math.h>

enum place { ON_BACKGROUND, ON_DRUM, ON_SPINNING_DRUM };

/* A longer picture is a banner or a panorama, which a square would ruin. */
static const double longest_cropped = 2.4;

static void paint_image(const struct canvas *square, const struct livery *livery,
                        const struct machine_symbol *symbol, color ground)
{
    /* Across and down. Left to itself it keeps the upper part, where the faces are. */
    static const double focus[][2] = {
        [CROP_AUTO] = {0.5, 0.25}, [CROP_CENTER] = {0.5, 0.5}, [CROP_TOP] = {0.5, 0},
        [CROP_BOTTOM] = {0.5, 1},  [CROP_LEFT] = {0, 0.5},     [CROP_RIGHT] = {1, 0.5}};
    const struct picture *image = symbol->image;
    double aspect = picture_aspect(image);
    bool suits_frame = image->is_photo && fmax(aspect, 1 / aspect) <= longest_cropped;
    bool is_framed = symbol->crop == CROP_AUTO ? suits_frame : symbol->crop != CROP_NO;
    /* Side by side, pictures with hard edges would run together. */
    double margin = is_framed || image->is_opaque ? round(square->w * 0.03) : 0;
    struct canvas inside =
        canvas_enter(square, margin, margin, square->w - 2 * margin, square->h - 2 * margin);
    if (is_framed)
        paint_framed_picture(&inside, image, livery->machine->look.rim, focus[symbol->crop][0],
                             focus[symbol->crop][1]);
    else
        paint_whole_picture(&inside, image, ground);
    canvas_leave(&inside);
}

static void paint_name(const struct canvas *square, const struct font *font, const char *name,
                       color ink)
{
    struct text_block block = text_block_fit(font, square->w / 2, name, square->w, square->h);
    text_block_outline(&block, square, ALIGN_CENTER);
    canvas_color(square, ink);
    cairo_fill(square->cr);
    text_block_paint_emoji(&block, square, ALIGN_CENTER);
    text_block_free(&block);
}

/* As the file has it, unless it is translated. */
static struct wording name_on_reel(const struct machine *machine,
                                   const struct machine_symbol *symbol)
{
    struct wording shown = name_shown(machine, symbol->name), plain;
    name_as_words(symbol->name, plain.text, sizeof(plain.text));
    if (text_equal(shown.text, plain.text))
        TEXT_COPY(shown.text, symbol->name);
    return shown;
}

static void paint_lettered(const struct canvas *square, const struct livery *livery,
                           const struct machine_symbol *symbol, color ground, color plain_ink)
{
    const struct font *font = ui_heading(&livery->theme, 0, 0).font;
    color ink = symbol->ink ? symbol->ink : plain_ink, drum = livery->machine->look.drum;
    /* The colour was chosen for the drum, so a piece of drum goes where it would be lost. */
    bool needs_plate = color_contrast(ink, ground) < fmin(2, color_contrast(ink, drum));
    if (needs_plate) {
        canvas_round_rect(square, square->w * 0.03, square->h * 0.03, square->w * 0.94,
                          square->h * 0.94, square->w * 0.14);
        canvas_color(square, drum);
        cairo_fill(square->cr);
    }
    /* Side by side, words would run together. */
    bool is_word = !text_may_have_emoji(symbol->glyph) && ground != drum;
    double margin = round(square->w * (needs_plate ? 0.12 : is_word ? 0.09 : 0.04));
    struct canvas inside =
        canvas_enter(square, margin, margin, square->w - 2 * margin, square->h - 2 * margin);
    if (symbol->glyph[0])
        glyph_draw(&(struct glyph){font, symbol->glyph, ink, symbol->ink != 0}, &inside);
    else
        paint_name(&inside, font, name_on_reel(livery->machine, symbol).text, ink);
    canvas_leave(&inside);
}

static bool has_face(const struct machine_symbol *symbol)
{
    return symbol->image || symbol->glyph[0];
}

/* Where a win names a blank: a bare piece of drum. */
static void paint_gap(const struct canvas *square, color drum)
{
    canvas_round_rect(square, square->w * 0.1, square->h * 0.3, square->w * 0.8, square->h * 0.4,
                      square->w * 0.08);
    canvas_color(square, drum);
    cairo_fill(square->cr);
}

/* The gifts' are numbered on from the symbols'. */
static const struct machine_symbol *face_of(const struct livery *livery, uint32_t number)
{
    const struct machine *machine = livery->machine;
    return number < MACHINE_MAX_SYMBOLS ? &machine->symbols[number]
                                        : &machine->gifts.faces[number - MACHINE_MAX_SYMBOLS];
}

static void paint_symbol(const struct canvas *canvas, const struct art *art)
{
    const struct livery *livery = art->subject;
    const struct machine_symbol *symbol = face_of(livery, art->args[0]);
    enum place place = (enum place)art->args[1];
    color ground = place == ON_BACKGROUND ? livery->theme.panel : livery->machine->look.drum;
    color ink = place == ON_BACKGROUND   ? livery->theme.ink
                : color_is_light(ground) ? RGB(0x1c1830)
                                         : WHITE;
    /* An opaque tile is copied and not blended, which a spinning reel needs. */
    if (place == ON_SPINNING_DRUM) {
        canvas_color(canvas, ground);
        cairo_paint(canvas->cr);
    }
    struct canvas square =
        canvas_enter(canvas, 0, floor((canvas->h - canvas->w) / 2), canvas->w, canvas->w);
    /* A reel can be played while its pictures load. Elsewhere a name would only flicker. */
    if (symbol->role == ROLE_BLANK && !has_face(symbol))
        paint_gap(&square, livery->machine->look.drum);
    else if (picture_aspect(symbol->image) > 0)
        paint_image(&square, livery, symbol, ground);
    else if (!symbol->image || place != ON_BACKGROUND || picture_has_failed(symbol->image))
        paint_lettered(&square, livery, symbol, ground, ink);
    canvas_leave(&square);
    if (place == ON_SPINNING_DRUM)
        canvas_smear(canvas, canvas->w * 0.2);
}

static void draw(struct scene *scene, const struct livery *livery, struct rect rect,
                 uint16_t symbol, enum place place, double opacity)
{
    const struct machine_symbol *face = face_of(livery, symbol);
    uint32_t language = has_face(face) ? 0 : (uint32_t)scene->language;
    scene_art(scene, rect,
              (struct art){paint_symbol, .subject = livery, .args = {symbol, place, language},
                           .picture = face->image},
              color_fade(WHITE, opacity));
}

void reels_draw_symbol(struct scene *scene, const struct livery *livery, struct rect square,
                       uint16_t symbol)
{
    draw(scene, livery, square, symbol, ON_BACKGROUND, 1);
}

void reels_draw_gift(struct scene *scene, const struct livery *livery, struct rect square,
                     int32_t gift)
{
    const struct machine_symbol *face =
        gift == NO_GIFT ? NULL : &livery->machine->gifts.faces[gift];
    if (face && has_face(face) && !picture_has_failed(face->image))
        draw(scene, livery, square, (uint16_t)(MACHINE_MAX_SYMBOLS + gift), ON_BACKGROUND, 1);
    else
        ui_gift_box(scene, square);
}

void reels_draw_tile(struct scene *scene, const struct livery *livery, struct rect tile,
                     uint16_t symbol, bool is_blurred, double opacity)
{
    if (livery->machine->symbols[symbol].role != ROLE_BLANK ||
        has_face(&livery->machine->symbols[symbol]))
        draw(scene, livery, tile, symbol, is_blurred ? ON_SPINNING_DRUM : ON_DRUM, opacity);
}

static void draw_past_cell(const void *context, struct scene *scene, struct rect square,
                           uint16_t symbol)
{
    const struct livery *livery = context;
    ui_round_fill(scene, square, square.w / 10, livery->machine->look.drum);
    reels_draw_tile(scene, livery, rect_inset(square, square.w / 20, square.w / 20), symbol, false,
                    1);
}

int32_t reels_draw_past(const struct livery *livery, const struct slot_rules *rules,
                        const struct play *play, struct scene *scene, struct rect rect)
{
    return slot_view_past(rules, play, scene, rect, (struct past_cells){draw_past_cell, livery});
}
