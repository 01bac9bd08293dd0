#pragma once

#include <kioskade/ui/scene.h>

#include <pixman.h>

enum { FRAMES_REMEMBERED = 2 };

/* Where each of the last frames differs from the one before it. Zero it before use. */
struct changes {
    size_t counts[FRAMES_REMEMBERED]; /* the oldest first, as their boxes are */
    /* At most, every item of two scenes. */
    pixman_box32_t boxes[FRAMES_REMEMBERED * 2 * SCENE_ITEMS];
};

/* Forgets the oldest frame. */
void changes_begin_frame(struct changes *changes);
void changes_add(struct changes *changes, struct rect area);

/* Initialises `stale` to what a buffer lacks that was painted `age` frames ago, or a little more.
 * An age of 0 is a buffer that was never painted. */
void changes_since(const struct changes *changes, size_t age, struct size panel,
                   pixman_region32_t *stale);
