/* SDL2's software renderer, drawing the frame upright into a texture and then rotating it. What
 * does not move is one ready-made texture. */
#include "peers.h"

#include <kioskade/base/memory.h>

#include <SDL.h>

enum { KEPT = 256 };

static SDL_Renderer *renderer;
static SDL_Texture *background, *upright;
static struct size panel_size;
static struct {
    const struct sprite *sprite;
    SDL_Texture *texture;
} kept[KEPT];

static SDL_Texture *texture_from(const void *pixels, struct size size, size_t pitch, bool is_opaque)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, is_opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888,
                          SDL_TEXTUREACCESS_STREAMING, size.w, size.h);
    SDL_UpdateTexture(texture, NULL, pixels, (int)pitch);
    SDL_SetTextureBlendMode(texture, is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture;
}

static void open_peer(const struct surface *panel, const struct surface *still)
{
    panel_size = panel->size;
    renderer = SDL_CreateSoftwareRenderer(
        SDL_CreateRGBSurfaceWithFormatFrom(panel->pixels, panel->size.w, panel->size.h, 32,
                                           (int)panel->pitch, SDL_PIXELFORMAT_XRGB8888));
    background = texture_from(still->pixels, still->size, still->pitch, true);
    upright = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_XRGB8888, SDL_TEXTUREACCESS_TARGET,
                                still->size.w, still->size.h);
    SDL_SetTextureBlendMode(upright, SDL_BLENDMODE_NONE);
}

/* SDL blends straight alpha. A mask's tint is baked in, which spares it colour modulation. */
static uint32_t straight_pixel(const struct piece *piece, int32_t x, int32_t y)
{
    const uint8_t *row = piece->sprite->pixels + (size_t)y * piece->sprite->stride;
    if (piece->sprite->is_mask)
        return color_fade(piece->tint, row[x] / 255.0);
    uint32_t pixel = ((const uint32_t *)row)[x], alpha = pixel >> 24, result = alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        result |= (pixel >> shift & 0xff) * 255 / alpha << shift;
    return result;
}

static SDL_Texture *texture_for(const struct piece *piece)
{
    const struct sprite *sprite = piece->sprite;
    size_t i = 0;
    while (i < KEPT - 1 && kept[i].sprite && kept[i].sprite != sprite)
        i++;
    if (kept[i].sprite == sprite)
        return kept[i].texture;
    struct size size = {sprite->ink.w, sprite->ink.h};
    uint32_t *pixels = memory_zeroed((size_t)size.w * (size_t)size.h, 4);
    for (int32_t at = 0; at < size.w * size.h; at++)
        pixels[at] = straight_pixel(piece, at % size.w, at / size.w);
    kept[i].sprite = sprite;
    kept[i].texture =
        texture_from(pixels, size, (size_t)size.w * 4, sprite->is_solid && !sprite->is_mask);
    free(pixels);
    return kept[i].texture;
}

static void draw_piece(const struct piece *piece, struct rect clip)
{
    SDL_Rect to = {clip.x, clip.y, clip.w, clip.h};
    if (piece->sprite) {
        SDL_Rect from = {clip.x - piece->at.x, clip.y - piece->at.y, clip.w, clip.h};
        SDL_RenderCopy(renderer, texture_for(piece), &from, &to);
        return;
    }
    color c = piece->tint;
    SDL_SetRenderDrawBlendMode(renderer,
                               c >> 24 == 0xff ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (Uint8)(c >> 16), (Uint8)(c >> 8), (Uint8)c, (Uint8)(c >> 24));
    SDL_RenderFillRect(renderer, &to);
}

static void draw(const struct reel_frame *frame)
{
    SDL_SetRenderTarget(renderer, upright);
    SDL_RenderCopy(renderer, background, NULL, NULL);
    for (size_t window = 0; window < WINDOWS; window++) {
        for (size_t i = 0; i < frame->count; i++) {
            struct rect clip = rect_intersect(frame->pieces[i].visible, frame->windows[window]);
            if (!rect_is_empty(clip))
                draw_piece(&frame->pieces[i], clip);
        }
    }
    SDL_SetRenderTarget(renderer, NULL);
    int shift = (panel_size.w - panel_size.h) / 2;
    SDL_RenderCopyEx(renderer, upright, NULL,
                     &(SDL_Rect){shift, -shift, panel_size.h, panel_size.w}, 90, NULL,
                     SDL_FLIP_NONE);
    SDL_RenderPresent(renderer);
}

const struct peer sdl_peer = {open_peer, draw};
