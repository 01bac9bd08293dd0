#include "route.h"

#include "atomic.h"

#include <errno.h>

/* The index of the CRTC that drives it now, else of the first that could, else -1. */
static int crtc_index_for(const struct card *card, const drmModeConnector *connector)
{
    int found = -1;
    for (int e = 0; e < connector->count_encoders; e++) {
        drmModeEncoder *encoder = drmModeGetEncoder(card->fd, connector->encoders[e]);
        for (int i = 0; encoder && i < min32(card->resources->count_crtcs, 32); i++) {
            bool current = encoder->encoder_id == connector->encoder_id &&
                           encoder->crtc_id == card->resources->crtcs[i];
            if (current || (found < 0 && (encoder->possible_crtcs & (1U << i))))
                found = i;
        }
        drmModeFreeEncoder(encoder);
    }
    return found;
}

static uint32_t primary_plane_for(const struct card *card, int crtc_index)
{
    uint32_t found = 0;
    drmModePlaneRes *planes = drmModeGetPlaneResources(card->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(card->fd, planes->planes[i]);
        if (plane && (plane->possible_crtcs & (1U << crtc_index)) &&
            card_property(card, plane->plane_id, "type").value == DRM_PLANE_TYPE_PRIMARY &&
            (plane->crtc_id == card->resources->crtcs[crtc_index] || (!found && !plane->crtc_id)))
            found = plane->plane_id;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
    return found;
}

bool route_find(struct route *route, const struct card *card, const drmModeConnector *connector)
{
    int crtc_index = crtc_index_for(card, connector);
    if (crtc_index < 0)
        return false;
    uint32_t plane = primary_plane_for(card, crtc_index);
    *route = (struct route){
        .card = card,
        .connector = connector->connector_id,
        .crtc = card->resources->crtcs[crtc_index],
        .plane = plane,
        .fb_property = card_property(card, plane, "FB_ID").id,
        .damage_property = card_property(card, plane, "FB_DAMAGE_CLIPS").id,
        .atomic = card->atomic && plane,
    };
    return true;
}

bool route_takes_format(const struct route *route, uint32_t fourcc)
{
    drmModePlane *plane = drmModeGetPlane(route->card->fd, route->plane);
    bool takes = !plane; /* With no list, only trying tells. */
    for (uint32_t i = 0; plane && i < plane->count_formats; i++)
        takes = takes || plane->formats[i] == fourcc;
    drmModeFreePlane(plane);
    return takes;
}

/* The console may have lit other monitors, and left a cursor up. */
static void switch_all_else_off(const struct route *route)
{
    const struct card *card = route->card;
    for (int i = 0; i < card->resources->count_crtcs; i++) {
        uint32_t crtc = card->resources->crtcs[i];
        drmModeSetCursor(card->fd, crtc, 0, 0, 0);
        if (crtc != route->crtc)
            drmModeSetCrtc(card->fd, crtc, 0, 0, 0, NULL, 0, NULL);
    }
}

static int set_crtc(const struct route *route, drmModeModeInfo mode, uint32_t buffer)
{
    uint32_t connector = route->connector;
    int result = drmModeSetCrtc(route->card->fd, route->crtc, buffer, 0, 0, &connector, 1, &mode);
    return result ? errno : 0;
}

int route_set_mode(const struct route *route, drmModeModeInfo mode, uint32_t buffer)
{
    if (route->atomic)
        return atomic_set_mode(route, &mode, buffer);
    switch_all_else_off(route);
    return set_crtc(route, mode, buffer);
}

int route_flip(const struct route *route, drmModeModeInfo mode, uint32_t buffer,
               const struct damage *damage, bool *pending)
{
    *pending = true;
    if (route->atomic)
        return atomic_flip(route, buffer, damage);
    if (drmModePageFlip(route->card->fd, route->crtc, buffer, DRM_MODE_PAGE_FLIP_EVENT, NULL) == 0)
        return 0;
    /* The oldest drivers cannot flip, but change buffers when given the same mode again. */
    *pending = false;
    return set_crtc(route, mode, buffer);
}
