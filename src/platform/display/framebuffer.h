#pragma once

#include "card.h"

#include <kioskade/base/surface.h>

/* A mapped dumb buffer that the card can show. */
struct framebuffer {
    uint32_t handle, id;
    size_t bytes;
    struct surface surface;
    uint64_t frame; /* the number of the frame it holds, from 1; 0 for none */
};

uint32_t framebuffer_fourcc(enum pixel_format format);

/* Makes a black one. Returns 0 or an errno; it must be destroyed either way. */
int framebuffer_create(struct framebuffer *buffer, const struct card *card, struct size size,
                       enum pixel_format format);
void framebuffer_destroy(struct framebuffer *buffer, const struct card *card);
