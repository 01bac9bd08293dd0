#include "sheet.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/random.h>
#include <kioskade/draw/font.h>

#include <math.h>

enum { BORDER = 40 };

static const char *const titles[] = {
    "Jolly good Ångström",  "عيد ميلاد 2025",        "יום הולדת שמח",        "जन्मदिन की शुभकामनाएँ",
    "สุขสันต์วันเกิดปู่ที่รักของเรา", "Party 🎉 time 👩\u200d🚀", "One line\nand another"};

/* The box has a border all round, to show what spills. */
static struct canvas written(const char *text, double cap, int w, int h, enum text_align align)
{
    struct canvas sheet = sheet_create(w + 2 * BORDER, h + 2 * BORDER);
    struct canvas box = canvas_enter(&sheet, BORDER, BORDER, w, h);
    struct text_block block = text_block_fit(font_for(FONT_BOLD), cap, text, w, h);
    text_block_outline(&block, &box, align);
    cairo_fill(box.cr);
    text_block_paint_emoji(&block, &box, align);
    text_block_free(&block);
    canvas_leave(&box);
    return sheet;
}

static int32_t lines_of(const char *text, double cap, double w, double h)
{
    struct text_block block = text_block_fit(font_for(FONT_BOLD), cap, text, w, h);
    int32_t lines = block.lines;
    text_block_free(&block);
    return lines;
}

static cairo_surface_t *mask_of(const struct text_block *block, int side, bool is_quick)
{
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, side, side);
    /* Turned and moved, so that some of it is cut off. */
    struct canvas canvas = {cairo_create(mask), side, side};
    cairo_set_matrix(canvas.cr, &(cairo_matrix_t){0, 1, -1, 0, side, -side / 4.0});
    (is_quick ? text_block_mask : text_block_outline)(block, &canvas, ALIGN_CENTER);
    cairo_fill(canvas.cr);
    cairo_destroy(canvas.cr);
    cairo_surface_flush(mask);
    return mask;
}

TEST(a_mask_is_what_filling_the_outline_gives)
{
    enum { SIDE = 400 };
    for (size_t i = 0; i < 2 * COUNT_OF(titles); i++) {
        struct text_block block =
            text_block_fit(font_for(i % 2 ? FONT_BOLD : FONT_SERIF), 50, titles[i / 2], SIDE, SIDE);
        cairo_surface_t *quick = mask_of(&block, SIDE, true), *slow = mask_of(&block, SIDE, false);
        const uint8_t *ours = cairo_image_surface_get_data(quick),
                      *theirs = cairo_image_surface_get_data(slow);
        int64_t ink = 0, difference = 0;
        for (size_t at = 0; at < (size_t)SIDE * SIDE; at++) {
            ink += theirs[at];
            difference += abs(ours[at] - theirs[at]);
        }
        assert_in_range(difference, 0, ink / 50 - 1);
        assert_true(ink > 0);
        cairo_surface_destroy(quick);
        cairo_surface_destroy(slow);
        text_block_free(&block);
    }
}

TEST(a_remembered_cap_is_the_one_that_is_drawn)
{
    struct random random = random_seeded(2);
    for (size_t round = 0; round < 600; round++) {
        const char *title = titles[random_below(&random, 4)];
        const struct font *font = font_for(random_below(&random, 2) ? FONT_BOLD : FONT_SERIF);
        int cap = 10 << random_below(&random, 3), w = 60 << random_below(&random, 3),
            h = 30 << random_below(&random, 3);
        struct text_block block = text_block_fit(font, cap, title, w, h);
        assert_int_equal(text_block_cap(font, cap, title, w, h), block.cap);
        text_block_free(&block);
    }
}

TEST(any_script_stays_in_any_box)
{
    struct random random = random_seeded(1);
    for (size_t round = 0; round < 280; round++) {
        const char *title = titles[round % COUNT_OF(titles)];
        int w = random_between(&random, 60, 400), h = random_between(&random, 16, 160);
        assert_null(font_find_gap(font_for(FONT_BOLD), title).package);
        struct canvas sheet = written(title, random_between(&random, 6, 90), w, h,
                                      (enum text_align)random_below(&random, 3));
        struct rect ink = sheet_ink(&sheet);
        assert_false(rect_is_empty(ink));
        if (!rect_covers((struct rect){BORDER, BORDER - 1, w, h + 2}, ink))
            fail_msg("%s spills from %dx%d", title, w, h);
        sheet_destroy(&sheet);
    }
}

