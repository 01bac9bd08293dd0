#include <kioskade/ui/scene.h>

#include <math.h>

static void paint_text(const struct canvas *canvas, const struct art *art)
{
    struct text_block block;
    text_block_fit(&block, art->subject, art->args[0], art->text, canvas->w, canvas->h);
    text_block_fill(&block, art->subject, canvas, (enum text_align)art->args[1]);
}

void scene_text(struct scene *scene, struct rect box, struct text_style style, const char *text)
{
    if (text[0] == '\0')
        return;
    struct art art = {.paint = paint_text,
                      .is_mask = true,
                      .subject = style.font,
                      .text = text,
                      .args = {(uint32_t)(style.cap ? style.cap : box.h), style.align}};
    scene_art(scene, box, art, style.tint);
}

bool item_text_block(const struct item *item, struct text_block *block)
{
    if (item->art.paint != paint_text)
        return false;
    text_block_fit(block, item->art.subject, item->art.args[0], item->art.text, item->size.w,
                   item->size.h);
    return true;
}

/* In cap heights. */
static double figure_advance(char c)
{
    return c == ',' || c == '.' || c == ':' || c == ' ' ? 0.38 : 0.9;
}

void scene_figure(struct scene *scene, struct rect box, struct text_style style, const char *text)
{
    double advance = 0;
    for (const char *c = text; *c; c++)
        advance += figure_advance(*c);
    if (advance == 0)
        return;
    double cap = fmin(style.cap ? style.cap : box.h, box.h / 1.35);
    /* Shrinking in steps keeps the sizes few, and so in the cache. */
    while (cap * advance > box.w && cap > 2)
        cap *= 0.85;
    style.cap = (int32_t)cap;

    double spare = box.w - style.cap * advance;
    double x = box.x + (style.align == ALIGN_LEFT    ? 0
                        : style.align == ALIGN_RIGHT ? spare
                                                     : spare / 2);
    style.align = ALIGN_CENTER;
    for (const char *c = text; *c; c++) {
        double width = figure_advance(*c) * style.cap;
        struct rect cell = {(int32_t)lround(x + width / 2), box.y, 0, box.h};
        if (*c != ' ')
            scene_text(scene, rect_centered(cell, 2 * style.cap, 2 * style.cap), style,
                       (const char[]){*c, '\0'});
        x += width;
    }
}
