#include <kioskade/base/notes.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/sounds.h>

#include <assert.h>

static const struct note press[] = {
    {0, 50, TIMBRE_WOOD, G5, 0.26},
};
const struct sound press_sound = SOUND("press", press);

/* It strikes twice in the chute, and rings. */
static const struct note coin[] = {
    {0, 90, TIMBRE_METAL, A6, 0.20},
    {55, 90, TIMBRE_METAL, E6, 0.16},
    {125, 480, TIMBRE_METAL, C7, 0.24},
    {125, 300, TIMBRE_MARIMBA, C5, 0.16},
};
const struct sound coin_sound = SOUND("coin", coin);

/* Each win is longer, fuller and higher than the one before. */
static const struct note win_small[] = {
    {0, 260, TIMBRE_MARIMBA, E5, 0.30},
    {90, 260, TIMBRE_MARIMBA, G5, 0.30},
    {180, 480, TIMBRE_BELL, C6, 0.30},
};
const struct sound win_small_sound = SOUND("win-small", win_small);

static const struct note win_medium[] = {
    {0, 260, TIMBRE_MARIMBA, C5, 0.30},   {90, 260, TIMBRE_MARIMBA, E5, 0.30},
    {180, 260, TIMBRE_MARIMBA, G5, 0.30}, {270, 300, TIMBRE_BELL, D6, 0.26},
    {420, 800, TIMBRE_BELL, E6, 0.26},    {420, 800, TIMBRE_BELL, C6, 0.18},
    {420, 700, TIMBRE_ORGAN, C4, 0.14},
};
const struct sound win_medium_sound = SOUND("win-medium", win_medium);

static const struct note game_over[] = {
    {0, 400, TIMBRE_MARIMBA, E5, 0.30},   {200, 400, TIMBRE_MARIMBA, D5, 0.29},
    {400, 400, TIMBRE_MARIMBA, C5, 0.28}, {660, 900, TIMBRE_BELL, A4, 0.26},
    {660, 900, TIMBRE_ORGAN, A3, 0.13},   {660, 900, TIMBRE_ORGAN, E4, 0.08},
};
const struct sound game_over_sound = SOUND("game-over", game_over);

/* A bugle call. */
static const struct note record[] = {
    {0, 160, TIMBRE_ORGAN, G4, 0.20},   {0, 200, TIMBRE_MARIMBA, G5, 0.22},
    {140, 160, TIMBRE_ORGAN, C5, 0.20}, {140, 200, TIMBRE_MARIMBA, C6, 0.22},
    {280, 160, TIMBRE_ORGAN, E5, 0.20}, {280, 200, TIMBRE_MARIMBA, E6, 0.22},
    {420, 280, TIMBRE_ORGAN, G5, 0.20}, {420, 400, TIMBRE_BELL, G6, 0.20},
    {700, 140, TIMBRE_ORGAN, E5, 0.20}, {840, 900, TIMBRE_ORGAN, G5, 0.18},
    {840, 900, TIMBRE_ORGAN, C4, 0.14}, {840, 1000, TIMBRE_BELL, C7, 0.18},
};
const struct sound record_sound = SOUND("record", record);

/* Long, because a television takes a second or so to wake its speakers. */
static const struct note speaker_test[] = {
    {0, 500, TIMBRE_MARIMBA, C5, 0.30},   {400, 500, TIMBRE_MARIMBA, E5, 0.30},
    {800, 500, TIMBRE_MARIMBA, G5, 0.30}, {1200, 500, TIMBRE_MARIMBA, E5, 0.30},
    {1600, 900, TIMBRE_BELL, C6, 0.30},
};
const struct sound speaker_test_sound = SOUND("speaker-test", speaker_test);

const struct sound *const cabinet_sounds[] = {
    &press_sound,     &coin_sound,   &win_small_sound,    &win_medium_sound,
    &game_over_sound, &record_sound, &speaker_test_sound, NULL};

void sounds_add_names(const char *names[SOUND_NAMES_LIMIT], const struct sound *const *sounds)
{
    for (; sounds && *sounds; sounds++) {
        size_t at = 0;
        while (names[at] && !text_equal(names[at], (*sounds)->name))
            at++;
        assert(at + 1 < SOUND_NAMES_LIMIT);
        names[at] = (*sounds)->name;
    }
}
