#include "exam.h"

#include <kioskade/base/text.h>
#include <kioskade/sound/survey.h>

#include <stdlib.h>
#include <unistd.h>

static void examine(struct exam *exam, const struct surveyed_sound *card,
                    const struct sound_outputs *outputs)
{
    const char *state = card->muted[0] ? ": muted" : "";
    exam_fact("card %d, %s%s", card->index, card->name, card->plays ? state : ": only records");
    for (const struct sound_output *output = outputs->all; output < outputs->all + outputs->count;
         output++)
        if (output->card == card->index)
            exam_fact("  device = %s   ; %s%s", output->device, output->title,
                      output->is_unplugged ? ", with nothing plugged in" : "");
    if (!card->is_chosen || !card->muted[0] || exam->settings.sound.volume == 0)
        return;
    char cure[200];
    TEXT_FORMAT(cure,
                "install alsa-utils, then: sudo amixer -c %d set '%s' 80%% unmute && "
                "sudo alsactl store",
                card->index, card->muted);
    exam_problem(exam, cure, "%s is muted or turned right down on card %d", card->muted,
                 card->index);
}

void exam_sound(struct exam *exam)
{
    exam_section(exam, "Sound");
    const struct sound_settings *settings = &exam->settings.sound;
    exam_fact("volume %d%s", settings->volume, settings->volume ? "" : ", which is silence");
    size_t count = 0;
    struct surveyed_sound *cards = survey_sound_cards(settings, &count);
    struct sound_outputs outputs;
    survey_sound_outputs(&outputs);
    for (size_t i = 0; i < count; i++)
        examine(exam, &cards[i], &outputs);
    free(cards);
    bool is_hidden = count == 0 && geteuid() != 0 && access("/dev/snd/by-path", F_OK) == 0;
    if (is_hidden)
        exam_fact("with sudo, this checks the cards and their mixers");
    if (settings->volume == 0 || (is_hidden && !exam->is_running))
        return;

    struct health_report report =
        exam->is_running ? exam->health.parts[HEALTH_SOUND] : survey_sound_device(settings);
    if (report.text[0] && report.ok)
        exam_fact("%s", report.text);
    else if (report.text[0])
        exam_problem(exam, NULL, "%s", report.text);
}
