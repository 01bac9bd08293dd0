#include "unit.h"

#include <kioskade/base/random.h>
#include <kioskade/ui/widgets.h>

static void assert_stands_out(color ink, color ground, double contrast, color background)
{
    if (color_contrast(ink, ground) < contrast)
        fail_msg("with a background of %06x, %06x on %06x has a contrast of %.2f",
                 background & 0xffffff, ink & 0xffffff, ground & 0xffffff,
                 color_contrast(ink, ground));
}

TEST(contrast_is_as_wcag_has_it)
{
    assert_float_equal(color_contrast(BLACK, WHITE), 21, 1e-4);
    assert_float_equal(color_contrast(RGB(0x767676), WHITE), 4.54, 0.005);
}

TEST(any_background_and_accent_give_readable_text)
{
    struct random random = random_seeded(1);
    for (int round = 0; round < 5000; round++) {
        color background = RGB(random_below(&random, 1 << 24));
        color accent = RGB(random_below(&random, 1 << 24));
        struct theme theme = theme_make(background, accent, 0, accent);
        const color grounds[] = {theme.backdrop_top, theme.backdrop_bottom, theme.panel,
                                 theme.button};
        for (size_t i = 0; i < 4; i++)
            assert_stands_out(theme.ink, grounds[i], 3, background);
        assert_stands_out(theme.ink, theme.panel, 4.5, background);
        assert_stands_out(theme.faint_ink, theme.panel, 4.5, background);
        assert_stands_out(theme.faint_ink, theme.backdrop_top, 3, background);
        assert_stands_out(theme.highlight, theme.panel, 4.5, background);
        assert_stands_out(theme.accent_ink, accent, 3, background);
    }
}

TEST(a_chosen_text_colour_is_kept)
{
    assert_int_equal(theme_make(WHITE, BLACK, RGB(0xeeeeee), BLACK).ink, RGB(0xeeeeee));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_is_as_wcag_has_it),
        cmocka_unit_test(any_background_and_accent_give_readable_text),
        cmocka_unit_test(a_chosen_text_colour_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
