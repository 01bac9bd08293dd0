#include "output.h"

#include "mode.h"
#include "speed.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

void connector_name(const drmModeConnector *connector, char name[CARD_NAME_SIZE])
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    text_format(name, CARD_NAME_SIZE, "%s-%" PRIu32, type ? type : "Unknown",
                connector->connector_type_id);
}

/* The property names the panel's side that is uppermost, where the picture's top must go. */
static enum rotation connector_mounting(const struct card *card, uint32_t connector)
{
    struct property orientation = card_property(card, connector, "panel orientation");
    if (text_equal(orientation.choice, "Right Side Up"))
        return ROTATION_90;
    if (text_equal(orientation.choice, "Upside Down"))
        return ROTATION_180;
    return text_equal(orientation.choice, "Left Side Up") ? ROTATION_270 : ROTATION_0;
}

/* Changes when the monitor does. While we only guess that one is there, any other plug counts. */
static uint64_t connector_fingerprint(const struct card *card, const drmModeConnector *connector)
{
    uint64_t hash = hash_bytes(HASH_START, &connector->connection, sizeof(connector->connection));
    hash = hash_bytes(hash, connector->modes,
                      (size_t)connector->count_modes * sizeof(connector->modes[0]));
    if (connector->connection == DRM_MODE_CONNECTED)
        return hash;
    for (int i = 0; i < card->resources->count_connectors; i++) {
        drmModeConnector *other = drmModeGetConnector(card->fd, card->resources->connectors[i]);
        if (other)
            hash = hash_bytes(hash, &other->connection, sizeof(other->connection));
        drmModeFreeConnector(other);
    }
    return hash;
}

static void output_drop_buffers(struct output *output)
{
    for (size_t i = 0; i < COUNT_OF(output->buffers); i++)
        framebuffer_destroy(&output->buffers[i], &output->card);
}

/* Shows each buffer in turn: a card with room for only one must fail now, not at the first flip. */
static int output_try(struct output *output, enum pixel_format format)
{
    struct size size = {output->mode.hdisplay, output->mode.vdisplay};
    int error = 0;
    for (size_t i = 0; i < COUNT_OF(output->buffers) && !error; i++) {
        error = framebuffer_create(&output->buffers[i], &output->card, size, format);
        if (!error)
            error = route_set_mode(&output->route, output->mode, output->buffers[i].id);
    }
    if (error)
        output_drop_buffers(output);
    return error;
}

static int output_try_modes(struct output *output, const struct mode_list *list)
{
    static const enum pixel_format formats[] = {PIXELS_XRGB8888, PIXELS_RGB565};
    int error = ENOTSUP;
    for (size_t m = 0; m < list->count && error; m++) {
        output->mode = list->modes[m];
        for (size_t f = 0; f < COUNT_OF(formats) && error; f++)
            if (route_takes_format(&output->route, framebuffer_fourcc(formats[f])))
                error = output_try(output, formats[f]);
    }
    return error;
}

static int output_light(struct output *output, const drmModeConnector *connector,
                        const struct display_settings *settings)
{
    if (!route_find(&output->route, &output->card, connector))
        return ENXIO;
    struct mode_wish wish = {settings->mode, settings->force, speed_of_copying};
    struct mode_list list =
        mode_candidates(connector->modes, (size_t)connector->count_modes, &wish);
    int error = output_try_modes(output, &list);
    if (error && output->route.atomic) {
        output->route.atomic = false;
        error = output_try_modes(output, &list);
    }
    return error;
}

struct output *output_open(struct card *card, const drmModeConnector *connector,
                           const struct display_settings *settings, int *error)
{
    struct output *output = memory_zeroed(1, sizeof(*output));
    output->card = *card;
    *error = output_light(output, connector, settings);
    if (*error) {
        free(output);
        return NULL;
    }
    connector_name(connector, output->connector_name);
    output->mounted = connector_mounting(card, connector->connector_id);
    output->shape = mode_shape(
        &output->mode, (struct size){(int32_t)connector->mmWidth, (int32_t)connector->mmHeight});
    output->fingerprint = connector_fingerprint(card, connector);
    *card = (struct card){.fd = -1};
    return output;
}

void output_close(struct output *output)
{
    if (!output)
        return;
    output_drop_buffers(output);
    card_close(&output->card);
    free(output);
}

const char *output_trouble(const struct output *output)
{
    const struct card *card = &output->card;
    drmModeConnector *connector = drmModeGetConnector(card->fd, output->route.connector);
    if (!connector)
        return "the card or its connector was removed";
    bool changed = connector_fingerprint(card, connector) != output->fingerprint;
    drmModeFreeConnector(connector);
    if (changed)
        return "the monitor was unplugged or changed";
    if (card_property(card, output->route.connector, "link-status").value ==
        DRM_MODE_LINK_STATUS_BAD)
        return "the link to the monitor failed";
    return NULL;
}

void output_set_power(struct output *output, bool is_on)
{
    uint32_t connector = output->route.connector;
    drmModeConnectorSetProperty(output->card.fd, connector,
                                card_property(&output->card, connector, "DPMS").id,
                                is_on ? DRM_MODE_DPMS_ON : DRM_MODE_DPMS_OFF);
    output->frames = output->buffers[0].frame = output->buffers[1].frame = 0;
}

struct surface output_surface(const struct output *output)
{
    const struct framebuffer *buffer = &output->buffers[output->back];
    struct surface surface = buffer->surface;
    surface.age = buffer->frame ? (uint32_t)(output->frames + 1 - buffer->frame) : 0;
    return surface;
}

int output_present(struct output *output, const struct damage *painted, bool *pending)
{
    struct framebuffer *buffer = &output->buffers[output->back];
    buffer->frame = ++output->frames;
    *pending = false;
    if (painted->count == 0)
        return 0;
    output->back = 1 - output->back;
    return route_flip(&output->route, output->mode, buffer->id, painted, pending);
}
