#pragma once

#include "raster.h"

#include <time.h>

/* An open PNG file, whose header is sound and within the limits. */
struct png_file {
    int fd;
    int32_t w, h;
    bool interlaced;
    int64_t bytes;
    time_t modified, changed;
};

/* These say in `why` what is wrong and what would be right. */
bool png_file_open(struct png_file *file, const char *path, char *why, size_t size);
bool png_file_check_chunks(const struct png_file *file, char *why, size_t size);
void png_file_close(struct png_file *file);

/* Decodes a file of any colour type and depth, a row at a time. */
struct png_rows;

struct png_rows *png_rows_create(const struct png_file *file);
bool png_rows_next(void *png_rows, tint *row);

/* The decoder's words for why the last row could not be read. */
const char *png_rows_fault(const struct png_rows *rows);
void png_rows_destroy(struct png_rows *rows);
