#include <kioskade/ui/widgets.h>

static void paint_logo(const struct canvas *canvas, const struct art *art)
{
    cairo_t *cr = canvas->cr;
    color face = art->args[0], shade = color_mix(face, RGB(0x8a2c00), 0.55);
    struct text_block block;
    text_block_fit(&block, art->subject, canvas->h, art->text, canvas->w - canvas->h * 0.2,
                   canvas->h);
    double depth = block.cap * 0.09;
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, block.cap * 0.17);
    for (int layer = 0; layer < 3; layer++) {
        cairo_save(cr);
        cairo_translate(cr, 0, layer == 2 ? -depth / 2 : depth * (layer == 0 ? 0.3 : 0.5));
        text_block_outline(&block, art->subject, canvas, ALIGN_CENTER);
        cairo_restore(cr);
        if (layer == 2)
            canvas_gradient(canvas, (canvas->h - block.cap) / 2, (canvas->h + block.cap) / 2,
                            (const color[]){color_mix(face, WHITE, 0.8),
                                            color_mix(face, WHITE, 0.25), face,
                                            color_mix(face, shade, 0.45)},
                            4);
        else
            canvas_color(canvas, layer == 0 ? 0xb0080410 : shade);
        (layer == 0 ? cairo_stroke : cairo_fill)(cr);
    }
}

void ui_logo(struct scene *scene, struct rect rect, const struct theme *theme, const char *text)
{
    struct art art = {paint_logo, .subject = ui_heading(theme, 0, 0).font, .text = text,
                      .args = {theme->accent}};
    scene_art(scene, rect, art, WHITE);
}