TEST(a_capital_is_as_tall_as_asked)
{
    struct canvas sheet = written("H", 30, 100, 100, ALIGN_CENTER);
    assert_int_equal(sheet_ink(&sheet).h, 30);
    assert_int_equal(sheet_ink(&sheet).y, BORDER + 35);
    sheet_destroy(&sheet);
}

TEST(a_long_line_is_drawn_to_its_end)
{
    static const char text[] = "A sentence that goes on for very much longer than any title would";
    struct canvas sheet = written(text, 10, 900, 20, ALIGN_LEFT);
    assert_true(fabs(sheet_ink(&sheet).w - font_width(font_for(FONT_BOLD), 10, text)) < 4);
    sheet_destroy(&sheet);
}

/* In Arabic the year comes last, and so stands at the left; but it reads 2025, and not 5202. */
TEST(a_number_in_arabic_keeps_its_order)
{
    struct canvas title = written(titles[1], 40, 600, 200, ALIGN_LEFT);
    struct canvas year = written("2025", 40, 600, 200, ALIGN_LEFT);
    struct rect ink = sheet_ink(&year);
    int differing = 0, inked = 0;
    for (int i = 0; i < ink.w * ink.h; i++) {
        bool is_inked = sheet_pixel(&year, ink.x + i % ink.w, ink.y + i / ink.w) >> 31;
        inked += is_inked;
        differing += is_inked != sheet_pixel(&title, ink.x + i % ink.w, ink.y + i / ink.w) >> 31;
    }
    assert_true(sheet_ink(&title).w > 2 * ink.w);
    assert_in_range(differing, 0, inked / 10);
    sheet_destroy(&title);
    sheet_destroy(&year);
}

TEST(lines_break_only_to_keep_the_text_larger)
{
    assert_int_equal(lines_of("two words", 20, 400, 400), 1);
    assert_int_equal(lines_of("two words", 20, 100, 400), 2);
    assert_int_equal(lines_of("two words", 20, 100, 30), 1);
    assert_int_equal(lines_of("unbreakable", 20, 100, 400), 1);
    /* Thai has no spaces between its words. */
    assert_true(lines_of(titles[4], 20, 150, 400) > 1);
}

TEST(a_missing_character_is_named_with_a_package)
{
    static const char *const cases[][3] = {{"a\U0003fffdb", "\U0003fffd", "fonts-noto-cjk"},
                                           {"\U0001faff", "\U0001faff", "fonts-noto-color-emoji"},
                                           {"é\u0e7f", "\u0e7f", "fonts-noto-core"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct font_gap gap = font_find_gap(font_for(FONT_TEXT), cases[i][0]);
        assert_string_equal(gap.character, cases[i][1]);
        assert_string_equal(gap.package, cases[i][2]);
    }
}

TEST(markup_and_bad_bytes_are_only_text)
{
    const struct font *font = font_for(FONT_TEXT);
    assert_true(font_width(font, 10, "<b>x</b>") > 4 * font_width(font, 10, "x"));
    assert_true(font_width(font, 10, "x\xff\xf0") > font_width(font, 10, "x"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mask_is_what_filling_the_outline_gives),
        cmocka_unit_test(a_remembered_cap_is_the_one_that_is_drawn),
        cmocka_unit_test(any_script_stays_in_any_box),
        cmocka_unit_test(a_capital_is_as_tall_as_asked),
        cmocka_unit_test(a_long_line_is_drawn_to_its_end),
        cmocka_unit_test(a_number_in_arabic_keeps_its_order),
        cmocka_unit_test(lines_break_only_to_keep_the_text_larger),
        cmocka_unit_test(a_missing_character_is_named_with_a_package),
        cmocka_unit_test(markup_and_bad_bytes_are_only_text),
    };
    struct typecase *typecase = typecase_open();
    typecase_use(typecase);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    typecase_close(typecase);
    return failed;
}
