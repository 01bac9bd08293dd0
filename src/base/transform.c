#include <kioskade/base/transform.h>

struct transform transform_make(struct size panel, enum rotation rotation, struct margins margins)
{
    bool sideways = rotation == ROTATION_90 || rotation == ROTATION_270;
    struct size seen = sideways ? (struct size){panel.h, panel.w} : panel;
    int32_t left = min32(margins.left, seen.w / 4), right = min32(margins.right, seen.w / 4);
    int32_t top = min32(margins.top, seen.h / 4), bottom = min32(margins.bottom, seen.h / 4);
    return (struct transform){
        panel, rotation, {left, top, seen.w - left - right, seen.h - top - bottom}};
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
