#include "font_private.h"

#include <kioskade/base/text.h>

#include <math.h>
#include <string.h>

/* In cap heights: from one baseline to the next, which is also what one line needs for its
 * descenders and accents. Taller scripts take what they need. */
static const double line_height = 1.7, least_leading = 0.1;

struct line_box {
    double left, width, above, below;
};

static struct line_box measure_line(PangoLayoutLine *line, double scale)
{
    PangoRectangle ink, logical;
    pango_layout_line_get_extents(line, &ink, &logical);
    int left = MIN(ink.x, 0), right = MAX(ink.x + ink.width, logical.width);
    return (struct line_box){left * scale, (right - left) * scale, -ink.y * scale,
                             (ink.y + ink.height) * scale};
}

/* Breaks it at so many cap heights, or not at all for a negative width, and measures it in them. */
static struct text_block wrap(struct text_block block, double width)
{
    pango_layout_set_width(block.layout, width < 0 ? -1 : (int)fmin(width * block.unit, INT_MAX));
    block = (struct text_block){block.layout, block.unit, .cap = 1, .step = line_height};
    for (const GSList *line = pango_layout_get_lines_readonly(block.layout); line;
         line = line->next) {
        struct line_box box = measure_line(line->data, 1 / block.unit);
        if (block.lines++ == 0)
            block.above = box.above;
        else
            block.step = fmax(block.step, block.below + least_leading + box.above);
        block.below = box.below;
        block.width = fmax(block.width, box.width);
    }
    return block;
}

/* Whole pixels keep the tops of capitals sharp. */
static double largest_cap(const struct text_block *block, double w, double h)
{
    double tall = (block->lines - 1) * block->step + fmax(line_height, block->above + block->below);
    return floor(fmin(w / fmax(block->width, 0.1), h / tall) + 1e-6);
}

/* Narrows the lines as far as their number allows, so that no word is left alone on the last. */
static struct text_block balance(struct text_block block, double widest)
{
    double narrowest = widest / 2;
    for (int round = 0; round < 4; round++) {
        double width = (narrowest + widest) / 2;
        struct text_block trial = wrap(block, width);
        if (trial.lines == block.lines && trial.width <= block.width && trial.step <= block.step)
            widest = width;
        else
            narrowest = width;
    }
    return wrap(block, widest);
}

/* The largest cap from `fits` to `most` at which it can be broken to fit. */
static double search(struct text_block block, double fits, double most, double w, double h)
{
    double cap = most;
    while (fits < most) {
        struct text_block trial = wrap(block, w / cap);
        if (largest_cap(&trial, w, h) >= cap)
            fits = cap;
        else
            most = cap - 1;
        cap = ceil((fits + most) / 2);
    }
    return fits;
}

struct text_block text_block_fit(const struct font *font, double cap, const char *text, double w,
                                 double h)
{
    /* A pixel at each end, for rounding. */
    w = fmax(1, w - 2);
    struct text_block block =
        wrap((struct text_block){font_lay_out(font, text, true), .unit = font_cap(font)}, -1);
    double unbroken = fmax(1, fmin(floor(cap), largest_cap(&block, w, h)));
    cap = search(block, unbroken, floor(fmin(cap, h / (2 * line_height))), w, h);
    block = cap > unbroken ? balance(wrap(block, w / cap), w / cap) : wrap(block, -1);
    return (struct text_block){block.layout,      block.unit,
                               block.lines,       cap,
                               block.width * cap, round(block.step * cap),
                               block.above * cap, block.below * cap};
}

void text_block_free(struct text_block *block)
{
    g_object_unref(block->layout);
}

double text_block_cap(const struct font *font, double cap, const char *text, double w, double h)
{
    const double limits[] = {cap, w, h};
    uint64_t key = hash_bytes(hash_bytes(HASH_START, limits, sizeof(limits)), text, strlen(text));
    struct known_fit *known = &((struct font *)font)->fits[(key >> 32) % FONT_FITS];
    if (known->key != key) {
        struct text_block block = text_block_fit(font, cap, text, w, h);
        *known = (struct known_fit){key, block.cap};
        text_block_free(&block);
    }
    return known->cap;
}

static void write_lines(const struct text_block *block, const struct canvas *canvas,
                        enum text_align align,
                        void (*write)(PangoLayoutLine *, cairo_t *, double, double, double))
{
    /* Capitals are centred, unless that would push taller letters out. */
    double steps = block->step * (block->lines - 1), scale = block->cap / block->unit;
    double y = floor((canvas->h + block->cap - steps) / 2);
    y = fmax(fmin(y, floor(canvas->h - steps - block->below)), round(block->above));
    for (const GSList *line = pango_layout_get_lines_readonly(block->layout); line;
         line = line->next) {
        struct line_box box = measure_line(line->data, scale);
        double spare = canvas->w - box.width;
        double x = align == ALIGN_LEFT ? 1 : align == ALIGN_RIGHT ? spare - 1 : spare / 2;
        write(line->data, canvas->cr, round(x - box.left), y, scale);
        y += block->step;
    }
}

void text_block_outline(const struct text_block *block, const struct canvas *canvas,
                        enum text_align align)
{
    write_lines(block, canvas, align, lettering_outline);
}

void text_block_mask(const struct text_block *block, const struct canvas *canvas,
                     enum text_align align)
{
    write_lines(block, canvas, align, lettering_mask);
}

void text_block_paint_emoji(const struct text_block *block, const struct canvas *canvas,
                            enum text_align align)
{
    write_lines(block, canvas, align, lettering_paint_emoji);
}
