#include "picture_private.h"

#include <kioskade/base/text.h>

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>
#include <unistd.h>

/* A PNG or a progressive JPEG is whole in memory for a moment, so large ones take turns. */
enum { LARGE_PIXELS = 13000000, LONGEST_SIDE = 8192, FIRST_SIDEWAYS_ORIENTATION = 5 };

struct request {
    struct picture_header header;
    struct picture_size size;
};

static void choose_size(GdkPixbufLoader *loader, int w, int h, void *data)
{
    const struct request *request = data;
    struct size box = request->size.box;
    if (request->header.orientation >= FIRST_SIDEWAYS_ORIENTATION)
        box = (struct size){box.h, box.w};
    double scale = (request->size.covers ? fmax : fmin)((double)box.w / w, (double)box.h / h);
    scale = fmin(scale, sqrt((double)request->size.most_pixels / w / h));
    scale = fmin(scale, LONGEST_SIDE / fmax(w, h));
    if (scale < 1 || request->header.w == 0)
        gdk_pixbuf_loader_set_size(loader, (int)fmax(1, round(w * scale)),
                                   (int)fmax(1, round(h * scale)));
}

static GdkPixbuf *load(int fd, struct request *request, struct complaint *why)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(request->header.format, &error);
    if (!loader) {
        complain(why, "nothing here can read an SVG; sudo apt install librsvg2-common");
        return NULL;
    }
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), request);
    guchar block[65536];
    ssize_t got = 0;
    for (off_t at = 0; !error && (got = pread(fd, block, sizeof(block), at)) > 0; at += got)
        gdk_pixbuf_loader_write(loader, block, (gsize)got, &error);
    gdk_pixbuf_loader_close(loader, error ? NULL : &error);
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (error || got < 0 || !pixbuf) {
        complain(why, PICTURE_DAMAGED " (%s)", error ? g_strchomp(error->message) : "no picture");
        return NULL;
    }
    char orientation[16];
    TEXT_FORMAT(orientation, "%u", (unsigned)request->header.orientation);
    gdk_pixbuf_set_option(pixbuf, "orientation", orientation);
    return gdk_pixbuf_apply_embedded_orientation(pixbuf);
}

static cairo_surface_t *to_image(const GdkPixbuf *pixbuf)
{
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(image);
    int channels = gdk_pixbuf_get_n_channels(pixbuf), w = cairo_image_surface_get_width(image);
    for (ptrdiff_t y = 0; y < cairo_image_surface_get_height(image); y++) {
        const guchar *in = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < w; x++, in += channels) {
            uint32_t alpha = channels == 4 ? in[3] : 0xff, pixel = alpha;
            for (int i = 0; i < 3; i++)
                pixel = pixel << 8 | (in[i] * alpha + 127) / 255;
            *out++ = pixel;
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

bool picture_decode(struct picture *picture, int fd, struct picture_size size,
                    struct complaint *why)
{
    static GMutex large_turn;
    struct request request = {.size = size};
    if (!picture_header_read(&request.header, fd, why))
        return false;
    bool is_large = request.header.w * request.header.h > LARGE_PIXELS;
    if (is_large)
        g_mutex_lock(&large_turn);
    g_autoptr(GdkPixbuf) pixbuf = load(fd, &request, why);
    if (is_large)
        g_mutex_unlock(&large_turn);
    if (!pixbuf)
        return false;
    *picture = picture_from(to_image(pixbuf));
    bool is_svg = request.header.w == 0;
    picture->is_photo = picture->is_photo && !is_svg;
    if (picture->has_ink || !is_svg)
        return true;
    picture_clear(picture);
    return complain(why, "it draws nothing; embed any picture that it links to, or export a PNG");
}
