/* Painting only what changed, into two buffers in turn, must give what a full repaint gives. */

#include "monkey.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

enum { PADDING = 64, GUARD = 0x5a, STEPS_A_PLACE = 200, IDLE_TURNS = 4 };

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

static void check(enum rotation rotation, enum pixel_format format)
{
    struct app *app =
        open_app("[display]\nmargin_top = 3\nmargin_right = 5\nmargin_bottom = 7\nmargin_left = 2",
                 rotation);
    app_set_panel(app, panel, rotation, (struct size){0});
    struct renderer *reference = renderer_create();
    renderer_reset(reference, &app->transform);
    struct surface buffers[2] = {surface_create(format), surface_create(format)};
    struct surface whole = surface_create(format);

    struct random random = random_seeded(rotation * 2 + format);
    size_t frames = 0, partial = 0;
    static const char *const places[] = {"lobby", "shapes", "reels", "crosssum", "attract"};
    millis now = 0;
    uint32_t revision = app->revision;
    for (size_t step = 0; step < STEPS_A_PLACE * COUNT_OF(places); step++) {
        const char *place = places[step / STEPS_A_PLACE];
        bool is_idle = text_equal(place, "attract");
        bool is_arriving = step % STEPS_A_PLACE == 0;
        now += random_between(&random, 10, is_idle ? 1300 : 190);
        if (step % (STEPS_A_PLACE / 4) == 0 && (is_arriving || !is_idle))
            app_go_to(app, is_idle ? "lobby" : place, now);
        if (is_idle && is_arriving)
            now += 120000;
        if (!is_idle && !is_arriving && random_below(&random, 3) == 0)
            monkey_poke(app, &random, now);
        app_advance(app, now);
        if (is_arriving)
            assert_string_equal(router_top(&app->cabinet->router).type->name, place);
        struct damage damage;
        if (app_needs_paint(app)) {
            struct surface *back = &buffers[++frames % 2];
            app_paint(app, back, &damage);
            back->age = 2;
            partial += damage.count != 1 || damage.rects[0].w < panel.w;
        }
        /* Idle time, in which sprites come and go between one frame and the next. */
        for (int turn = 0; turn < IDLE_TURNS && app_warm(app); turn++)
            continue;
        /* The service menu can turn the picture. */
        if (router_top(&app->cabinet->router).type == &service_screen || revision != app->revision)
            renderer_reset(reference, &app->transform);
        revision = app->revision;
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

TEST(a_panel_of_any_shape_can_be_played_on)
{
    static const struct size sizes[] = {{1, 1},     {64, 64},   {128, 32},
                                        {64, 1400}, {2600, 70}, {333, 331}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct app *app = open_app("", i);
        app_set_panel(app, sizes[i], (enum rotation)(i % 4), (struct size){0});
        size_t pixels = (size_t)sizes[i].w * (size_t)sizes[i].h;
        struct surface surface = {memory_zeroed(pixels, 4), sizes[i], (size_t)sizes[i].w * 4,
                                  PIXELS_XRGB8888, 0};
        struct random random = random_seeded(i);
        for (millis now = 0; now < 600000; now += 300) {
            app_advance(app, now);
            monkey_poke(app, &random, now);
            if (now % 6000 != 0)
                continue;
            struct damage damage;
            app_advance(app, now);
            app_paint(app, &surface, &damage);
            assert_int_equal(damage.rects[0].w * damage.rects[0].h, pixels);
        }
        free(surface.pixels);
        app_close(app);
    }
}

TEST(rgb565_rows_of_an_odd_width_hold_the_same_picture)
{
    enum { W = 135, H = 240 };
    static uint32_t full[H][W];
    static uint16_t packed[H][W];
    struct app *app = open_app("", 0);
    app_set_panel(app, (struct size){W, H}, ROTATION_0, (struct size){0});
    app_advance(app, 0);
    struct damage damage;
    app_paint(app, &(struct surface){(uint8_t *)full, {W, H}, sizeof(*full), PIXELS_XRGB8888, 0},
              &damage);
    app_paint(app, &(struct surface){(uint8_t *)packed, {W, H}, sizeof(*packed), PIXELS_RGB565, 0},
              &damage);
    for (size_t y = 0; y < H; y++) {
        for (size_t x = 0; x < W; x++) {
            assert_int_equal(packed[y][x] / 2048, (uint8_t)(full[y][x] >> 16) / 8);
            assert_int_equal(packed[y][x] / 32 % 64, (uint8_t)(full[y][x] >> 8) / 4);
            assert_int_equal(packed[y][x] % 32, (uint8_t)full[y][x] / 8);
        }
    }
    app_close(app);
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
    log_hide_below(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_only_painting_equals_a_full_repaint),
        cmocka_unit_test(a_panel_of_any_shape_can_be_played_on),
        cmocka_unit_test(rgb565_rows_of_an_odd_width_hold_the_same_picture),
        cmocka_unit_test(touch_is_the_inverse_of_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
