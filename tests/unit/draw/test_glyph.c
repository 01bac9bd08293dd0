#include "sheet.h"

#include <kioskade/base/memory.h>
#include <kioskade/draw/font.h>

#include <fcntl.h>
#include <unistd.h>

#define INK RGB(0x123456)

static const char emoji_path[] = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf";
static const char own_path[] = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

static struct typecase *typecase;

static const struct font *open_font(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    assert_true(fd >= 0);
    const struct font *font = typecase_add(typecase, fd);
    close(fd);
    return font;
}

static struct canvas drawn(const struct font *font, const char *text, int size)
{
    const struct glyph glyph = {font ? font : font_for(FONT_HEAVY), text, INK, false};
    assert_true(glyph_has_ink(&glyph));
    struct canvas sheet = sheet_create(size + 20, size + 20);
    struct canvas box = canvas_enter(&sheet, 10, 10, size, size);
    glyph_draw(&glyph, &box);
    canvas_leave(&box);
    return sheet;
}

static bool is_inked(const struct font *font, const char *text)
{
    struct canvas sheet = drawn(font, text, 80);
    int solid = 0, inked = 0;
    for (int i = 0; i < 100 * 100; i++) {
        solid += sheet_pixel(&sheet, i % 100, i / 100) >> 24 == 0xff;
        inked += sheet_pixel(&sheet, i % 100, i / 100) == INK;
    }
    sheet_destroy(&sheet);
    assert_true(solid > 100);
    return inked > solid / 2;
}

TEST(emoji_keep_their_colours_and_the_rest_take_the_ink)
{
    assert_false(is_inked(NULL, "🍒"));
    assert_false(is_inked(NULL, "❤"));
    assert_false(is_inked(NULL, "7\ufe0f\u20e3"));
    assert_true(is_inked(NULL, "❤\ufe0e"));
    assert_true(is_inked(NULL, "7"));
    assert_true(is_inked(NULL, "BAR"));
    assert_true(is_inked(NULL, "♞"));
}

TEST(an_operators_font_comes_first)
{
    const struct font *own = open_font(own_path);
    assert_non_null(own);
    assert_true(is_inked(own, "❤"));
    assert_false(is_inked(own, "❤\ufe0f"));
    assert_false(is_inked(own, "🍒"));
}

TEST(only_scalable_fonts_open)
{
    assert_true(font_width(open_font(own_path), 10, "HH") > 15);
    assert_null(open_font(emoji_path));
    assert_null(open_font("/proc/self/exe"));
}

TEST(what_no_font_has_is_missing)
{
    static const char *const texts[] = {"", " ", "\ufe0f", "\u200d", "\U0010fffd", "🍒\U0010fffd"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_false(glyph_has_ink(&(struct glyph){font_for(FONT_HEAVY), .text = texts[i]}));
}

/* A sequence drawn as its parts would be half as tall. */
TEST(glyphs_and_sequences_fill_their_box)
{
    static const char *const texts[] = {"🍒",       "👩\u200d🚀",      "👍🏽", "🇯🇵",
                                        "❤\ufe0f", "#\ufe0f\u20e3", "7",        "g"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (int size = 25; size <= 400; size *= 4) {
            struct canvas sheet = drawn(NULL, texts[i], size);
            struct rect ink = sheet_ink(&sheet);
            assert_true(ink.x >= 10 && ink.x + ink.w <= size + 10);
            assert_true(ink.y >= 10 && ink.y + ink.h <= size + 10);
            assert_true(ink.h > size * 6 / 10);
            assert_true(abs(2 * ink.x + ink.w - size - 20) <= size / 6);
            sheet_destroy(&sheet);
        }
    }
}

TEST(several_emoji_stand_in_a_row)
{
    struct canvas sheet = drawn(NULL, "🍒🍒🍒", 300);
    assert_in_range(sheet_ink(&sheet).w, 260, 300);
    assert_in_range(sheet_ink(&sheet).h, 70, 100);
    sheet_destroy(&sheet);
}

/* Plain interpolation spreads this circle's edge over five pixels and more. */
TEST(an_enlarged_edge_is_about_a_pixel_wide)
{
    struct canvas sheet = drawn(NULL, "🔴", 700);
    int partial = 0;
    for (int i = 0; i < 720 * 720; i++) {
        uint32_t alpha = sheet_pixel(&sheet, i % 720, i / 720) >> 24;
        partial += alpha > 25 && alpha < 230;
    }
    double width = partial / (sheet_ink(&sheet).w * TAU / 2);
    assert_true(width > 0.5 && width < 1.5);
    sheet_destroy(&sheet);
}

TEST(a_heart_that_is_given_a_colour_takes_it)
{
    struct canvas sheet = sheet_create(80, 80);
    glyph_draw(&(struct glyph){font_for(FONT_HEAVY), "♥", INK, true}, &sheet);
    assert_int_equal(sheet_pixel(&sheet, 40, 40), INK);
    sheet_destroy(&sheet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(emoji_keep_their_colours_and_the_rest_take_the_ink),
        cmocka_unit_test(an_operators_font_comes_first),
        cmocka_unit_test(only_scalable_fonts_open),
        cmocka_unit_test(what_no_font_has_is_missing),
        cmocka_unit_test(glyphs_and_sequences_fill_their_box),
        cmocka_unit_test(several_emoji_stand_in_a_row),
        cmocka_unit_test(an_enlarged_edge_is_about_a_pixel_wide),
        cmocka_unit_test(a_heart_that_is_given_a_colour_takes_it),
    };
    typecase = typecase_open();
    typecase_use(typecase);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    typecase_close(typecase);
    return failed;
}
