#include "atomic.h"

#include <errno.h>

struct request {
    const struct card *card;
    drmModeAtomicReq *changes;
};

/* A property that the driver lacks is left out: if it mattered, the commit is refused. */
static void request_set(struct request request, uint32_t object, const char *name, uint64_t value)
{
    uint32_t property = card_property(request.card, object, name).id;
    if (property)
        drmModeAtomicAddProperty(request.changes, object, property, value);
}

/* Commits and frees the request, and lets go of the blob it names. */
static int request_finish(struct request request, uint32_t flags, uint32_t blob)
{
    int error = -drmModeAtomicCommit(request.card->fd, request.changes, flags, NULL);
    drmModeAtomicFree(request.changes);
    if (blob)
        drmModeDestroyPropertyBlob(request.card->fd, blob);
    return error;
}

/* The console or a boot splash may have left a cursor up, or our CRTC driving a second monitor. */
static void request_all_else_off(struct request request, const struct route *route)
{
    const drmModeRes *resources = request.card->resources;
    for (int i = 0; i < resources->count_connectors; i++)
        if (resources->connectors[i] != route->connector)
            request_set(request, resources->connectors[i], "CRTC_ID", 0);
    for (int i = 0; i < resources->count_crtcs; i++) {
        if (resources->crtcs[i] != route->crtc) {
            request_set(request, resources->crtcs[i], "ACTIVE", 0);
            request_set(request, resources->crtcs[i], "MODE_ID", 0);
        }
    }
    drmModePlaneRes *planes = drmModeGetPlaneResources(request.card->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        if (planes->planes[i] != route->plane) {
            request_set(request, planes->planes[i], "FB_ID", 0);
            request_set(request, planes->planes[i], "CRTC_ID", 0);
        }
    }
    drmModeFreePlaneResources(planes);
}

static void request_full_screen(struct request request, const struct route *route,
                                const drmModeModeInfo *mode, uint32_t buffer)
{
    request_set(request, route->plane, "FB_ID", buffer);
    request_set(request, route->plane, "CRTC_ID", route->crtc);
    request_set(request, route->plane, "SRC_X", 0);
    request_set(request, route->plane, "SRC_Y", 0);
    request_set(request, route->plane, "SRC_W", (uint64_t)mode->hdisplay << 16);
    request_set(request, route->plane, "SRC_H", (uint64_t)mode->vdisplay << 16);
    request_set(request, route->plane, "CRTC_X", 0);
    request_set(request, route->plane, "CRTC_Y", 0);
    request_set(request, route->plane, "CRTC_W", mode->hdisplay);
    request_set(request, route->plane, "CRTC_H", mode->vdisplay);
    /* The console turns the plane for an upside-down panel; our picture comes already turned. */
    request_set(request, route->plane, "rotation", DRM_MODE_ROTATE_0);
}

int atomic_set_mode(const struct route *route, const drmModeModeInfo *mode, uint32_t buffer)
{
    uint32_t blob = 0;
    if (drmModeCreatePropertyBlob(route->card->fd, mode, sizeof(*mode), &blob) != 0)
        return errno;
    struct request request = {route->card, drmModeAtomicAlloc()};
    request_all_else_off(request, route);
    request_set(request, route->connector, "CRTC_ID", route->crtc);
    request_set(request, route->connector, "link-status", DRM_MODE_LINK_STATUS_GOOD);
    request_set(request, route->crtc, "MODE_ID", blob);
    request_set(request, route->crtc, "ACTIVE", 1);
    request_full_screen(request, route, mode, buffer);
    return request_finish(request, DRM_MODE_ATOMIC_ALLOW_MODESET, blob);
}

/* 0, which stands for the whole buffer, if it cannot be made. */
static uint32_t damage_blob(const struct card *card, const struct damage *damage)
{
    struct drm_mode_rect clips[DAMAGE_RECTS];
    for (size_t i = 0; i < damage->count; i++) {
        struct rect r = damage->rects[i];
        clips[i] = (struct drm_mode_rect){r.x, r.y, r.x + r.w, r.y + r.h};
    }
    uint32_t blob = 0;
    drmModeCreatePropertyBlob(card->fd, clips, damage->count * sizeof(clips[0]), &blob);
    return blob;
}

int atomic_flip(const struct route *route, uint32_t buffer, const struct damage *damage)
{
    struct request request = {route->card, drmModeAtomicAlloc()};
    drmModeAtomicAddProperty(request.changes, route->plane, route->fb_property, buffer);
    uint32_t blob = 0;
    if (route->damage_property) {
        blob = damage_blob(route->card, damage);
        drmModeAtomicAddProperty(request.changes, route->plane, route->damage_property, blob);
    }
    return request_finish(request, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, blob);
}
