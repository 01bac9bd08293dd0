#include "framebuffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>

uint32_t framebuffer_fourcc(enum pixel_format format)
{
    return format == PIXELS_RGB565 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888;
}

int framebuffer_create(struct framebuffer *buffer, const struct card *card, struct size size,
                       enum pixel_format format)
{
    *buffer = (struct framebuffer){0};
    uint32_t w = (uint32_t)size.w;
    uint32_t h = (uint32_t)size.h;
    uint32_t pitch = 0;
    uint64_t bytes = 0;
    if (drmModeCreateDumbBuffer(card->fd, w, h, format == PIXELS_RGB565 ? 16 : 32, 0,
                                &buffer->handle, &pitch, &bytes) != 0)
        return errno;

    const uint32_t handles[4] = {buffer->handle};
    const uint32_t pitches[4] = {pitch};
    const uint32_t offsets[4] = {0};
    uint64_t map_offset = 0;
    if (drmModeAddFB2(card->fd, w, h, framebuffer_fourcc(format), handles, pitches, offsets,
                      &buffer->id, 0) != 0 ||
        drmModeMapDumbBuffer(card->fd, buffer->handle, &map_offset) != 0)
        return errno;

    buffer->bytes = (size_t)bytes;
    void *pixels =
        mmap(NULL, buffer->bytes, PROT_READ | PROT_WRITE, MAP_SHARED, card->fd, (off_t)map_offset);
    if (pixels == MAP_FAILED)
        return errno;
    /* Video memory is not always handed out clean. */
    memset(pixels, 0, buffer->bytes);
    buffer->surface =
        (struct surface){.pixels = pixels, .size = size, .pitch = pitch, .format = format};
    return 0;
}

void framebuffer_destroy(struct framebuffer *buffer, const struct card *card)
{
    if (buffer->surface.pixels)
        munmap(buffer->surface.pixels, buffer->bytes);
    if (buffer->id)
        drmModeRmFB(card->fd, buffer->id);
    if (buffer->handle)
        drmModeDestroyDumbBuffer(card->fd, buffer->handle);
    *buffer = (struct framebuffer){0};
}
