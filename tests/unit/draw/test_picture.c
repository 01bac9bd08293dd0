#include "draw/packed_image.h"
#include "picture_files.h"
#include "sheet.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/random.h>
#include <kioskade/draw/picture.h>

#include <sys/mman.h>
#include <unistd.h>

static const char *const formats[] = {"png", "jpeg"};
static const struct picture_size roomy = {{1000, 1000}, false, INT32_MAX};

static int file_of(const void *bytes, size_t size)
{
    int fd = memfd_create("picture", MFD_CLOEXEC);
    assert_int_equal(write(fd, bytes, size), size);
    return fd;
}

static struct picture decoded(const void *bytes, size_t size, struct picture_size wanted)
{
    struct picture picture = {0};
    struct complaint why = {""};
    int fd = file_of(bytes, size);
    if (!picture_check(fd, &why) || !picture_decode(&picture, fd, wanted, &why))
        fail_msg("%s", why.text);
    close(fd);
    return picture;
}

static struct picture painted(const char *format, int w, int h, color (*paint)(int, int),
                              struct picture_size wanted)
{
    g_autoptr(GByteArray) file = encode(format, w, h, paint);
    return decoded(file->data, file->len, wanted);
}

/* These two free the picture. */
static struct canvas drawn(struct picture picture, int w, int h)
{
    struct canvas sheet = sheet_create(w, h);
    picture_cover(&picture, &sheet, 0.5, 0.5);
    picture_clear(&picture);
    return sheet;
}

static void assert_size(struct picture picture, int w, int h)
{
    assert_int_equal(packed_image_size(picture.pixels).w, w);
    assert_int_equal(packed_image_size(picture.pixels).h, h);
    picture_clear(&picture);
}

/* Empty if it passes the quick check. */
static struct complaint fault_in(const void *bytes, size_t size)
{
    struct complaint why = {""};
    int fd = file_of(bytes, size);
    bool passes = picture_check(fd, &why);
    assert_int_equal(passes, !why.text[0]);
    close(fd);
    return why;
}

static color white_on_clear_black(int x, int y)
{
    return x > 4 && y > 4 && x + y < 40 ? WHITE : 0;
}

static color chequers(int x, int y)
{
    return (x + y) % 2 ? WHITE : BLACK;
}

static color slope(int x, int y)
{
    (void)y;
    return RGB(0x010101U * 4 * (uint32_t)x);
}

static color white_corner(int x, int y)
{
    return x < 32 && y < 32 ? WHITE : BLACK;
}

static color dot_on_white(int x, int y)
{
    return abs(x - 32) < 20 && abs(y - 32) < 20 ? RGB(0xc02020) : WHITE;
}

static color navy_letters(int x, int y)
{
    return x % 8 < 4 && y > 8 ? RGB(0x101840) : 0;
}

static color emblem_and_thin_letters(int x, int y)
{
    return x < 30 ? RGB(0xe8562a) : x % 4 == 0 && y > 24 && y < 40 ? BLACK : 0;
}

static color outlined_in_black(int x, int y)
{
    int reach = max32(abs(x - 32), abs(y - 32));
    return reach < 26 ? RGB(0xffd040) : reach < 29 ? BLACK : 0;
}

TEST(a_png_is_exact_at_its_own_size)
{
    struct canvas sheet = drawn(painted("png", 37, 70, speckles, roomy), 37, 70);
    for (int i = 0; i < 37 * 70; i++)
        assert_int_equal(sheet_pixel(&sheet, i % 37, i / 37), speckles(i % 37, i / 37));
    sheet_destroy(&sheet);
}

TEST(only_the_size_needed_is_kept)
{
    static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'>"
                              "<circle r='1'/></svg>";
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        assert_size(painted(formats[i], 400, 200, speckles, roomy), 400, 200);
        assert_size(painted(formats[i], 400, 200, speckles,
                            (struct picture_size){{100, 100}, false, INT32_MAX}),
                    100, 50);
        assert_size(painted(formats[i], 400, 200, speckles,
                            (struct picture_size){{100, 100}, true, INT32_MAX}),
                    200, 100);
        assert_size(
            painted(formats[i], 400, 200, speckles, (struct picture_size){{100, 100}, true, 800}),
            40, 20);
        assert_size(painted(formats[i], 40000, 1, speckles,
                            (struct picture_size){{100, 100}, true, INT32_MAX}),
                    8192, 1);
    }
    assert_size(decoded(svg, strlen(svg), roomy), 1000, 500);
}

