#pragma once

#include "model.h"

#include <kioskade/ui/widgets.h>

extern const struct theme shapes_theme;

#define CARD_CREAM RGB(0xfff6e2)

/* The hue as it is printed on a card, and as it shows on the dark backdrop. */
color hue_on_card(uint32_t hue);
color hue_on_dark(uint32_t hue);

/* Fills the square's width. */
void shapes_draw_figure(struct scene *scene, struct rect square, uint32_t shape, uint32_t shading,
                        color tint);

void shapes_draw_backdrop(struct scene *scene);
void shapes_draw_logo(struct scene *scene, struct rect rect);
void shapes_draw_fan(struct scene *scene, struct rect rect);
void shapes_draw_blank_card(struct scene *scene, struct rect card);

/* The figure and the name of its colour, or a streak of it. */
void shapes_draw_card_face(struct scene *scene, struct rect card, uint16_t value, bool blurred);
/* A whole card, with its colour's name only if that can be read. */
void shapes_draw_small_card(struct scene *scene, struct rect square, uint16_t value);
