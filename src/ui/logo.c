#include <kioskade/ui/widgets.h>

#include <math.h>

/* It leaves room for the rim and the shadow. */
static struct text_block fit(const struct art *art, double w, double h)
{
    struct text_block block = text_block_fit(art->subject, h / 1.7, art->text, w - h * 0.2, h);
    double spare = h - (block.lines - 1) * block.step - block.above - block.below;
    if (spare >= block.cap * 0.3)
        return block;
    text_block_free(&block);
    return text_block_fit(art->subject, h / 1.7, art->text, w - h * 0.2, h * 0.86);
}

static void outline_lowered(const struct text_block *block, const struct canvas *canvas, double by)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, 0, by);
    text_block_outline(block, canvas, ALIGN_CENTER);
    cairo_restore(canvas->cr);
}

/* A warm colour darkened with blue turns to mud, and so does a cool one with brown. */
static color shade_for(color face)
{
    return (face >> 16 & 0xff) > (face & 0xff) ? RGB(0x8a2c00) : RGB(0x0c2a6a);
}

static void paint_face(const struct text_block *block, const struct canvas *canvas, color face,
                       bool is_on_light)
{
    double reach = (block->cap + (block->lines - 1) * block->step) / 2;
    double sheen = is_on_light ? 0.35 : 1;
    const color stops[] = {color_mix(face, WHITE, 0.8 * sheen),
                           color_mix(face, WHITE, 0.25 * sheen), face,
                           color_mix(face, shade_for(face), 0.25 * sheen)};
    canvas_gradient(canvas, canvas->h / 2 - reach, canvas->h / 2 + reach, stops, 4);
    cairo_fill(canvas->cr);
}

/* On a light ground the letters are dark, and would drown in a dark rim. */
static void paint_lettering(const struct canvas *canvas, const struct art *art)
{
    cairo_t *cr = canvas->cr;
    color face = art->args[0], ground = art->args[1];
    bool is_on_light = color_is_light(ground);
    face = color_readable_on(face, ground, 3);
    struct text_block block = fit(art, canvas->w, canvas->h);
    /* Top-heavy scripts are already against the edge, and the rim lies outside them. */
    struct canvas inner = canvas_enter(canvas, 0, block.cap * 0.12, canvas->w,
                                       canvas->h - 2 * round(block.cap * 0.12));
    double depth = block.cap * 0.09;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, block.cap * 0.17);
    outline_lowered(&block, &inner, depth * (is_on_light ? -0.2 : 0.3));
    canvas_color(&inner, is_on_light ? 0xe0ffffff : 0xb0080410);
    cairo_stroke(cr);
    outline_lowered(&block, &inner, depth * (is_on_light ? 0 : 0.5));
    canvas_color(&inner, color_mix(face, is_on_light ? BLACK : shade_for(face), 0.55));
    cairo_fill(cr);
    outline_lowered(&block, &inner, -depth / 2);
    paint_face(&block, &inner, face, is_on_light);
    text_block_paint_emoji(&block, &inner, ALIGN_CENTER);
    canvas_leave(&inner);
    text_block_free(&block);
}

struct box {
    double x, y, w, h;
};

struct pairing {
    struct box picture, words;
    double merit;
};

/* The two are centred together, and judged by how large both come out. */
static struct pairing pair_up(const struct canvas *canvas, const struct art *art, bool is_stacked)
{
    double aspect = picture_aspect(art->picture), gap = canvas->h * (is_stacked ? 0.02 : 0.08);
    double h = is_stacked ? fmin(canvas->h * 0.56, canvas->w / aspect)
                          : fmin(canvas->h * 0.92, canvas->w * 0.4 / aspect);
    struct pairing pairing = {.picture = {(canvas->w - h * aspect) / 2, 0, h * aspect, h},
                              .words = {0, h + gap, canvas->w, canvas->h - h - gap}};
    if (!is_stacked)
        pairing.words = (struct box){0, 0, canvas->w - h * aspect - gap, canvas->h};
    struct text_block block = fit(art, pairing.words.w, pairing.words.h);
    pairing.merit = h * block.cap;
    if (!is_stacked) {
        pairing.words.w = fmin(pairing.words.w, block.width + canvas->h * 0.2 + 4);
        pairing.picture.x = (canvas->w - pairing.words.w - gap - h * aspect) / 2;
        pairing.picture.y = (canvas->h - h) / 2;
        pairing.words.x = pairing.picture.x + h * aspect + gap;
    }
    text_block_free(&block);
    return pairing;
}

static void paint_logo(const struct canvas *canvas, const struct art *art)
{
    if (picture_aspect(art->picture) == 0) {
        paint_lettering(canvas, art);
        return;
    }
    struct pairing beside = pair_up(canvas, art, false), stacked = pair_up(canvas, art, true);
    const struct pairing *best = stacked.merit > beside.merit ? &stacked : &beside;
    struct canvas part =
        canvas_enter(canvas, best->picture.x, best->picture.y, best->picture.w, best->picture.h);
    paint_whole_picture(&part, art->picture, art->args[1]);
    canvas_leave(&part);
    part = canvas_enter(canvas, best->words.x, best->words.y, best->words.w, best->words.h);
    paint_lettering(&part, art);
    canvas_leave(&part);
}

void ui_logo(struct scene *scene, struct rect rect, const struct theme *theme,
             const struct picture *picture, const char *text)
{
    if (*text)
        scene_art(scene, rect,
                  (struct art){paint_logo, .subject = ui_heading(theme, 0, 0).font, .text = text,
                               .args = {theme->accent, theme->backdrop_top}, .picture = picture},
                  WHITE);
    else if (picture)
        ui_picture(scene, rect, picture, theme->backdrop_top);
}
