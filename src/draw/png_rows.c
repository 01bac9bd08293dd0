/* An interlaced file holds seven sparse passes, one after another. Giving each pass a decoder of
 * its own yields whole rows in order, for twice the work but none of the memory. */
#include "png_file.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <png.h>
#include <stdlib.h>
#include <unistd.h>

struct decoder {
    png_structp png;
    png_infop info;
    int fd;
    int64_t offset;
};

struct png_rows {
    struct png_file file;
    struct decoder passes[PNG_INTERLACE_ADAM7_PASSES];
    uint8_t *bytes;
    int32_t y;
    char fault[80];
    jmp_buf escape;
};

static void on_error(png_structp png, const char *message)
{
    struct png_rows *rows = png_get_error_ptr(png);
    TEXT_COPY(rows->fault, message);
    longjmp(rows->escape, 1);
}

static void on_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void on_read(png_structp png, uint8_t *out, size_t length)
{
    struct decoder *decoder = png_get_io_ptr(png);
    if (pread(decoder->fd, out, length, decoder->offset) != (ssize_t)length)
        png_error(png, "it ends too soon");
    decoder->offset += (int64_t)length;
}

static void start_pass(struct png_rows *rows, int pass)
{
    struct decoder *decoder = &rows->passes[pass];
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, rows, on_error, on_warning);
    *decoder = (struct decoder){png, png_create_info_struct(png), rows->file.fd, 0};
    if (!decoder->info)
        abort();
    png_set_read_fn(png, decoder, on_read);
    /* Comments and colour profiles can unpack to any size, and are not used. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, decoder->info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(png, decoder->info);
    if (png_get_rowbytes(png, decoder->info) != (size_t)rows->file.w * 4)
        png_error(png, "it changed while being read");

    for (int earlier = 0; earlier < pass; earlier++)
        if (PNG_PASS_COLS(rows->file.w, earlier) > 0)
            for (int32_t y = 0; y < PNG_PASS_ROWS(rows->file.h, earlier); y++)
                png_read_row(png, NULL, NULL);
}

static void read_pass(struct png_rows *rows, int pass, tint *row, int32_t first, int32_t step)
{
    if (!rows->passes[pass].png)
        start_pass(rows, pass);
    png_read_row(rows->passes[pass].png, rows->bytes, NULL);
    const uint8_t *bgra = rows->bytes;
    for (int32_t x = first; x < rows->file.w; x += step, bgra += 4) {
        float opacity = (float)bgra[3] * (1.0F / 255);
        row[x] = tint_from_bytes(bgra) * (tint){opacity, opacity, opacity, 1};
    }
}

/* Not inlined, so that its variables are out of longjmp's way. */
__attribute__((noinline)) static void read_row(struct png_rows *rows, tint *row)
{
    if (!rows->file.interlaced)
        read_pass(rows, 0, row, 0, 1);
    for (int pass = 0; rows->file.interlaced && pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        if (PNG_ROW_IN_INTERLACE_PASS(rows->y, pass) && PNG_PASS_START_COL(pass) < rows->file.w)
            read_pass(rows, pass, row, PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass));
    rows->y++;
}

struct png_rows *png_rows_create(const struct png_file *file)
{
    struct png_rows *rows = memory_zeroed(1, sizeof(*rows));
    rows->file = *file;
    rows->bytes = memory_zeroed((size_t)file->w, 4);
    return rows;
}

bool png_rows_next(void *png_rows, tint *row)
{
    struct png_rows *rows = png_rows;
    if (setjmp(rows->escape))
        return false;
    read_row(rows, row);
    return true;
}

const char *png_rows_fault(const struct png_rows *rows)
{
    return rows->fault;
}

void png_rows_destroy(struct png_rows *rows)
{
    for (size_t pass = 0; pass < COUNT_OF(rows->passes); pass++)
        png_destroy_read_struct(&rows->passes[pass].png, &rows->passes[pass].info, NULL);
    free(rows->bytes);
    free(rows);
}
