#pragma once

#include "measure.h"
#include "platform/app/app_private.h"

enum { FRAME_MS = 16 };

/* The application on two buffers in memory, driven as the daemon drives it. */
struct rig {
    struct app *app;
    struct surface buffers[2];
    size_t frames;
    millis now;
    struct pace pace;
    bool is_plain; /* leaves out the drums' shading and the pay line, to show what they cost */
};

/* Each of the last two may be NULL. */
struct rig rig_open(struct size panel, enum rotation rotation, const char *state_dir,
                    const char *ini);
void rig_close(struct rig *rig);

/* What the daemon does with its idle time, until every picture has arrived and been drawn. */
void rig_warm(struct rig *rig);

/* Advances, and paints if need be. True if it painted. */
bool rig_frame(struct rig *rig);
const struct surface *rig_front(const struct rig *rig);

/* The processor time of one memcpy of so many pixels, between buffers used in turn. */
double copy_ms(size_t pixels);
