#include "unit.h"

#include "games/slot/sounds.h"
#include "platform/sound/mixer.h"

#include <kioskade/base/notes.h>
#include <kioskade/base/random.h>
#include <kioskade/base/text.h>
#include <kioskade/config/settings_schema.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/sound/speaker.h>

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 4 * SAMPLE_RATE };

#define AT(level) (&(struct sound_settings){.volume = (level), .music_volume = 100})

static int16_t tape[LONGEST];

struct measures {
    int32_t frames, peak;
    int32_t jolt; /* the largest third difference: tones give little, and a click gives much */
    double energy, mean;
};

static struct measures measure(int32_t frames)
{
    struct measures seen = {.frames = frames};
    int32_t last[3] = {0};
    for (int32_t i = 0; i < frames + 3; i++) {
        int32_t value = i < frames ? tape[i] : 0;
        seen.peak = max32(seen.peak, abs(value));
        seen.jolt = max32(seen.jolt, abs(value - 3 * last[0] + 3 * last[1] - last[2]));
        seen.energy += (double)value * value;
        seen.mean += (double)value / frames;
        last[2] = last[1];
        last[1] = last[0];
        last[0] = value;
    }
    return seen;
}

/* The cabinet's and every game's, then NULL. */
static const struct sound *const *all_sounds(void)
{
    static const struct sound *all[256];
    size_t count = 0;
    for (const struct sound *const *sound = cabinet_sounds; *sound; sound++)
        all[count++] = *sound;
    for (size_t i = 0; catalogue_type(i); i++)
        for (const struct sound *const *sound = catalogue_type(i)->sounds; sound && *sound; sound++)
            all[count++] = *sound;
    assert_true(count >= 12);
    return all;
}

static struct measures play(const struct sound *sound, int32_t volume)
{
    struct mixer mixer = {0};
    mixer_start(&mixer, (struct cue){sound, NULL});
    int32_t frames = 0;
    for (; mixer_is_playing(&mixer); frames += MIXER_FRAMES) {
        assert_true(frames < LONGEST);
        mixer_fill(&mixer, AT(volume), &tape[frames]);
    }
    return measure(frames);
}

TEST(every_effect_is_heard_at_once_and_has_no_click)
{
    for (const struct sound *const *sound = all_sounds(); *sound; sound++) {
        struct measures seen = play(*sound, 100);
        assert_in_range(seen.peak, 5000, 30000);
        assert_in_range(seen.jolt, 0, 600);
        assert_true(fabs(seen.mean) < seen.peak / 100.0);
        assert_in_range(abs(tape[0]), 0, 1);
        assert_in_range(abs(tape[seen.frames - 1]), 0, 1);
        assert_true(measure(MIXER_FRAMES).peak > 2000);
    }
}

TEST(wins_grow_with_their_size)
{
    const struct sound *const wins[] = {&win_small_sound, &win_medium_sound, &win_big_sound,
                                        &win_jackpot_sound};
    for (size_t i = 1; i < COUNT_OF(wins); i++) {
        struct measures smaller = play(wins[i - 1], 100);
        struct measures larger = play(wins[i], 100);
        assert_true(larger.frames > smaller.frames * 1.3);
        assert_true(larger.energy > smaller.energy * 1.3);
    }
}

TEST(a_note_has_its_pitch)
{
    static double wave[SAMPLE_RATE];
    const struct note concert_a = {0, 1000, TIMBRE_MARIMBA, 69, 1};
    synth_add(&(struct sound){"a", &concert_a, 1}, 0, SAMPLE_RATE, wave);
    int32_t cycles = 0;
    for (size_t i = 1; i < SAMPLE_RATE; i++)
        cycles += wave[i - 1] <= 0 && wave[i] > 0;
    assert_int_equal(cycles, 440);
}

TEST(blocks_join_into_the_same_wave_as_one_pass)
{
    static double whole[LONGEST];
    static double joined[LONGEST];
    const struct sound *effect = &win_jackpot_sound;
    synth_add(effect, 0, LONGEST, whole);
    for (int32_t from = 0; from < LONGEST; from += MIXER_FRAMES)
        synth_add(effect, from, MIXER_FRAMES, &joined[from]);
    for (size_t i = 0; i < LONGEST; i++)
        assert_true(fabs(whole[i] - joined[i]) < 1e-6);
}

TEST(volume_runs_from_silence_to_full)
{
    assert_int_equal(play(&coin_sound, 0).peak, 0);
    int32_t full = play(&coin_sound, 100).peak;
    assert_in_range(play(&coin_sound, 50).peak, full / 4 - 1, full / 4 + 1);
}

TEST(a_change_of_volume_does_not_click)
{
    struct mixer mixer = {0};
    mixer_start(&mixer, (struct cue){&game_over_sound, NULL});
    int32_t frames = 0;
    for (int32_t block = 0; mixer_is_playing(&mixer); block++, frames += MIXER_FRAMES)
        mixer_fill(&mixer, AT(block % 2 ? 0 : 100), &tape[frames]);
    assert_in_range(measure(frames).jolt, 1, 200);
}

TEST(a_flood_of_sounds_does_not_clip_and_then_ends)
{
    struct random random = random_seeded(1);
    struct mixer mixer = {0};
    for (int32_t frames = 0; frames < LONGEST; frames += MIXER_FRAMES) {
        for (const struct sound *const *sound = all_sounds(); *sound; sound++)
            if (random_below(&random, 2))
                mixer_start(&mixer, (struct cue){*sound, NULL});
        mixer_fill(&mixer, AT(100), &tape[frames]);
    }
    assert_in_range(measure(LONGEST).peak, 26000, 31200);
    for (int32_t frames = 0; frames < LONGEST; frames += MIXER_FRAMES)
        mixer_fill(&mixer, AT(100), &tape[frames]);
    assert_false(mixer_is_playing(&mixer));
}