static GByteArray *with_orientation(uint8_t orientation, bool is_big_endian)
{
    g_autoptr(GByteArray) plain = encode("jpeg", 128, 64, white_corner);
    uint8_t big[] = "\xff\xd8\xff\xe1\0\x22"
                    "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0";
    uint8_t little[] = "\xff\xd8\xff\xe1\0\x22"
                       "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0?\0\0\0\0\0\0";
    big[31] = little[30] = orientation;
    GByteArray *file =
        g_byte_array_append(g_byte_array_new(), is_big_endian ? big : little, sizeof(big));
    return g_byte_array_append(file, plain->data + 2, plain->len - 2);
}

TEST(every_orientation_comes_upright_and_fits_its_box)
{
    /* Where the stored top left corner ends up, by the EXIF standard. */
    static const struct point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1},
                                           {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (uint8_t i = 0; i < 16; i++) {
        g_autoptr(GByteArray) file = with_orientation(i % 8 + 1, i / 8);
        struct picture picture =
            decoded(file->data, file->len, (struct picture_size){{64, 32}, false, INT32_MAX});
        int w = i % 8 < 4 ? 64 : 16;
        assert_size(picture_share(&picture), w, 32);
        struct canvas sheet = drawn(picture, w, 32);
        struct point at = corners[i % 8];
        assert_in_range(sheet_pixel(&sheet, at.x * (w - 1), at.y * 31) & 0xff, 240, 255);
        assert_in_range(sheet_pixel(&sheet, !at.x * (w - 1), at.y * 31) & 0xff, 0, 15);
        sheet_destroy(&sheet);
    }
}

TEST(clear_pixels_leave_no_dark_fringe)
{
    for (int size = 11; size < 300; size *= 2) {
        struct canvas sheet =
            drawn(painted("png", 32, 32, white_on_clear_black,
                          (struct picture_size){{2 * size, 2 * size}, false, INT32_MAX}),
                  size, size);
        assert_int_equal(sheet_pixel(&sheet, size / 3, size / 3), WHITE);
        for (int i = 0; i < size * size; i++) {
            uint32_t pixel = sheet_pixel(&sheet, i % size, i / size);
            assert_in_range((pixel >> 24) - (pixel & 0xff), 0, 1);
        }
        sheet_destroy(&sheet);
    }
}

TEST(shrinking_averages_fine_detail)
{
    struct canvas sheet = drawn(painted("png", 300, 300, chequers, roomy), 47, 47);
    for (int i = 0; i < 47 * 47; i++)
        assert_in_range(sheet_pixel(&sheet, i % 47, i / 47) & 0xff, 120, 135);
    sheet_destroy(&sheet);
}

TEST(enlarging_leaves_shading_smooth)
{
    struct canvas sheet = drawn(painted("png", 64, 64, slope, roomy), 256, 256);
    for (int x = 16; x < 240; x++)
        assert_in_range(sheet_pixel(&sheet, x, 100) & 0xff, x - 3, x);
    sheet_destroy(&sheet);
}

