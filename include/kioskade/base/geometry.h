#pragma once

#include <stdbool.h>
#include <stdint.h>

struct point {
    int32_t x, y;
};

struct size {
    int32_t w, h;
};

struct rect {
    int32_t x, y, w, h;
};

struct margins {
    int32_t top, right, bottom, left;
};

/* How far the picture is turned clockwise on the panel. */
enum rotation { ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270, ROTATION_AUTO };

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

static inline bool rect_is_empty(struct rect r)
{
    return r.w <= 0 || r.h <= 0;
}

static inline bool rect_contains(struct rect r, struct point p)
{
    return p.x >= r.x && p.y >= r.y && p.x < r.x + r.w && p.y < r.y + r.h;
}

static inline bool rect_covers(struct rect outer, struct rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static inline struct rect rect_intersect(struct rect a, struct rect b)
{
    int32_t x = max32(a.x, b.x);
    int32_t y = max32(a.y, b.y);
    return (struct rect){x, y, max32(0, min32(a.x + a.w, b.x + b.w) - x),
                         max32(0, min32(a.y + a.h, b.y + b.h) - y)};
}

static inline struct rect rect_union(struct rect a, struct rect b)
{
    int32_t x = min32(a.x, b.x);
    int32_t y = min32(a.y, b.y);
    return (struct rect){x, y, max32(a.x + a.w, b.x + b.w) - x, max32(a.y + a.h, b.y + b.h) - y};
}

/* Negative amounts grow the rectangle. */
static inline struct rect rect_inset(struct rect r, int32_t dx, int32_t dy)
{
    return (struct rect){r.x + dx, r.y + dy, r.w - 2 * dx, r.h - 2 * dy};
}

static inline struct rect rect_offset(struct rect r, int32_t dx, int32_t dy)
{
    return (struct rect){r.x + dx, r.y + dy, r.w, r.h};
}

static inline struct point rect_center(struct rect r)
{
    return (struct point){r.x + r.w / 2, r.y + r.h / 2};
}

static inline struct rect rect_centered(struct rect within, int32_t w, int32_t h)
{
    return (struct rect){within.x + (within.w - w) / 2, within.y + (within.h - h) / 2, w, h};
}
