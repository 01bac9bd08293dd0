#include <kioskade/sound/survey.h>

#include "outputs.h"
#include "pcm.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

enum level { LEVEL_ABSENT, LEVEL_SILENT, LEVEL_HEARD };

static enum level level_of(snd_mixer_t *mixer, const char *name)
{
    snd_mixer_elem_t *control = snd_mixer_first_elem(mixer);
    while (control && !text_equal(snd_mixer_selem_get_name(control), name))
        control = snd_mixer_elem_next(control);
    if (!control)
        return LEVEL_ABSENT;
    int on = 1;
    long volume = 0, lowest = 0, highest = 0;
    if (snd_mixer_selem_has_playback_switch(control))
        snd_mixer_selem_get_playback_switch(control, SND_MIXER_SCHN_MONO, &on);
    if (snd_mixer_selem_has_playback_volume(control)) {
        snd_mixer_selem_get_playback_volume_range(control, &lowest, &highest);
        snd_mixer_selem_get_playback_volume(control, SND_MIXER_SCHN_MONO, &volume);
    }
    return !on || (highest > lowest && volume <= lowest) ? LEVEL_SILENT : LEVEL_HEARD;
}

static const char *muted_control(snd_mixer_t *mixer)
{
    static const char *const stages[] = {"Master", "PCM"};
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (level_of(mixer, stages[i]) == LEVEL_SILENT)
            return stages[i];
    /* One open socket is enough: plugging headphones in mutes the speaker. */
    static const char *const sockets[] = {"Speaker", "Headphone", "Front", "Line Out", "IEC958"};
    const char *muted = "";
    for (size_t i = 0; i < COUNT_OF(sockets); i++) {
        enum level level = level_of(mixer, sockets[i]);
        if (level == LEVEL_HEARD)
            return "";
        if (level == LEVEL_SILENT && !*muted && !text_equal(sockets[i], "IEC958"))
            muted = sockets[i];
    }
    return muted;
}

static void read_mixer(struct surveyed_sound *card, const char *address)
{
    snd_mixer_t *mixer = NULL;
    if (snd_mixer_open(&mixer, 0) < 0)
        return;
    if (snd_mixer_attach(mixer, address) == 0 && snd_mixer_selem_register(mixer, NULL, NULL) == 0 &&
        snd_mixer_load(mixer) == 0)
        TEXT_COPY(card->muted, muted_control(mixer));
    snd_mixer_close(mixer);
}

static void read_card(struct surveyed_sound *card)
{
    char address[16];
    TEXT_FORMAT(address, "hw:%d", card->index);
    snd_ctl_t *control = NULL;
    if (snd_ctl_open(&control, address, 0) < 0)
        return;
    snd_ctl_card_info_t *info = memory_zeroed(1, snd_ctl_card_info_sizeof());
    if (snd_ctl_card_info(control, info) == 0)
        TEXT_COPY(card->name, snd_ctl_card_info_get_name(info));
    free(info);
    snd_ctl_close(control);
    read_mixer(card, address);
}

/* The card in "plughw:CARD=Headphones,DEV=0" or "hw:1,0"; negative if the name has none. */
static int card_named(const char *device)
{
    const char *card = strchr(device, ':');
    if (!card)
        return -1;
    card += text_starts_with(card, ":CARD=") ? strlen(":CARD=") : 1;
    char id[32];
    TEXT_FORMAT(id, "%.*s", (int)strcspn(card, ","), card);
    return snd_card_get_index(id);
}

struct surveyed_sound *survey_sound_cards(const struct sound_settings *settings, size_t *count)
{
    struct surveyed_sound *cards = NULL;
    bool takes_first = !settings->device[0] || text_equal(settings->device, "default");
    int chosen = card_named(settings->device);
    struct sound_outputs outputs;
    outputs_list(&outputs);
    *count = 0;
    for (int index = -1; snd_card_next(&index) == 0 && index >= 0;) {
        cards = memory_resize(cards, *count + 1, sizeof(*cards));
        struct surveyed_sound *card = &cards[(*count)++];
        *card = (struct surveyed_sound){.index = index};
        read_card(card);
        for (size_t i = 0; i < outputs.count; i++)
            card->plays = card->plays || outputs.all[i].card == index;
        if (takes_first && chosen < 0 && card->plays)
            chosen = index;
        card->is_chosen = index == chosen;
    }
    return cards;
}

void survey_sound_outputs(struct sound_outputs *outputs)
{
    outputs_list(outputs);
}

struct health_report survey_sound_device(const struct sound_settings *settings)
{
    struct health_report report = {0};
    snd_pcm_t *pcm = pcm_open(settings->device, &report);
    if (pcm)
        snd_pcm_close(pcm);
    return report;
}