TEST(photos_clip_art_and_logos_are_told_apart)
{
    static const struct {
        const char *format;
        color (*paint)(int, int);
        bool is_photo, is_lost_on_black, is_lost_on_white;
    } cases[] = {{"jpeg", speckles, true, false, false},
                 {"jpeg", dot_on_white, false, false, false},
                 {"png", navy_letters, false, true, false},
                 {"png", emblem_and_thin_letters, false, true, false},
                 {"png", white_on_clear_black, false, false, true},
                 {"png", outlined_in_black, false, false, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct picture picture = painted(cases[i].format, 64, 64, cases[i].paint, roomy);
        assert_int_equal(picture.is_photo, cases[i].is_photo);
        assert_int_equal(picture_is_lost_on(&picture, RGB(0x17454b)), cases[i].is_lost_on_black);
        assert_int_equal(picture_is_lost_on(&picture, RGB(0xe6f2ff)), cases[i].is_lost_on_white);
        picture_clear(&picture);
    }
}

TEST(orbits_pictures_need_no_plate_at_any_size)
{
    static const char *const names[] = {"alien",  "astronaut",     "comet",    "earth",
                                        "moon",   "ringed-planet", "rocket",   "satellite",
                                        "saucer", "star",          "telescope"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        g_autofree char *path =
            g_strdup_printf("%s/machines/orbit/%s.png", getenv("KIOSKADE_DATA"), names[i]);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        for (int32_t side = 79; side < 768; side *= 3) {
            struct picture picture =
                decoded(bytes, size, (struct picture_size){{side, side}, true, INT32_MAX});
            if (picture_is_lost_on(&picture, RGB(0x06091a)) ||
                picture_is_lost_on(&picture, RGB(0xf6efdc)))
                fail_msg("%s at %d", names[i], (int)side);
            picture_clear(&picture);
        }
    }
}

TEST(a_file_cut_anywhere_is_refused_but_one_with_more_after_it_is_not)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        g_autoptr(GByteArray) file = encode(formats[i], 12, 12, speckles);
        for (size_t size = 8; size < file->len; size++)
            assert_non_null(strstr(fault_in(file->data, size).text, "cut short"));
        g_byte_array_append(file, (const guint8 *)"and then a film", 15);
        assert_size(decoded(file->data, file->len, roomy), 12, 12);
    }
}

TEST(limits_are_found_without_decoding)
{
    g_autoptr(GByteArray) png = encode("png", 20, 20, speckles);
    memcpy(png->data + 16, (const uint8_t[]){0, 0, 0x27, 0x10, 0xff, 0xff, 0xff, 0xff}, 8);
    assert_string_equal(
        fault_in(png->data, png->len).text,
        "it is 10000x4294967295 pixels, and the limit is 65 megapixels; scale it down");
    g_autoptr(GByteArray) jpeg = encode("jpeg", 20, 20, speckles);
    uint8_t *frame = memmem(jpeg->data, jpeg->len, "\xff\xc0", 2);
    memcpy(frame + 5, (const uint8_t[]){0x23, 0x28, 0x2e, 0xe0}, 4);
    assert_non_null(strstr(fault_in(jpeg->data, jpeg->len).text, "it is 12000x9000 pixels"));
    g_autofree char *svg = g_strdup_printf("<svg%*s/>", SVG_MAX_MIB << 20, "");
    assert_non_null(strstr(fault_in(svg, strlen(svg)).text, "the limit for an SVG is 8 MiB"));
}

TEST(a_file_with_random_damage_is_decoded_or_refused_with_a_cure)
{
    struct random random = random_seeded(1);
    int refused = 0;
    for (size_t round = 0; round < 400; round++) {
        g_autoptr(GByteArray) file =
            round % 2 ? with_orientation(6, true) : encode("png", 20, 20, speckles);
        file->data[random_below(&random, 200)] = (guint8)random_below(&random, 256);
        struct picture picture = {0};
        struct complaint why = {""};
        int fd = file_of(file->data, file->len);
        bool is_decoded = picture_decode(&picture, fd, roomy, &why);
        assert_true(is_decoded ? picture_aspect(&picture) > 0 : strstr(why.text, "; ") != NULL);
        refused += !is_decoded;
        picture_clear(&picture);
        close(fd);
    }
    assert_in_range(refused, 100, 399);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_is_exact_at_its_own_size),
        cmocka_unit_test(only_the_size_needed_is_kept),
        cmocka_unit_test(every_orientation_comes_upright_and_fits_its_box),
        cmocka_unit_test(clear_pixels_leave_no_dark_fringe),
        cmocka_unit_test(shrinking_averages_fine_detail),
        cmocka_unit_test(enlarging_leaves_shading_smooth),
        cmocka_unit_test(photos_clip_art_and_logos_are_told_apart),
        cmocka_unit_test(orbits_pictures_need_no_plate_at_any_size),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_but_one_with_more_after_it_is_not),
        cmocka_unit_test(limits_are_found_without_decoding),
        cmocka_unit_test(a_file_with_random_damage_is_decoded_or_refused_with_a_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
