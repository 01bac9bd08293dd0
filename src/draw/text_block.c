#include <kioskade/base/text.h>
#include <kioskade/draw/font.h>

#include <math.h>
#include <string.h>

/* In cap heights: from one baseline to the next, which is also what one line needs for its
 * descenders and accents. */
static const double line_height = 1.7;

/* Fills each line up to `width` cap heights; the last line takes whatever is left. */
static void wrap(struct text_block *block, const struct font *font, const char *text, double width)
{
    block->count = 0;
    while (*text) {
        struct text_line *line = &block->lines[block->count++];
        size_t taken = 0;
        do {
            size_t end = taken + 1 + strcspn(text + taken + 1, " \n");
            char longer[TEXT_SIZE];
            TEXT_FORMAT(longer, "%.*s", (int)end, text);
            double needed = font_width(font, 1, longer);
            if (taken > 0 && needed > width && block->count < TEXT_MAX_LINES)
                break;
            TEXT_COPY(line->text, longer);
            line->width = needed;
            taken = end;
        } while (text[taken] == ' ' || (text[taken] && block->count == TEXT_MAX_LINES));
        text += taken + (text[taken] != '\0');
    }
}

static double widest(const struct text_block *block)
{
    double width = 0;
    for (size_t i = 0; i < block->count; i++)
        width = fmax(width, block->lines[i].width);
    return width;
}

/* Narrows the lines as far as their number allows, so that no word is left alone on the last. */
static void balance(struct text_block *block, const struct font *font, const char *text)
{
    if (block->count < 2 || block->count == TEXT_MAX_LINES)
        return;
    for (struct text_block narrower;; *block = narrower) {
        wrap(&narrower, font, text, widest(block) * 0.97);
        if (narrower.count != block->count || widest(&narrower) >= widest(block))
            return;
    }
}

void text_block_fit(struct text_block *block, const struct font *font, double cap, const char *text,
                    double w, double h)
{
    /* Some glyphs overhang their advance. */
    double room = fmax(1, w - 2);
    cap = fmax(1, floor(fmin(cap, h / line_height)));
    for (;;) {
        wrap(block, font, text, h >= 2 * line_height * cap ? room / cap : HUGE_VAL);
        bool fits = widest(block) * cap <= room && (double)block->count * line_height * cap <= h;
        if (fits || cap <= 1)
            break;
        /* Whole pixels keep the tops of capitals sharp. */
        cap = floor(cap * 0.96);
    }
    balance(block, font, text);
    block->cap = cap;
    for (size_t i = 0; i < block->count; i++)
        block->lines[i].width *= cap;
}

typedef void line_writer(const struct font *font, const struct canvas *canvas, double x, double y,
                         double cap, const char *text);

static void write_block(const struct text_block *block, const struct font *font,
                        const struct canvas *canvas, enum text_align align, line_writer *write_line)
{
    double step = round(block->cap * line_height);
    double baseline = floor((canvas->h + block->cap - step * ((double)block->count - 1)) / 2);
    for (size_t i = 0; i < block->count; i++) {
        double spare = canvas->w - block->lines[i].width;
        double x = align == ALIGN_LEFT ? 1 : align == ALIGN_RIGHT ? spare - 1 : spare / 2;
        write_line(font, canvas, round(x), baseline + step * (double)i, block->cap,
                   block->lines[i].text);
    }
}

void text_block_fill(const struct text_block *block, const struct font *font,
                     const struct canvas *canvas, enum text_align align)
{
    write_block(block, font, canvas, align, font_fill);
}

void text_block_outline(const struct text_block *block, const struct font *font,
                        const struct canvas *canvas, enum text_align align)
{
    write_block(block, font, canvas, align, font_outline);
}
