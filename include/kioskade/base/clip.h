#pragma once

#include <stdint.h>

/* A recorded sound, in one channel. Once filled it never changes, so threads may share it. */
struct clip {
    int32_t rate, frames;
    int16_t samples[];
};

struct clip *clip_create(int32_t rate, int32_t frames);
/* It is freed when the last holder lets go. Both allow NULL. */
struct clip *clip_share(struct clip *clip);
void clip_release(struct clip *clip);
