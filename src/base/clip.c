#include <kioskade/base/clip.h>

#include <glib.h>

struct clip *clip_create(int32_t rate, int32_t frames)
{
    struct clip *clip = g_atomic_rc_box_alloc(sizeof(*clip) + (size_t)frames * sizeof(int16_t));
    clip->rate = rate;
    clip->frames = frames;
    return clip;
}

struct clip *clip_share(struct clip *clip)
{
    return clip ? g_atomic_rc_box_acquire(clip) : NULL;
}

void clip_release(struct clip *clip)
{
    if (clip)
        g_atomic_rc_box_release(clip);
}
