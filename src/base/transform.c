#include <kioskade/base/transform.h>

struct transform transform_make(struct size panel, enum rotation rotation, struct margins margins)
{
    bool sideways = rotation == ROTATION_90 || rotation == ROTATION_270;
    struct size seen = sideways ? (struct size){panel.h, panel.w} : panel;
    int32_t left = min32(margins.left, seen.w / 4), right = min32(margins.right, seen.w / 4);
    int32_t top = min32(margins.top, seen.h / 4), bottom = min32(margins.bottom, seen.h / 4);
    return (struct transform){
        panel, panel, rotation, {left, top, seen.w - left - right, seen.h - top - bottom}};
}

static int32_t in_proportion(int32_t length, int32_t times, int32_t over)
{
    return (int32_t)(((int64_t)length * times + over / 2) / over);
}

/* The coarser direction keeps its pixels, so that nothing drawn is too fine to be shown. */
struct transform transform_make_shaped(struct size dots, struct size shape, enum rotation rotation,
                                       struct margins margins)
{
    enum { SHORTEST_SIDE = 64 };
    struct size panel = dots;
    if (shape.w > 0 && shape.h > 0) {
        panel.w = min32(dots.w, max32(SHORTEST_SIDE, in_proportion(dots.h, shape.w, shape.h)));
        panel.h = min32(dots.h, max32(SHORTEST_SIDE, in_proportion(dots.w, shape.h, shape.w)));
    }
    /* Nobody sees a hundredth, and everybody sees the blur of stretching. */
    if (panel.w * 100 > dots.w * 99 && panel.h * 100 > dots.h * 99)
        panel = dots;
    struct transform transform = transform_make(panel, rotation, margins);
    transform.dots = dots;
    return transform;
}

bool transform_is_stretched(const struct transform *transform)
{
    return transform->dots.w != transform->panel.w || transform->dots.h != transform->panel.h;
}

struct rect transform_to_dots(const struct transform *transform, struct rect rect)
{
    struct size dots = transform->dots, panel = transform->panel;
    int32_t left = rect.x * dots.w / panel.w, top = rect.y * dots.h / panel.h;
    int32_t right = ((rect.x + rect.w) * dots.w + panel.w - 1) / panel.w;
    int32_t bottom = ((rect.y + rect.h) * dots.h + panel.h - 1) / panel.h;
    return (struct rect){left, top, right - left, bottom - top};
}

struct rect transform_to_panel(const struct transform *transform, struct rect rect)
{
    struct rect r = rect_offset(rect, transform->picture.x, transform->picture.y);
    struct size panel = transform->panel;
    switch (transform->rotation) {
    case ROTATION_90:
        return (struct rect){panel.w - r.y - r.h, r.x, r.h, r.w};
    case ROTATION_180:
        return (struct rect){panel.w - r.x - r.w, panel.h - r.y - r.h, r.w, r.h};
    case ROTATION_270:
        return (struct rect){r.y, panel.h - r.x - r.w, r.h, r.w};
    default:
        return r;
    }
}

struct point transform_from_panel(const struct transform *transform, struct point point)
{
    struct point far = {transform->panel.w - 1 - point.x, transform->panel.h - 1 - point.y};
    if (transform->rotation == ROTATION_90)
        point = (struct point){point.y, far.x};
    else if (transform->rotation == ROTATION_180)
        point = far;
    else if (transform->rotation == ROTATION_270)
        point = (struct point){far.y, point.x};
    return (struct point){point.x - transform->picture.x, point.y - transform->picture.y};
}
