/* Painting only what changed, into two buffers in turn, must give what a full repaint gives. */
#include "unit.h"

#include "platform/app/app_private.h"

#include <kioskade/memory.h>

#include <stdlib.h>
#include <string.h>

enum { PADDING = 64, GUARD = 0x5a };

static const struct size panel = {400, 250};

static struct surface surface_create(enum pixel_format format)
{
    size_t pitch = (size_t)panel.w * (format == PIXELS_RGB565 ? 2 : 4) + PADDING;
    uint8_t *pixels = memory_zeroed((size_t)panel.h, pitch);
    return (struct surface){memset(pixels, GUARD, (size_t)panel.h * pitch), panel, pitch, format,
                            0};
}

static void assert_same_picture(const struct surface *a, const struct surface *b)
{
    /* The top byte of an XRGB pixel means nothing. */
    uint32_t mask = a->format == PIXELS_RGB565 ? UINT32_MAX : 0xffffff;
    const uint32_t *left = (const uint32_t *)a->pixels, *right = (const uint32_t *)b->pixels;
    uint32_t difference = 0;
    for (size_t i = 0; i < a->pitch * (size_t)panel.h / 4; i++)
        difference |= left[i] ^ right[i];
    assert_int_equal(difference & mask, 0);
    for (size_t row = 1; row <= (size_t)panel.h; row++)
        assert_int_equal(a->pixels[row * a->pitch - PADDING], GUARD);
}

static void play_at_random(struct app *app, struct random *random, millis now)
{
    double x = random_below(random, 1000) / 1000.0, y = random_below(random, 1000) / 1000.0;
    switch (random_below(random, 8)) {
    case 0:
    case 1:
        app_press(app, (enum action)random_between(random, ACTION_UP, ACTION_COUNT - 1), now);
        break;
    case 2:
        app_touch(app, TOUCH_DOWN, x, y, now);
        break;
    case 3:
        app_touch(app, TOUCH_UP, x, y, now);
        break;
    case 4:
        app_mouse_move(app, x * 40 - 20, y * 40 - 20, now);
        break;
    default:
        break;
    }
}

static void check(enum rotation rotation, enum pixel_format format)
{
    struct problems problems = {0};
    struct app *app =
        app_open(&(struct app_options){.seeded = true, .seed = rotation}, 0, &problems);
    assert_non_null(app);
    app->settings.display.margins = (struct margins){3, 5, 7, 2};
    app_set_panel(app, panel, rotation);
    struct renderer *reference = renderer_create();
    renderer_reset(reference, &app->transform);
    struct surface buffers[2] = {surface_create(format), surface_create(format)};
    struct surface whole = surface_create(format);

    struct random random = random_seeded(rotation * 2 + format);
    size_t frames = 0, partial = 0;
    for (millis now = 0; now < 90000; now += random_between(&random, 10, 190)) {
        play_at_random(app, &random, now);
        app_advance(app, now);
        struct damage damage;
        if (app_needs_paint(app)) {
            struct surface *back = &buffers[++frames % 2];
            app_paint(app, back, &damage);
            back->age = 2;
            partial += damage.count != 1 || damage.rects[0].w < panel.w;
        }
        renderer_paint(reference, cabinet_scene(app->cabinet), &whole, &damage);
        assert_same_picture(&buffers[frames % 2], &whole);
    }
    assert_true(partial > 100);

    free(buffers[0].pixels);
    free(buffers[1].pixels);
    free(whole.pixels);
    renderer_destroy(reference);
    app_close(app);
}

TEST(damage_only_painting_equals_a_full_repaint)
{
    for (enum rotation rotation = ROTATION_0; rotation <= ROTATION_270; rotation++)
        check(rotation, PIXELS_XRGB8888);
    check(ROTATION_90, PIXELS_RGB565);
}

TEST(touch_is_the_inverse_of_drawing)
{
    for (enum rotation rotation = ROTATION_0; rotation <= ROTATION_270; rotation++) {
        struct transform transform = transform_make(panel, rotation, (struct margins){3, 5, 7, 2});
        struct rect pixel = transform_to_panel(&transform, (struct rect){17, 101, 1, 1});
        struct point back = transform_from_panel(&transform, (struct point){pixel.x, pixel.y});
        assert_int_equal(back.x, 17);
        assert_int_equal(back.y, 101);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_only_painting_equals_a_full_repaint),
        cmocka_unit_test(touch_is_the_inverse_of_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