TEST(many_presses_do_not_crowd_out_a_win)
{
    struct mixer mixer = {0};
    for (int i = 0; i < 100; i++)
        mixer_start(&mixer, (struct cue){&press_sound, NULL});
    mixer_start(&mixer, (struct cue){&win_big_sound, NULL});
    for (int32_t frames = 0; frames < SAMPLE_RATE; frames += MIXER_FRAMES)
        mixer_fill(&mixer, AT(100), tape);
    assert_true(measure(MIXER_FRAMES).peak > 2000);
}

/* A second of it, which joins up when looped. */
static struct clip *tone(int32_t rate, int32_t hz)
{
    struct clip *clip = clip_create(rate, rate);
    for (int32_t i = 0; i < rate; i++)
        clip->samples[i] = (int16_t)lrint(30000 * sin(2 * M_PI * hz * i / rate));
    return clip;
}

static int32_t rises(int32_t from, int32_t to)
{
    int32_t count = 0;
    for (int32_t i = from + 1; i < to; i++)
        count += tape[i - 1] < 0 && tape[i] >= 0;
    return count;
}

TEST(a_clip_of_any_rate_keeps_its_length_and_pitch_and_outlives_its_owner)
{
    static const int32_t rates[] = {8000, 22050, 44100, 48000};
    for (size_t i = 0; i < sizeof(rates) / sizeof(rates[0]); i++) {
        struct mixer mixer = {0};
        struct clip *clip = tone(rates[i], 300);
        mixer_start(&mixer, (struct cue){&coin_sound, clip});
        clip_release(clip);
        int32_t frames = 0;
        for (; mixer_is_playing(&mixer); frames += MIXER_FRAMES)
            mixer_fill(&mixer, AT(100), &tape[frames]);
        assert_int_equal(frames, SAMPLE_RATE);
        assert_in_range(rises(0, frames), 299, 300);
        assert_in_range(measure(frames).peak, 17500, 18500);
    }
}

TEST(music_loops_changes_and_ends_without_a_click)
{
    struct mixer mixer = {0};
    struct clip *clips[] = {tone(44100, 200), tone(48000, 300)};
    for (int32_t frames = 0; frames < LONGEST; frames += MIXER_FRAMES) {
        int32_t tenths = frames * 10 / SAMPLE_RATE;
        mixer_set_music(&mixer, tenths < 35 ? clips[tenths >= 15] : NULL);
        mixer_fill(&mixer, AT(100), &tape[frames]);
    }
    assert_false(mixer_is_playing(&mixer));
    assert_in_range(rises(SAMPLE_RATE / 2, SAMPLE_RATE * 3 / 2), 199, 200);
    assert_in_range(rises(SAMPLE_RATE * 5 / 2, SAMPLE_RATE * 7 / 2), 299, 300);
    assert_in_range(measure(LONGEST).jolt, 1, 50);
    clip_release(clips[0]);
    clip_release(clips[1]);
}

static struct health_report next_report(const struct speaker *speaker)
{
    struct health_report report = {0};
    assert_int_equal(
        poll(&(struct pollfd){mailbox_fd(speaker_mailbox(speaker)), POLLIN, 0}, 1, 60000), 1);
    assert_true(mailbox_collect(speaker_mailbox(speaker), &report));
    return report;
}

TEST(a_wrong_device_is_reported_until_it_is_put_right)
{
    struct speaker *speaker = speaker_open();
    speaker_configure(speaker, &(struct sound_settings){.volume = 70, .device = "nonesuch"});
    struct health_report report = next_report(speaker);
    assert_false(report.ok);
    assert_true(text_starts_with(report.text, "cannot play through nonesuch"));
    speaker_configure(speaker, &(struct sound_settings){.volume = 70, .device = "null"});
    assert_string_equal(next_report(speaker).text, "playing through null");
    speaker_close(speaker);
}

TEST(lamps_are_named_in_one_spelling_and_never_by_a_path)
{
    struct settings settings;
    struct complaint why;
    settings_defaults(&settings, catalogue_schema());
    const struct setting *spin = schema_find(catalogue_schema(), "lamps", "spin");
    assert_true(settings_set(&settings, spin, "led_numl,input3::kana , ACT", &why));
    assert_string_equal(settings.lamps[ACTION_SPIN], "LED_NUML, input3::kana, ACT");
    assert_false(settings_set(&settings, spin, "LED_NUMLOCK", &why));
    assert_false(settings_set(&settings, spin, "/sys/class/leds/ACT", &why));
    assert_false(settings_set(&settings, spin, "..", &why));
    assert_true(settings_set(&settings, spin, "None", &why));
    assert_string_equal(settings.lamps[ACTION_SPIN], "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_heard_at_once_and_has_no_click),
        cmocka_unit_test(wins_grow_with_their_size),
        cmocka_unit_test(a_note_has_its_pitch),
        cmocka_unit_test(blocks_join_into_the_same_wave_as_one_pass),
        cmocka_unit_test(volume_runs_from_silence_to_full),
        cmocka_unit_test(a_change_of_volume_does_not_click),
        cmocka_unit_test(a_flood_of_sounds_does_not_clip_and_then_ends),
        cmocka_unit_test(many_presses_do_not_crowd_out_a_win),
        cmocka_unit_test(a_clip_of_any_rate_keeps_its_length_and_pitch_and_outlives_its_owner),
        cmocka_unit_test(music_loops_changes_and_ends_without_a_click),
        cmocka_unit_test(a_wrong_device_is_reported_until_it_is_put_right),
        cmocka_unit_test(lamps_are_named_in_one_spelling_and_never_by_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
