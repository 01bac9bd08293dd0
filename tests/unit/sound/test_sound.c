#include "unit.h"

#include "platform/sound/mixer.h"

#include <kioskade/base/random.h>
#include <kioskade/base/text.h>
#include <kioskade/config/settings_schema.h>
#include <kioskade/sound/speaker.h>

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 4 * SAMPLE_RATE };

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

static struct measures play(enum sound sound, int32_t volume)
{
    struct mixer mixer = {0};
    mixer_start(&mixer, 1U << sound);
    int32_t frames = 0;
    for (; mixer_is_playing(&mixer); frames += MIXER_FRAMES) {
        assert_true(frames < LONGEST);
        mixer_fill(&mixer, volume, &tape[frames]);
    }
    return measure(frames);
}

TEST(every_effect_is_heard_at_once_and_has_no_click)
{
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        struct measures seen = play(sound, 100);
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
    for (enum sound sound = SOUND_WIN_SMALL; sound < SOUND_WIN_JACKPOT; sound++) {
        struct measures smaller = play(sound, 100);
        struct measures larger = play(sound + 1, 100);
        assert_true(larger.frames > smaller.frames * 1.3);
        assert_true(larger.energy > smaller.energy * 1.3);
    }
}

TEST(a_note_has_its_pitch)
{
    static double wave[SAMPLE_RATE];
    const struct note concert_a = {0, 1000, TIMBRE_MARIMBA, 69, 1};
    effect_add(&(struct effect){&concert_a, 1}, 0, SAMPLE_RATE, wave);
    int32_t cycles = 0;
    for (size_t i = 1; i < SAMPLE_RATE; i++)
        cycles += wave[i - 1] <= 0 && wave[i] > 0;
    assert_int_equal(cycles, 440);
}

TEST(blocks_join_into_the_same_wave_as_one_pass)
{
    static double whole[LONGEST];
    static double joined[LONGEST];
    const struct effect *effect = effect_for(SOUND_WIN_JACKPOT);
    effect_add(effect, 0, LONGEST, whole);
    for (int32_t from = 0; from < LONGEST; from += MIXER_FRAMES)
        effect_add(effect, from, MIXER_FRAMES, &joined[from]);
    for (size_t i = 0; i < LONGEST; i++)
        assert_true(fabs(whole[i] - joined[i]) < 1e-6);
}

TEST(volume_runs_from_silence_to_full)
{
    assert_int_equal(play(SOUND_COIN, 0).peak, 0);
    int32_t full = play(SOUND_COIN, 100).peak;
    assert_in_range(play(SOUND_COIN, 50).peak, full / 4 - 1, full / 4 + 1);
}

TEST(a_change_of_volume_does_not_click)
{
    struct mixer mixer = {0};
    mixer_start(&mixer, 1U << SOUND_GAME_OVER);
    int32_t frames = 0;
    for (int32_t block = 0; mixer_is_playing(&mixer); block++, frames += MIXER_FRAMES)
        mixer_fill(&mixer, block % 2 ? 0 : 100, &tape[frames]);
    assert_in_range(measure(frames).jolt, 1, 200);
}

TEST(a_flood_of_sounds_does_not_clip_and_then_ends)
{
    struct random random = random_seeded(1);
    struct mixer mixer = {0};
    for (int32_t frames = 0; frames < LONGEST; frames += MIXER_FRAMES) {
        mixer_start(&mixer, (uint32_t)random_bits(&random));
        mixer_fill(&mixer, 100, &tape[frames]);
    }
    assert_in_range(measure(LONGEST).peak, 26000, 31200);
    for (int32_t frames = 0; frames < LONGEST; frames += MIXER_FRAMES)
        mixer_fill(&mixer, 100, &tape[frames]);
    assert_false(mixer_is_playing(&mixer));
}

TEST(many_presses_do_not_crowd_out_a_win)
{
    struct mixer mixer = {0};
    for (int i = 0; i < 100; i++)
        mixer_start(&mixer, 1U << SOUND_PRESS);
    mixer_start(&mixer, 1U << SOUND_WIN_BIG);
    for (int32_t frames = 0; frames < SAMPLE_RATE; frames += MIXER_FRAMES)
        mixer_fill(&mixer, 100, tape);
    assert_true(measure(MIXER_FRAMES).peak > 2000);
}

static struct health_report next_report(struct mailbox *speaker)
{
    struct health_report report = {0};
    assert_int_equal(poll(&(struct pollfd){mailbox_fd(speaker), POLLIN, 0}, 1, 60000), 1);
    assert_true(mailbox_collect(speaker, &report));
    return report;
}

TEST(a_wrong_device_is_reported_until_it_is_put_right)
{
    struct mailbox *speaker = speaker_open();
    speaker_configure(speaker, &(struct sound_settings){.volume = 70, .device = "nonesuch"});
    struct health_report report = next_report(speaker);
    assert_false(report.ok);
    assert_true(text_starts_with(report.text, "cannot play through nonesuch"));
    speaker_configure(speaker, &(struct sound_settings){.volume = 70, .device = "null"});
    assert_string_equal(next_report(speaker).text, "playing through null");
    mailbox_close(speaker);
}

TEST(lamps_are_named_in_one_spelling_and_never_by_a_path)
{
    struct settings settings;
    struct complaint why;
    settings_defaults(&settings);
    const struct setting *spin = setting_find("lamps", "spin");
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
        cmocka_unit_test(a_wrong_device_is_reported_until_it_is_put_right),
        cmocka_unit_test(lamps_are_named_in_one_spelling_and_never_by_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
