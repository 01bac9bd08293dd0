#include "art.h"
#include "deck.h"

#include <kioskade/base/text.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct math math_of_value(struct rational value)
{
    struct math math;
    rational_format(value, math.text, sizeof(math.text));
    return math;
}

struct math math_of_run(const struct grid *grid, struct run run)
{
    struct math math = {""};
    for (int32_t i = 0; i < run_length(run); i++) {
        struct place place = run_place(run, i);
        const struct cell *cell = &grid->cells[place.row][place.column];
        char term[48];
        cell_format(cell, term, sizeof(term));
        bool needs_brackets = i > 0 && !cell->sign && cell->value.num < 0;
        TEXT_APPEND(math.text, needs_brackets ? "%s( %s )" : "%s%s", i ? " " : "", term);
    }
    return math;
}

struct math math_of_fact(struct fact fact)
{
    struct grid grid = {.size = 3};
    const struct run run = {{0, 0}, {0, 2}};
    struct rational value = {0, 1};
    grid_plant(&grid, run, fact, false);
    fact_value(fact, &value);
    struct math math = math_of_run(&grid, run);
    TEXT_APPEND(math.text, " = %s", math_of_value(value).text);
    return math;
}

/* Moves along a line, in cap heights. With no canvas it only measures. */
struct pen {
    const struct canvas *canvas;
    double left, middle, cap;
    double x;
    bool has_fraction;
};

static void put_text(const struct pen *pen, double x, double baseline, double size,
                     const char *text)
{
    if (pen->canvas)
        font_mask(font_for(FONT_SERIF), pen->canvas, pen->left + x * pen->cap,
                  round(pen->middle + baseline * pen->cap), size * pen->cap, text);
}

static void write_text(struct pen *pen, const char *text)
{
    put_text(pen, pen->x, 0.5, 1, text);
    pen->x += font_width(font_for(FONT_SERIF), 1, text);
}

static void write_fraction(struct pen *pen, struct mixed value)
{
    static const double size = 0.68;
    char top[24], bottom[24];
    TEXT_FORMAT(top, "%" PRId64, value.num);
    TEXT_FORMAT(bottom, "%" PRId64, value.den);
    double top_w = font_width(font_for(FONT_SERIF), size, top);
    double bottom_w = font_width(font_for(FONT_SERIF), size, bottom);
    double w = fmax(top_w, bottom_w) + 0.16;
    pen->x += 0.07;
    put_text(pen, pen->x + (w - top_w) / 2, -0.18, size, top);
    put_text(pen, pen->x + (w - bottom_w) / 2, 0.18 + size, size, bottom);
    if (pen->canvas) {
        double thickness = fmax(1, round(pen->cap * 0.07));
        cairo_rectangle(pen->canvas->cr, pen->left + pen->x * pen->cap,
                        round(pen->middle - thickness / 2), w * pen->cap, thickness);
    }
    pen->x += w + 0.04;
    pen->has_fraction = true;
}

/* Of times or divide, as pupils here write it: * for a cross, % for an obelus, or . : / */
static char shape_of(char sign)
{
    const char *shown = shown_sign(sign);
    if (sign == '*')
        return text_equal(shown, "·") ? '.' : '*';
    return (char)(text_equal(shown, "÷") ? '%' : *shown);
}

/* The signs are drawn, not taken from the font, so that they match each other at every size and
 * sit on the fraction bar's line. */
