#include <kioskade/ui/widgets.h>

static void stroke_lines(cairo_t *cr, const double *ends, int count, double width)
{
    for (int i = 0; i < count; i++) {
        cairo_move_to(cr, ends[4 * i], ends[4 * i + 1]);
        cairo_line_to(cr, ends[4 * i + 2], ends[4 * i + 3]);
    }
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
}

static void paint_icon(const struct canvas *canvas, const struct art *art)
{
    cairo_t *cr = canvas->cr;
    cairo_scale(cr, canvas->w / 100, canvas->h / 100);
    switch ((enum icon)art->args[0]) {
    case ICON_DISC:
        canvas_circle(canvas, 50, 50, 50);
        cairo_fill(cr);
        break;
    case ICON_RING:
        canvas_circle(canvas, 50, 50, 46);
        cairo_set_line_width(cr, 8);
        cairo_stroke(cr);
        break;
    case ICON_TICK:
        stroke_lines(cr, (const double[]){27, 52, 43, 68, 43, 68, 73, 34}, 2, 13);
        break;
    case ICON_CROSS:
        stroke_lines(cr, (const double[]){33, 33, 67, 67, 67, 33, 33, 67}, 2, 11);
        break;
    case ICON_PAD_CIRCLE:
        canvas_circle(canvas, 50, 50, 22);
        cairo_set_line_width(cr, 10);
        cairo_stroke(cr);
        break;
    case ICON_PAD_SQUARE:
        stroke_lines(
            cr, (const double[]){31, 31, 69, 31, 69, 31, 69, 69, 69, 69, 31, 69, 31, 69, 31, 31}, 4,
            10);
        break;
    case ICON_PAD_TRIANGLE:
        stroke_lines(cr, (const double[]){50, 25, 73, 65, 73, 65, 27, 65, 27, 65, 50, 25}, 3, 10);
        break;
    case ICON_LEFT:
        stroke_lines(cr, (const double[]){61, 22, 33, 50, 33, 50, 61, 78}, 2, 15);
        break;
    case ICON_RIGHT:
        stroke_lines(cr, (const double[]){39, 22, 67, 50, 67, 50, 39, 78}, 2, 15);
        break;
    case ICON_DOWN:
        stroke_lines(cr, (const double[]){22, 36, 50, 64, 50, 64, 78, 36}, 2, 15);
        break;
    case ICON_GLOBE:
        canvas_circle(canvas, 50, 50, 40);
        for (int side = -1; side <= 1; side += 2) {
            cairo_move_to(cr, 50, 10);
            cairo_curve_to(cr, 50 + side * 25, 32, 50 + side * 25, 68, 50, 90);
        }
        stroke_lines(cr, (const double[]){14, 37, 86, 37, 14, 63, 86, 63}, 2, 7);
        break;
    case ICON_PERSON:
        canvas_circle(canvas, 50, 16, 11);
        cairo_fill(cr);
        stroke_lines(cr, (const double[]){16, 33, 50, 39, 50, 39, 84, 33, 50, 39,
                                          50, 60, 50, 60, 35, 90, 50, 60, 65, 90},
                     5, 12);
        break;
    case ICON_RUB_OUT:
        canvas_polygon(canvas, (const double[]){6, 50, 32, 22, 90, 22, 90, 78, 32, 78}, 5, 6);
        stroke_lines(cr, (const double[]){48, 39, 70, 61, 70, 39, 48, 61}, 2, 8);
        break;
    case ICON_INFO:
        stroke_lines(cr, (const double[]){50, 21, 50, 22, 50, 46, 50, 80}, 2, 17);
        break;
    case ICON_SWAP:
        stroke_lines(
            cr, (const double[]){12, 30, 88, 30, 70, 12, 88, 30, 88, 70, 12, 70, 30, 88, 12, 70}, 4,
            13);
        break;
    case ICON_PLUS:
        stroke_lines(cr, (const double[]){50, 29, 50, 71, 29, 50, 71, 50}, 2, 13);
        break;
    case ICON_EQUALS:
        stroke_lines(cr, (const double[]){28, 38, 72, 38, 28, 62, 72, 62}, 2, 14);
        break;
    case ICON_SPARKLE:
        cairo_move_to(cr, 50, 0);
        cairo_curve_to(cr, 53, 40, 60, 47, 100, 50);
        cairo_curve_to(cr, 60, 53, 53, 60, 50, 100);
        cairo_curve_to(cr, 47, 60, 40, 53, 0, 50);
        cairo_curve_to(cr, 40, 47, 47, 40, 50, 0);
        cairo_fill(cr);
        break;
    case ICON_STAR:
        canvas_polygon(canvas, (const double[]){50, 1,  65, 34, 101, 38, 74, 63, 81, 98,
                                                50, 80, 19, 98, 26,  63, -1, 38, 35, 34},
                       10, 3);
        cairo_fill(cr);
        break;
    case ICON_CUP:
        cairo_move_to(cr, 24, 6);
        cairo_line_to(cr, 76, 6);
        cairo_curve_to(cr, 78, 44, 68, 58, 55, 63);
        cairo_curve_to(cr, 54, 74, 58, 80, 64, 82);
        cairo_line_to(cr, 36, 82);
        cairo_curve_to(cr, 42, 80, 46, 74, 45, 63);
        cairo_curve_to(cr, 32, 58, 22, 44, 24, 6);
        canvas_round_rect(canvas, 27, 85, 46, 11, 3);
        cairo_fill(cr);
        for (int side = -1; side <= 1; side += 2) {
            cairo_move_to(cr, 50 + side * 24, 17);
            cairo_curve_to(cr, 50 + side * 52, 10, 50 + side * 44, 44, 50 + side * 18, 48);
        }
        cairo_set_line_width(cr, 6);
        cairo_stroke(cr);
        break;
    case ICON_CURSOR:
        canvas_polygon(canvas, (const double[]){0, 0, 72, 68, 30, 70, 0, 100}, 4, 4);
        cairo_fill(cr);
        break;
    case ICON_WARNING:
        canvas_polygon(canvas, (const double[]){50, 0, 102, 94, -2, 94}, 3, 12);
        cairo_fill(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
        stroke_lines(cr, (const double[]){50, 35, 50, 61, 50, 78, 50, 78}, 2, 11);
        break;
    }
}

void ui_icon(struct scene *scene, struct rect rect, enum icon icon, color tint)
{
    if (scene->placement.is_mirrored && (icon == ICON_LEFT || icon == ICON_RIGHT))
        icon = icon == ICON_LEFT ? ICON_RIGHT : ICON_LEFT;
    scene_art(scene, rect, (struct art){paint_icon, true, .args = {icon}}, tint);
}
