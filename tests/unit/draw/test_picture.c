#include "sheet.h"

#include <kioskade/base/memory.h>
#include <kioskade/draw/picture.h>

#include <fcntl.h>
#include <ftw.h>
#include <png.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

#define RED RGB(0xff0000)
#define BLUE RGB(0x0000ff)

static char folder[] = "/tmp/kioskade-picture-XXXXXX";

static int enter_folder(void **state __attribute__((unused)))
{
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

static int remove_folder(void **state __attribute__((unused)))
{
    return nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static color red(int x __attribute__((unused)), int y __attribute__((unused)))
{
    return RED;
}

static color blue(int x __attribute__((unused)), int y __attribute__((unused)))
{
    return BLUE;
}

static color speckles(int x, int y)
{
    return (x * 7 + y * 13 + x * y) % 5 < 2 ? WHITE : BLACK;
}

static color chequers(int x, int y)
{
    return (x + y) % 2 ? WHITE : BLACK;
}

static color white_on_clear_black(int x, int y)
{
    return x > 4 && y > 4 && x + y < 30 ? WHITE : 0;
}

static color slope(int x, int y __attribute__((unused)))
{
    return RGB(0x010101 * x * 4);
}

struct format {
    int type, depth, interlace;
};

/* Grey and palette files hold only black and white. */
static void write_as(const char *path, struct format format, int w, int h, color (*paint)(int, int))
{
    static const png_color palette[] = {{0, 0, 0}, {255, 255, 255}};
    FILE *file = fopen(path, "wbe");
    assert_non_null(file);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (uint32_t)w, (uint32_t)h, format.depth, format.type, format.interlace,
                 0, 0);
    if (format.type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, palette, 2);
    png_write_info(png, info);
    png_set_packing(png);
    int channels = png_get_channels(png, info), passes = png_set_interlace_handling(png);
    int mask = format.type == PNG_COLOR_TYPE_PALETTE ? 1 : (1 << format.depth) - 1;
    uint8_t *row = memory_zeroed((size_t)w, 8);
    for (int y = 0; y < h * passes; y++) {
        uint8_t *out = row;
        for (int i = 0; i < w * channels; i++) {
            int channel = i % channels;
            int shift = channels % 2 == 0 && channel == channels - 1 ? 24 : 16 - 8 * channel;
            for (int bits = 0; bits < format.depth; bits += 8)
                *out++ = (uint8_t)(paint(i / channels, y % h) >> shift & (color)mask);
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
    assert_int_equal(fclose(file), 0);
}

static void write_png(const char *path, int w, int h, color (*paint)(int, int))
{
    write_as(path, (struct format){PNG_COLOR_TYPE_RGBA, 8, 0}, w, h, paint);
}

static void write_at(const char *path, off_t offset, const void *bytes, size_t size)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    assert_int_equal(pwrite(fd, bytes, size, offset), size);
    close(fd);
}

static struct canvas drawn(const char *path, enum picture_fit fit, int w, int h)
{
    struct canvas sheet = sheet_create(w, h);
    assert_true(picture_draw(&sheet, path, fit, 0, 0, w, h));
    return sheet;
}

static void assert_refused(const char *path, bool thorough, const char *reason)
{
    char why[160] = "";
    assert_false(picture_check(path, thorough, why, sizeof(why)));
    if (!strstr(why, reason) || !strstr(why, "; "))
        fail_msg("expected \"%s\" and a cure, not \"%s\"", reason, why);
    struct canvas sheet = sheet_create(40, 40);
    assert_false(picture_draw(&sheet, path, PICTURE_WHOLE, 0, 0, 40, 40));
    sheet_destroy(&sheet);
}

static void assert_round_trip(struct format format, int w, int h)
{
    char why[160];
    write_as("any.png", format, w, h, speckles);
    assert_true(picture_check("any.png", true, why, sizeof(why)));
    struct canvas sheet = drawn("any.png", PICTURE_WHOLE, w, h);
    for (int i = 0; i < w * h; i++)
        assert_int_equal(sheet_pixel(&sheet, i % w, i / w), speckles(i % w, i / w));
    sheet_destroy(&sheet);
}

TEST(every_kind_of_png_is_exact_at_its_own_size)
{
    static const int types[] = {PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_PALETTE, PNG_COLOR_TYPE_GA,
                                PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGBA};
    static const int sizes[][2] = {{1, 1}, {1, 9}, {9, 1}, {2, 3}, {4, 5}, {37, 70}};
    for (size_t type = 0; type < COUNT_OF(types); type++)
        for (int depth = type < 2 ? 1 : 8; depth <= (type == 1 ? 8 : 16); depth *= 2)
            for (int interlace = 0; interlace < 2; interlace++)
                for (size_t i = 0; i < COUNT_OF(sizes); i++)
                    assert_round_trip((struct format){types[type], depth, interlace}, sizes[i][0],
                                      sizes[i][1]);
}

TEST(pictures_keep_their_proportions_and_stay_in_the_box)
{
    static const struct {
        int w, h;
        enum picture_fit fit;
        struct rect ink;
    } cases[] = {
        {1, 1, PICTURE_WHOLE, {10, 20, 100, 100}},     {400, 200, PICTURE_WHOLE, {10, 45, 100, 50}},
        {32, 64, PICTURE_WHOLE, {35, 20, 50, 100}},    {4096, 1, PICTURE_WHOLE, {10, 70, 100, 1}},
        {400, 200, PICTURE_COVER, {10, 20, 100, 100}}, {1, 4096, PICTURE_COVER, {10, 20, 100, 100}},
        {32, 64, PICTURE_COVER, {10, 20, 100, 100}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_png("box.png", cases[i].w, cases[i].h, red);
        struct canvas sheet = sheet_create(140, 140);
        struct rect ink = cases[i].ink;
        assert_true(picture_draw(&sheet, "box.png", cases[i].fit, 10.2, 19.7, 100, 100));
        assert_ink(&sheet, ink);
        for (int at = 0; at < ink.w * ink.h; at++)
            assert_int_equal(sheet_pixel(&sheet, ink.x + at % ink.w, ink.y + at / ink.w), RED);
        sheet_destroy(&sheet);
    }
}

TEST(clear_pixels_leave_no_dark_fringe)
{
    for (int side = 31; side <= 32; side++) {
        write_png("white.png", side, side, white_on_clear_black);
        for (int size = 11; size < 300; size *= 2) {
            struct canvas sheet = drawn("white.png", PICTURE_WHOLE, size, size);
            assert_int_equal(sheet_pixel(&sheet, size / 3, size / 3), WHITE);
            for (int i = 0; i < size * size; i++) {
                uint32_t pixel = sheet_pixel(&sheet, i % size, i / size);
                assert_int_equal(pixel, (pixel >> 24) * 0x01010101);
            }
            sheet_destroy(&sheet);
        }
    }
}

TEST(shrinking_averages_fine_detail)
{
    write_png("fine.png", 300, 300, chequers);
    struct canvas sheet = drawn("fine.png", PICTURE_WHOLE, 47, 47);
    for (int i = 0; i < 47 * 47; i++)
        assert_in_range(sheet_pixel(&sheet, i % 47, i / 47) & 0xff, 125, 130);
    sheet_destroy(&sheet);
}

TEST(enlarging_leaves_shading_smooth)
{
    write_png("slope.png", 64, 64, slope);
    struct canvas sheet = drawn("slope.png", PICTURE_WHOLE, 256, 256);
    for (int x = 16; x < 240; x++)
        assert_in_range(sheet_pixel(&sheet, x, 100) & 0xff, x - 2, x - 1);
    sheet_destroy(&sheet);
}

TEST(a_turned_or_partial_canvas_gets_the_same_pixels)
{
    write_png("turn.png", 90, 60, speckles);
    for (int size = 40; size < 200; size *= 2) {
        struct canvas upright = drawn("turn.png", PICTURE_COVER, size, size);
        struct canvas turned = sheet_create(size - 7, size - 5);
        cairo_set_matrix(turned.cr, &(cairo_matrix_t){0, 1, -1, 0, size, -5});
        assert_true(picture_draw(&turned, "turn.png", PICTURE_COVER, 0, 0, size, size));
        for (int y = 7; y < size; y++)
            for (int x = 5; x < size; x++)
                assert_int_equal(sheet_pixel(&turned, size - 1 - y, x - 5),
                                 sheet_pixel(&upright, x, y));
        sheet_destroy(&turned);
        sheet_destroy(&upright);
    }
}

static color color_at_size(int size)
{
    struct canvas sheet = drawn("star.png", PICTURE_WHOLE, size, size);
    color middle = sheet_pixel(&sheet, size / 2, size / 2);
    sheet_destroy(&sheet);
    return middle;
}

TEST(the_smallest_sufficient_fresh_copy_is_used)
{
    write_png("star.png", 400, 400, red);
    write_png("star@96.png", 96, 96, blue);
    write_png("star@384.png", 384, 384, chequers);
    assert_int_equal(color_at_size(96), BLUE);
    assert_in_range(color_at_size(97) & 0xff, 120, 135);
    assert_int_equal(color_at_size(385), RED);
    assert_int_equal(unlink("star@384.png"), 0);

    struct timespec hour_ago[2] = {{time(NULL) - 3600, 0}, {time(NULL) - 3600, 0}};
    assert_int_equal(utimensat(AT_FDCWD, "star@96.png", hour_ago, 0), 0);
    assert_int_equal(color_at_size(96), RED);
    write_png("star@96.png", 192, 96, blue);
    assert_int_equal(color_at_size(96), RED);
    write_png("star@96.png", 96, 96, blue);
    assert_int_equal(truncate("star@96.png", 60), 0);
    assert_int_equal(color_at_size(96), RED);
}

TEST(other_files_are_named_for_what_they_are)
{
    static const char *const cases[][2] = {
        {"\xff\xd8\xff\xe0", "a JPEG"},
        {"<?xml version='1.0'?>\n<svg/>", "rsvg-convert"},
        {"GIF89a", "a GIF"},
        {"RIFF....WEBP", "a WebP"},
        {"hello", "not a PNG"},
        {"", "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_at("other.png", 0, cases[i][0], strlen(cases[i][0]));
        assert_refused("other.png", false, cases[i][1]);
        assert_int_equal(unlink("other.png"), 0);
    }
    assert_refused("absent.png", false, "no such file");
    assert_refused(".", false, "a folder");
    assert_refused("/dev/zero", false, "a device");
    assert_int_equal(mkfifo("pipe.png", 0600), 0);
    assert_refused("pipe.png", false, "pipe");
}

TEST(a_file_cut_anywhere_is_refused)
{
    struct stat status;
    write_png("cut.png", 20, 20, speckles);
    assert_int_equal(stat("cut.png", &status), 0);
    for (off_t length = status.st_size - 1; length > 0; length--) {
        char why[160];
        assert_int_equal(truncate("cut.png", length), 0);
        assert_false(picture_check("cut.png", false, why, sizeof(why)));
        assert_non_null(strstr(why, "cut short"));
    }
}

/* Rewrites the header, with a true checksum, over the pixels of a 20x20 picture. */
static void write_claiming(uint32_t w, uint32_t h)
{
    uint8_t header[21] = {'I', 'H', 'D', 'R', [12] = 8, PNG_COLOR_TYPE_RGBA};
    png_save_uint_32(header + 4, w);
    png_save_uint_32(header + 8, h);
    png_save_uint_32(header + 17, (uint32_t)crc32(0, header, 17));
    write_png("claim.png", 20, 20, speckles);
    write_at("claim.png", 12, header, sizeof(header));
}

TEST(damage_is_found)
{
    char why[160];
    write_png("bad.png", 20, 20, speckles);
    write_at("bad.png", 50, "oops", 4);
    assert_refused("bad.png", false, "damaged");
    write_claiming(0, 20);
    assert_refused("claim.png", false, "damaged");
    write_claiming(20, 40);
    assert_true(picture_check("claim.png", false, why, sizeof(why)));
    assert_refused("claim.png", true, "damaged");
}

TEST(limits_are_stated)
{
    write_claiming(PICTURE_MAX_SIDE + 1, 20);
    assert_refused("claim.png", true, "4097x20 pixels, and the limit is 4096x4096");
    write_claiming(20, UINT32_MAX);
    assert_refused("claim.png", true, "the limit is 4096x4096");
    write_png("long.png", 20, 20, red);
    assert_int_equal(truncate("long.png", (PICTURE_MAX_MIB << 20) + 1), 0);
    assert_refused("long.png", true, "limit of 32 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_is_exact_at_its_own_size),
        cmocka_unit_test(pictures_keep_their_proportions_and_stay_in_the_box),
        cmocka_unit_test(clear_pixels_leave_no_dark_fringe),
        cmocka_unit_test(shrinking_averages_fine_detail),
        cmocka_unit_test(enlarging_leaves_shading_smooth),
        cmocka_unit_test(a_turned_or_partial_canvas_gets_the_same_pixels),
        cmocka_unit_test(the_smallest_sufficient_fresh_copy_is_used),
        cmocka_unit_test(other_files_are_named_for_what_they_are),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(damage_is_found),
        cmocka_unit_test(limits_are_stated),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
