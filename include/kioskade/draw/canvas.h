#pragma once

#include <kioskade/draw/color.h>

#include <cairo.h>

#define TAU 6.283185307179586

/* Where a piece of art is drawn once, before it is cached. The context is already rotated. */
struct canvas {
    cairo_t *cr;
    double w, h;
};

/* A part of the canvas as a canvas of its own, until canvas_leave. */
struct canvas canvas_enter(const struct canvas *canvas, double x, double y, double w, double h);
void canvas_leave(const struct canvas *part);

void canvas_color(const struct canvas *canvas, color c);
void canvas_gradient(const struct canvas *canvas, double top, double bottom, const color *stops,
                     int count);
void canvas_radial(const struct canvas *canvas, double x, double y, double radius, color inner,
                   color outer);

/* These add to the path. */
void canvas_round_rect(const struct canvas *canvas, double x, double y, double w, double h,
                       double radius);
void canvas_circle(const struct canvas *canvas, double x, double y, double radius);

/* A closed polygon of x, y pairs, with its corners rounded off. */
void canvas_polygon(const struct canvas *canvas, const double *xy, int corners, double rounding);

/* Blurs all that has been drawn, along the canvas's own vertical. */
void canvas_smear(const struct canvas *canvas, double distance);
