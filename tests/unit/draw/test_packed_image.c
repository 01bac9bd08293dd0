#include "unit.h"

#include "draw/packed_image.h"

#include <kioskade/base/random.h>

#include <string.h>

static cairo_surface_t *image_of(int w, int h, uint32_t (*pixel_below)(uint32_t, struct random *))
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, w, h);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    struct random random = random_seeded(1);
    for (int i = 0; i < w * h; i++)
        pixels[i] = pixel_below(i < w ? 0 : pixels[i - w], &random);
    cairo_surface_mark_dirty(image);
    return image;
}

/* Returns the share of its size that it takes packed. */
static double round_trip(cairo_surface_t *image)
{
    size_t bytes = (size_t)cairo_image_surface_get_stride(image) *
                   (size_t)cairo_image_surface_get_height(image);
    struct packed_image *packed = packed_image_from(cairo_surface_reference(image));
    struct packed_image *shared = packed_image_share(packed);
    packed_image_release(packed);
    cairo_surface_t *opened = packed_image_open(shared);
    assert_int_equal(cairo_image_surface_get_width(opened), cairo_image_surface_get_width(image));
    assert_memory_equal(cairo_image_surface_get_data(opened), cairo_image_surface_get_data(image),
                        bytes);
    double share = (double)packed_image_bytes(shared) / (double)bytes;
    packed_image_release(shared);
    cairo_surface_destroy(opened);
    cairo_surface_destroy(image);
    return share;
}

static uint32_t flat(uint32_t above, struct random *random)
{
    (void)above, (void)random;
    return 0xff336699;
}

static uint32_t noise(uint32_t above, struct random *random)
{
    (void)above;
    return (uint32_t)random_below(random, 1 << 16) << 16 | (uint32_t)random_below(random, 1 << 16);
}

/* Steps on both sides of each code's limits, which wrap round from one channel into the next. */
static uint32_t shading(uint32_t above, struct random *random)
{
    int32_t reach = random_below(random, 2) ? 3 : 17;
    if (random_below(random, 4) == 0)
        return above;
    for (int shift = 0; shift < 24; shift += 8)
        above += (uint32_t)random_between(random, -reach, reach) << shift;
    return above;
}

TEST(no_pixel_is_changed_and_no_image_grows)
{
    assert_true(round_trip(image_of(300, 200, flat)) < 0.02);
    assert_true(round_trip(image_of(127, 300, shading)) < 0.6);
    assert_true(round_trip(image_of(1, 1, shading)) <= 1);
    assert_true(round_trip(image_of(64, 64, noise)) == 1);
}

TEST(an_image_too_large_to_unpack_quickly_stays_whole)
{
    assert_true(round_trip(image_of(1000, 1000, flat)) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pixel_is_changed_and_no_image_grows),
        cmocka_unit_test(an_image_too_large_to_unpack_quickly_stays_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
