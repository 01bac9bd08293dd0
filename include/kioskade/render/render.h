#pragma once

#include <kioskade/base/surface.h>
#include <kioskade/base/transform.h>
#include <kioskade/ui/scene.h>

/* Turns scenes into pixels, painting only what differs from the frame a surface already holds. */
struct renderer;

struct renderer *renderer_create(void);
void renderer_destroy(struct renderer *renderer);

/* Forgets every sprite and frame. */
void renderer_reset(struct renderer *renderer, const struct transform *transform);

/* Whether the scene would look different from the last one painted. */
bool renderer_is_stale(const struct renderer *renderer, const struct scene *scene);

void renderer_paint(struct renderer *renderer, const struct scene *scene,
                    const struct surface *surface, struct damage *painted);

/* Starts a list of what is wanted soon, the most urgent first. */
void renderer_begin_warming(struct renderer *renderer);

/* Rasterises the item ahead of need, unless the list has filled the cache. True if that took any
 * work. */
bool renderer_warm(struct renderer *renderer, const struct item *item);
