/* Operators' pictures, made to look at home. */
#include <kioskade/ui/widgets.h>

#include <math.h>

static struct canvas enter_fitted(const struct canvas *canvas, double aspect, double margin)
{
    double h = fmin(canvas->h - 2 * margin, (canvas->w - 2 * margin) / aspect), w = h * aspect;
    return canvas_enter(canvas, (canvas->w - w) / 2, (canvas->h - h) / 2, w, h);
}

static void clip_corners(const struct canvas *canvas, double radius)
{
    canvas_round_rect(canvas, 0, 0, canvas->w, canvas->h, radius);
    cairo_clip(canvas->cr);
}

void paint_whole_picture(const struct canvas *canvas, const struct picture *picture, color ground)
{
    double aspect = picture_aspect(picture);
    if (aspect == 0)
        return;
    double height = fmin(canvas->h, canvas->w / aspect), short_side = height * fmin(1, aspect);
    double margin = picture_is_lost_on(picture, ground) ? round(short_side * 0.11) : 0;
    struct canvas part = enter_fitted(canvas, aspect, margin);
    if (margin > 0) {
        canvas_round_rect(&part, -margin, -margin, part.w + 2 * margin, part.h + 2 * margin,
                          margin * 1.6);
        canvas_color(&part, color_is_light(ground) ? RGB(0x24202e) : RGB(0xf8f5ee));
        cairo_fill(part.cr);
    }
    if (picture->is_opaque)
        clip_corners(&part, fmin(short_side * 0.07, 0.8 * sqrt(short_side)));
    picture_cover(picture, &part, 0.5, 0.5);
    canvas_leave(&part);
}

void paint_framed_picture(const struct canvas *canvas, const struct picture *picture, color frame,
                          double focus_x, double focus_y)
{
    double side = fmin(canvas->w, canvas->h), radius = side * 0.12;
    double line = fmax(1, round(side * 0.018)), width = side < 40 ? line : round(line * 2.4);
    canvas_round_rect(canvas, 0, 0, canvas->w, canvas->h, radius);
    canvas_gradient(canvas, 0, canvas->h,
                    (const color[]){color_mix(frame, WHITE, 0.35), color_mix(frame, BLACK, 0.25)},
                    2);
    cairo_fill(canvas->cr);
    canvas_round_rect(canvas, line, line, canvas->w - 2 * line, canvas->h - 2 * line,
                      radius - line);
    canvas_color(canvas, WHITE);
    cairo_fill(canvas->cr);
    struct canvas inside =
        canvas_enter(canvas, width, width, canvas->w - 2 * width, canvas->h - 2 * width);
    clip_corners(&inside, radius - width);
    picture_cover(picture, &inside, focus_x, focus_y);
    canvas_leave(&inside);
}

static void paint(const struct canvas *canvas, const struct art *art)
{
    paint_whole_picture(canvas, art->picture, art->args[0]);
}

void ui_picture(struct scene *scene, struct rect rect, const struct picture *picture, color ground)
{
    scene_art(scene, rect, (struct art){paint, .args = {ground}, .picture = picture}, WHITE);
}
