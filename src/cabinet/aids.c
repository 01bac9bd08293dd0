#include "aids.h"

#include <kioskade/base/text.h>

const struct aid_words aids[AID_COUNT] = {
    [AID_SCAN] = {"scan", TR_LATER("ONE SWITCH"),
                  TR_LATER("The light moves by itself. Press when it is on your choice.")},
    [AID_SCAN_STEP] = {"scan-step", TR_LATER("SWITCH PACE"),
                       TR_LATER("How long the light stays on each choice.")},
    [AID_CALM] = {"reduced-motion", TR_LATER("LESS MOTION"), TR_LATER("Nothing spins or flashes.")},
    [AID_TIME] = {"more-time", TR_LATER("MORE TIME"),
                  TR_LATER("A timed game lasts longer, but earns no place in the top ten.")},
    [AID_DOUBLE_PRESS] = {"double-press", TR_LATER("STEADY PRESSES"),
                          TR_LATER("A second press that comes too soon is ignored.")},
    [AID_LOW] = {"low-layout", TR_LATER("LOW SCREEN"),
                 TR_LATER("Everything is in the bottom half of the screen.")},
};

/* The first of the rising steps that is above the value, or else the lowest. They end with -1. */
static int32_t step_on(int32_t value, const int32_t *steps)
{
    const int32_t *step = steps;
    while (*step >= 0 && *step <= value)
        step++;
    return *step < 0 ? steps[0] : *step;
}

void aid_change(struct access *access, enum aid aid)
{
    access->scans ^= aid == AID_SCAN;
    access->is_calm ^= aid == AID_CALM;
    access->is_low ^= aid == AID_LOW;
    if (aid == AID_SCAN_STEP)
        access->scan_step =
            step_on(access->scan_step, (const int32_t[]){700, 1000, 1500, 2000, 3000, 5000, -1});
    if (aid == AID_TIME)
        access->time_factor =
            step_on(access->time_factor, (const int32_t[]){1, 2, 3, 5, MOST_TIME_FACTOR, -1});
    if (aid == AID_DOUBLE_PRESS)
        access->double_press =
            step_on(access->double_press, (const int32_t[]){0, 250, LONGEST_DOUBLE_PRESS_MS, -1});
}

struct wording aid_describe(const struct access *access, enum aid aid)
{
    struct wording words = {""};
    int32_t ms = aid == AID_SCAN_STEP      ? access->scan_step
                 : aid == AID_DOUBLE_PRESS ? access->double_press
                                           : 0;
    if (ms > 0)
        /* TRANSLATORS: seconds, like "0.5 s". */
        TEXT_FORMAT(words.text, tr("%s\u00a0s"), shown_seconds(ms).text);
    else if (aid == AID_TIME && access->time_factor > 1)
        TEXT_FORMAT(words.text, "×%d", (int)access->time_factor);
    else if (aid == AID_SCAN   ? access->scans
             : aid == AID_CALM ? access->is_calm
                               : aid == AID_LOW && access->is_low)
        TEXT_COPY(words.text, tr("On"));
    return words;
}
