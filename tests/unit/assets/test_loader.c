#include "draw/packed_image.h"
#include "draw/picture_files.h"

#include <kioskade/assets/loader.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <kioskade/base/money.h>
#include <math.h>
#include <sndfile.h>
#include <unistd.h>

#define FONTS "/usr/share/fonts/truetype/dejavu/"

static const struct picture_need half = {50, 50, false};
static const struct size screen = {200, 100};
static struct problems problems;
static struct loader *loader;
static struct assets *assets;

static int set_up(void **folder)
{
    *folder = g_dir_make_tmp(NULL, NULL);
    problems = (struct problems){0};
    loader = loader_open();
    assets = assets_open(false);
    return chdir(*folder);
}

static int tear_down(void **folder)
{
    loader_close(loader);
    assets_close(assets);
    g_autoptr(GDir) files = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));)
        unlink(name);
    g_autofree char *path = *folder;
    return rmdir(path);
}

#define NAMED(value) (&(struct mention){"./k.ini", 7, "key", value, &problems})

/* Over the old contents, as cp does. */
static void overwrite(const char *path, const void *bytes, size_t size)
{
    assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
}

static void write_picture(const char *path, int w, int h)
{
    g_autoptr(GByteArray) file = encode("png", w, h, speckles);
    overwrite(path, file->data, file->len);
}

static void copy_font(const char *from)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(from, &bytes, &size, NULL));
    overwrite("mine.ttf", bytes, size);
}

/* A 440 Hz tone in the first channel. */
static void write_sound(const char *path, SF_INFO info, int seconds)
{
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_non_null(file);
    for (int i = 0; i < seconds * info.samplerate; i++)
        sf_writef_double(file, (double[2]){0.8 * sin(TAU * 440 * i / info.samplerate)}, 1);
    sf_close(file);
}

static void settle(void)
{
    do
        loader_collect(loader);
    while (loader_settle(loader));
}

static void load(void)
{
    loader_adopt(loader, assets);
    loader_fit(loader, screen);
    settle();
}

/* Returns the old ones, to close after the new are adopted. */
static struct assets *read_again(void)
{
    struct assets *old = assets;
    assets = assets_open(false);
    return old;
}

static int width_of(const struct picture *picture)
{
    return packed_image_size(picture->pixels).w;
}

TEST(a_picture_is_decoded_once_and_again_only_for_another_screen)
{
    write_picture("a.png", 400, 400);
    const struct picture *picture = assets_picture(assets, NAMED("a.png"), half);
    assert_ptr_equal(assets_picture(assets, NAMED("a.png"), (struct picture_need){10, 10, false}),
                     picture);
    assert_null(picture->pixels);
    load();
    assert_int_equal(width_of(picture), 50);
    loader_fit(loader, (struct size){screen.h, screen.w});
    settle();
    assert_int_equal(picture->edition, 1);
    loader_fit(loader, (struct size){600, 600});
    settle();
    assert_int_equal(width_of(picture), 300);
}

TEST(a_reload_decodes_only_what_has_changed)
{
    write_picture("same.png", 40, 40);
    write_picture("other.png", 40, 40);
    const struct picture *same = assets_picture(assets, NAMED("same.png"), half);
    assets_picture(assets, NAMED("other.png"), half);
    load();
    write_picture("other.png", 30, 40);
    struct assets *old = read_again();
    const struct picture *kept = assets_picture(assets, NAMED("same.png"), half);
    const struct picture *changed = assets_picture(assets, NAMED("other.png"), half);
    load();
    assert_ptr_equal(kept->pixels, same->pixels);
    assets_close(old);
    assert_int_equal(width_of(changed), 30);
}

TEST(reloads_may_come_while_it_works)
{
    write_picture("a.png", 600, 600);
    for (int round = 0; round < 8; round++) {
        struct assets *old = read_again();
        assets_picture(assets, NAMED("a.png"), half);
        loader_adopt(loader, assets);
        assets_close(old);
        loader_fit(loader, (struct size){100 + round, 100 + round});
        g_usleep(1000);
        loader_fit(loader, screen);
    }
    settle();
    assert_int_equal(width_of(assets_picture(assets, NAMED("a.png"), half)), 50);
}

TEST(an_overwritten_font_stays_whole_until_it_is_named_again)
{
    copy_font(FONTS "DejaVuSans-Bold.ttf");
    const struct font *before = assets_font(assets, NAMED("mine.ttf"));
    copy_font(FONTS "DejaVuSansMono.ttf");
    struct assets *old = read_again();
    const struct font *after = assets_font(assets, NAMED("mine.ttf"));
    assert_float_equal(font_width(after, 10, "iii"), font_width(after, 10, "WWW"), 0.01);
    assert_true(font_width(before, 10, "WWW") > 3 * font_width(before, 10, "iii"));
    assets_close(old);
}

TEST(a_file_that_goes_missing_is_a_warning_until_it_is_back)
{
    write_picture("a.png", 40, 40);
    const struct picture *picture = assets_picture(assets, NAMED("a.png"), half);
    load();
    assert_true(loader_report(loader).ok);
    assert_int_equal(rename("a.png", "b.png"), 0);
    settle();
    assert_false(loader_report(loader).ok);
    assert_true(text_starts_with(loader_report(loader).text,
                                 "./k.ini:7: key: ./a.png: it has gone missing; "));
    loader_fit(loader, (struct size){20, 20});
    settle();
    assert_int_equal(width_of(picture), 40);
    assert_int_equal(rename("b.png", "a.png"), 0);
    settle();
    assert_true(loader_report(loader).ok);
}

