#include "changes.h"

#include <kioskade/base/memory.h>

#include <stdlib.h>
#include <string.h>

enum {
    FEW_RECTS = 16,
    HOPELESS_RECTS = 64, /* later boxes seldom merge so many into a few */
    CELL = 32,
};

static size_t boxes_of_oldest(const struct changes *changes, size_t frames)
{
    size_t count = 0;
    for (size_t i = 0; i < frames; i++)
        count += changes->counts[i];
    return count;
}

void changes_begin_frame(struct changes *changes)
{
    size_t kept = boxes_of_oldest(changes, FRAMES_REMEMBERED) - changes->counts[0];
    memmove(changes->boxes, changes->boxes + changes->counts[0], kept * sizeof(*changes->boxes));
    for (size_t i = 0; i < FRAMES_REMEMBERED; i++)
        changes->counts[i] = i + 1 < FRAMES_REMEMBERED ? changes->counts[i + 1] : 0;
}

void changes_add(struct changes *changes, struct rect area)
{
    if (rect_is_empty(area))
        return;
    changes->boxes[boxes_of_oldest(changes, FRAMES_REMEMBERED)] =
        (pixman_box32_t){area.x, area.y, area.x + area.w, area.y + area.h};
    changes->counts[FRAMES_REMEMBERED - 1]++;
}

static void init_as_cells(pixman_region32_t *region, const pixman_box32_t *boxes, size_t count)
{
    pixman_box32_t *cells = memory_resize(NULL, count, sizeof(*cells));
    for (size_t i = 0; i < count; i++)
        cells[i] =
            (pixman_box32_t){boxes[i].x1 & -CELL, boxes[i].y1 & -CELL,
                             (boxes[i].x2 + CELL - 1) & -CELL, (boxes[i].y2 + CELL - 1) & -CELL};
    pixman_region32_init_rects(region, cells, (int)count);
    free(cells);
}

/* A region of many slivers costs more to make and to paint than the whole cells around them. */
static void init_as_union(pixman_region32_t *region, const pixman_box32_t *boxes, size_t count)
{
    pixman_region32_init(region);
    for (const pixman_box32_t *box = boxes; box < boxes + count; box++) {
        if (pixman_region32_contains_rectangle(region, box) == PIXMAN_REGION_IN)
            continue;
        pixman_region32_union_rect(region, region, box->x1, box->y1, (unsigned)(box->x2 - box->x1),
                                   (unsigned)(box->y2 - box->y1));
        if (pixman_region32_n_rects(region) > HOPELESS_RECTS)
            break;
    }
    if (pixman_region32_n_rects(region) > FEW_RECTS) {
        pixman_region32_fini(region);
        init_as_cells(region, boxes, count);
    }
}

void changes_since(const struct changes *changes, size_t age, struct size panel,
                   pixman_region32_t *stale)
{
    if (age == 0 || age > FRAMES_REMEMBERED) {
        pixman_region32_init_rect(stale, 0, 0, (unsigned)panel.w, (unsigned)panel.h);
        return;
    }
    size_t first = boxes_of_oldest(changes, FRAMES_REMEMBERED - age);
    init_as_union(stale, changes->boxes + first,
                  boxes_of_oldest(changes, FRAMES_REMEMBERED) - first);
    pixman_region32_intersect_rect(stale, stale, 0, 0, (unsigned)panel.w, (unsigned)panel.h);
}
