#include "unit.h"

#include "render/sprite.h"

enum { SIDE = 100, ROOM = 16 };

static struct sprite_cache cache;
static int painted;

static void paint_disc(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    painted++;
    cairo_arc(canvas->cr, SIDE / 2.0, SIDE / 2.0, SIDE / 2.0, 0, 7);
    cairo_fill(canvas->cr);
}

static struct item disc(uint64_t key)
{
    struct rect all = {0, 0, SIDE, SIDE};
    return (struct item){.rect = all,
                         .art = {.paint = paint_disc, .is_mask = true},
                         .size = {SIDE, SIDE},
                         .source = all,
                         .sprite_key = key};
}

static void start_empty(void)
{
    struct item any = disc(0);
    sprite_cache_reset(&cache, ROOM * sprite_most_bytes(&any));
}

/* These two return how many had to be rasterised. */
static int show(uint64_t first, uint64_t count)
{
    painted = 0;
    for (uint64_t key = first; key < first + count; key++) {
        struct item item = disc(key);
        sprite_cache_get(&cache, &item, ROTATION_0);
    }
    sprite_cache_end_frame(&cache);
    return painted;
}

static int foresee(uint64_t first, uint64_t count)
{
    painted = 0;
    sprite_cache_begin_list(&cache);
    for (uint64_t key = first; key < first + count; key++) {
        struct item item = disc(key);
        sprite_cache_list(&cache, &item, ROTATION_0);
        assert_true(cache.bytes <= cache.budget);
    }
    return painted;
}

TEST(lists_stay_within_the_budget_with_no_frame_between_them)
{
    start_empty();
    assert_int_equal(foresee(100, 50), ROOM - 1);
    assert_int_equal(foresee(200, 50), ROOM - 1);
    assert_int_equal(show(200, ROOM - 1), 0);
}

TEST(what_is_on_screen_outlasts_any_list_and_any_budget)
{
    start_empty();
    show(1, 4);
    foresee(100, 50);
    assert_int_equal(show(1, 4), 0);
    show(200, 2 * ROOM);
    assert_int_equal(show(200, 2 * ROOM), 0);
}

TEST(what_was_foreseen_outlasts_what_is_left_over)
{
    start_empty();
    show(1, 8);
    foresee(100, 6);
    for (uint64_t key = 200; key < 206; key++)
        show(key, 1);
    assert_int_equal(show(100, 6), 0);
}

TEST(an_animation_that_was_not_foreseen_displaces_the_least_urgent)
{
    start_empty();
    foresee(100, 50);
    for (int round = 0; round < 2; round++)
        for (uint64_t key = 200; key < 206; key++)
            assert_int_equal(show(key, 1), round == 0);
    assert_int_equal(show(100, 8), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_stay_within_the_budget_with_no_frame_between_them),
        cmocka_unit_test(what_is_on_screen_outlasts_any_list_and_any_budget),
        cmocka_unit_test(what_was_foreseen_outlasts_what_is_left_over),
        cmocka_unit_test(an_animation_that_was_not_foreseen_displaces_the_least_urgent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