TEST(damage_that_only_decoding_finds_is_a_warning_until_it_is_mended)
{
    g_autoptr(GByteArray) file = encode("png", 40, 40, speckles);
    file->data[100] ^= 0xff;
    overwrite("a.png", file->data, file->len);
    const struct picture *picture = assets_picture(assets, NAMED("a.png"), half);
    load();
    assert_true(picture_has_failed(picture));
    assert_non_null(strstr(loader_report(loader).text, "a.png: the file is damaged; "));
    write_picture("a.png", 30, 30);
    settle();
    assert_true(loader_report(loader).ok);
    assert_int_equal(width_of(picture), 30);
}

TEST(many_large_pictures_share_the_budget_and_small_ones_keep_their_size)
{
    static const char svg[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>"
                              "<circle r='1'/></svg>";
    const struct picture *pictures[25];
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        overwrite(figure_count((int64_t)i).text, svg, strlen(svg));
        pictures[i] =
            assets_picture(assets, NAMED(figure_count((int64_t)i).text),
                           i ? (struct picture_need){WHOLE_SCREEN, WHOLE_SCREEN, false} : half);
    }
    loader_adopt(loader, assets);
    loader_fit(loader, (struct size){1000, 1000});
    settle();
    assert_int_equal(width_of(pictures[0]), 500);
    assert_in_range(width_of(pictures[1]), 750, 830);
}

TEST(every_kind_of_sound_keeps_its_length_pitch_and_level)
{
    static const SF_INFO kinds[] = {
        {.samplerate = 8000, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_U8},
        {.samplerate = 96000, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT},
        {.samplerate = 44100, .channels = 2, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_24},
        {.samplerate = 22050, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS}};
    const struct recording *recordings[COUNT_OF(kinds)];
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        write_sound(figure_count((int64_t)i).text, kinds[i], 1);
        recordings[i] = assets_sound(assets, NAMED(figure_count((int64_t)i).text), 1);
    }
    load();
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const struct clip *clip = recordings[i]->clip;
        assert_int_equal(clip->frames, clip->rate);
        assert_int_equal(clip->rate, min32(kinds[i].samplerate, 48000));
        int32_t rises = 0, peak = 0;
        for (int32_t at = 1; at < clip->frames; at++) {
            rises += clip->samples[at - 1] < 0 && clip->samples[at] >= 0;
            peak = max32(peak, clip->samples[at]);
        }
        assert_in_range(rises, 438, 441);
        assert_in_range(peak * kinds[i].channels, 25000, 29000);
    }
}

TEST(sounds_have_limits_alone_and_together)
{
    const SF_INFO slow = {
        .samplerate = 10, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    write_sound("a", slow, 500);
    write_sound("b", slow, 500);
    write_sound("c", slow, 201);
    assert_null(assets_sound(assets, NAMED("c"), EFFECT_MAX_SECONDS));
    assert_string_equal(
        problems_first_error(&problems),
        "./k.ini:7: key: ./c: it lasts 201 seconds, and the limit is 30; shorten it");
    problems = (struct problems){0};
    for (const char *name = "a\0b\0a\0"; *name; name += 2)
        assert_non_null(assets_sound(assets, NAMED(name), MUSIC_MAX_SECONDS));
    assert_null(assets_sound(assets, NAMED("c"), MUSIC_MAX_SECONDS));
    assert_non_null(strstr(problems_first_error(&problems), "the limit of 20 minutes in all; "));
}

TEST(a_compressed_sound_cut_short_is_found_by_a_thorough_check)
{
    assets_close(assets);
    assets = assets_open(true);
    write_sound(
        "cut",
        (SF_INFO){.samplerate = 44100, .channels = 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
        2);
    assert_int_equal(truncate("cut", 9000), 0);
    assert_null(assets_sound(assets, NAMED("cut"), 5));
    assert_non_null(strstr(problems_first_error(&problems), "damaged or cut short; "));
}

#define IN_A_FOLDER(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(a_picture_is_decoded_once_and_again_only_for_another_screen),
        IN_A_FOLDER(a_reload_decodes_only_what_has_changed),
        IN_A_FOLDER(reloads_may_come_while_it_works),
        IN_A_FOLDER(an_overwritten_font_stays_whole_until_it_is_named_again),
        IN_A_FOLDER(a_file_that_goes_missing_is_a_warning_until_it_is_back),
        IN_A_FOLDER(damage_that_only_decoding_finds_is_a_warning_until_it_is_mended),
        IN_A_FOLDER(many_large_pictures_share_the_budget_and_small_ones_keep_their_size),
        IN_A_FOLDER(every_kind_of_sound_keeps_its_length_pitch_and_level),
        IN_A_FOLDER(sounds_have_limits_alone_and_together),
        IN_A_FOLDER(a_compressed_sound_cut_short_is_found_by_a_thorough_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