static void write_sign(struct pen *pen, char sign, double half)
{
    double centre = pen->left + (pen->x + half + 0.04) * pen->cap;
    pen->x += 2 * half + 0.08;
    if (!pen->canvas)
        return;
    cairo_t *cr = pen->canvas->cr;
    double arm = half * pen->cap, t = fmax(1, round(pen->cap * 0.1));
    cairo_save(cr);
    cairo_translate(cr, round(centre - t / 2) + t / 2, round(pen->middle - t / 2) + t / 2);
    if (sign == '*' || sign == '/')
        sign = shape_of(sign);
    if (sign == '*' || sign == '/')
        cairo_rotate(cr, sign == '*' ? TAU / 8 : -TAU / 5.5);
    if (sign == '.')
        canvas_circle(pen->canvas, 0, 0, fmax(1.2, t * 1.35));
    if (sign == '=' || sign == '#') {
        double apart = fmax(1, round(arm * 0.42));
        cairo_rectangle(cr, -arm, -apart - t / 2, 2 * arm, t);
        cairo_rectangle(cr, -arm, apart - t / 2, 2 * arm, t);
    } else if (sign != '.' && sign != ':') {
        cairo_rectangle(cr, -arm, -t / 2, 2 * arm, t);
    }
    if (sign == '#')
        cairo_rotate(cr, TAU / 15);
    if (sign == '+' || sign == '*' || sign == '#')
        cairo_rectangle(cr, -t / 2, sign == '#' ? -1.25 * arm : -arm, t,
                        (sign == '#' ? 2.5 : 2) * arm);
    for (int side = -1; (sign == '%' || sign == ':') && side <= 1; side += 2)
        canvas_circle(pen->canvas, 0, side * arm * 0.76, fmax(1, t * (sign == ':' ? 1.2 : 0.95)));
    cairo_restore(cr);
}

/* Returns what follows it. */
static const char *write_number(struct pen *pen, const char *term)
{
    char *rest = NULL;
    struct rational value = {strtoll(term, &rest, 10), 1};
    if (*rest == '/')
        value.den = strtoll(rest + 1, &rest, 10);
    struct mixed mixed = rational_mixed(value);
    if (mixed.is_negative)
        write_sign(pen, '-', 0.25);
    char whole[24];
    TEXT_FORMAT(whole, "%" PRId64, mixed.whole);
    if (mixed.whole != 0 || mixed.num == 0)
        write_text(pen, whole);
    if (mixed.num != 0)
        write_fraction(pen, mixed);
    return rest;
}

/* "#" stands for "is not". */
static void write_terms(struct pen *pen, const char *text)
{
    static const double space = 0.22;
    for (const char *term = text; *term; term += strspn(term, " ")) {
        size_t length = strcspn(term, " ");
        if (length == 1 && strchr("()?", *term)) {
            write_text(pen, (const char[]){*term, '\0'});
        } else if (length == 1 && strchr("+-*/=#", *term)) {
            bool is_lead = term == text && term[1] != '\0';
            pen->x += term == text ? 0 : space;
            write_sign(pen, *term, is_lead ? 0.25 : 0.38);
            pen->x += term == text ? 0 : space;
        } else {
            const char *word =
                strchr("0123456789", term[*term == '-']) ? write_number(pen, term) : term;
            char letters[TEXT_SIZE];
            TEXT_FORMAT(letters, "%.*s", (int)(term + length - word), word);
            pen->x += word == term && pen->x > 0 ? 2 * space : 0;
            if (*letters)
                write_text(pen, letters);
            pen->x += word == term ? 2 * space : 0;
        }
        term += length;
    }
}

static void paint_math(const struct canvas *canvas, const struct art *art)
{
    struct pen ruler = {0};
    write_terms(&ruler, art->text);
    double cap = floor(fmin(fmin(art->args[0], (canvas->w - 2) / ruler.x),
                            canvas->h / (ruler.has_fraction ? 1.85 : 1.45)));
    double spare = canvas->w - ruler.x * cap;
    double left = art->args[1] == ALIGN_LEFT    ? 1
                  : art->args[1] == ALIGN_RIGHT ? spare - 1
                                                : spare / 2;
    write_terms(&(struct pen){.canvas = canvas, .left = left, .middle = canvas->h / 2, .cap = cap},
                art->text);
    cairo_fill(canvas->cr);
}

void crosssum_draw_math(struct scene *scene, struct rect box, int32_t cap, color tint,
                        enum text_align align, const struct math *math)
{
    if (math->text[0])
        scene_art(scene, box,
                  (struct art){paint_math, true, .text = math->text,
                               .args = {(uint32_t)cap, scene_align(scene, align)}},
                  tint);
}
