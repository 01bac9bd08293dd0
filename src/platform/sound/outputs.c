#include "outputs.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <alsa/asoundlib.h>
#include <inttypes.h>

/* Only a card's own configuration knows how to feed HDMI: a Pi's takes IEC958 frames, which plughw
 * cannot make, and a PC's starts muted. sysdefault reaches device 0 alone. */
void outputs_name(const struct pcm_facts *pcm, int32_t *hdmi_count, char *name, size_t size)
{
    if (text_equal(pcm->driver, "HDA-Intel") && text_starts_with(pcm->pcm_id, "HDMI"))
        text_format(name, size, "hdmi:CARD=%s,DEV=%" PRId32, pcm->card_id, (*hdmi_count)++);
    else if (pcm->device == 0)
        text_format(name, size, "sysdefault:CARD=%s", pcm->card_id);
    else
        text_format(name, size, "plughw:CARD=%s,DEV=%" PRId32, pcm->card_id, pcm->device);
}

static bool jack_is_empty(snd_ctl_t *control, int device)
{
    char jack[44];
    TEXT_FORMAT(jack, "HDMI/DP,pcm=%d Jack", device);
    snd_ctl_elem_value_t *value = memory_zeroed(1, snd_ctl_elem_value_sizeof());
    snd_ctl_elem_value_set_interface(value, SND_CTL_ELEM_IFACE_CARD);
    snd_ctl_elem_value_set_name(value, jack);
    bool is_empty =
        snd_ctl_elem_read(control, value) == 0 && !snd_ctl_elem_value_get_boolean(value, 0);
    free(value);
    return is_empty;
}

static void add_devices(struct sound_outputs *outputs, snd_ctl_t *control,
                        const snd_ctl_card_info_t *card)
{
    snd_pcm_info_t *info = memory_zeroed(1, snd_pcm_info_sizeof());
    int32_t hdmi_count = 0;
    for (int device = -1; outputs->count < SOUND_OUTPUTS_LIMIT &&
                          snd_ctl_pcm_next_device(control, &device) == 0 && device >= 0;) {
        snd_pcm_info_set_device(info, (unsigned)device);
        snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
        if (snd_ctl_pcm_info(control, info) != 0)
            continue;
        struct sound_output *output = &outputs->all[outputs->count++];
        *output = (struct sound_output){.card = snd_ctl_card_info_get_card(card),
                                        .is_unplugged = jack_is_empty(control, device)};
        struct pcm_facts facts = {snd_ctl_card_info_get_id(card),
                                  snd_ctl_card_info_get_driver(card), snd_pcm_info_get_id(info),
                                  device};
        outputs_name(&facts, &hdmi_count, output->device, sizeof(output->device));
        TEXT_FORMAT(output->title, "%s: %s", snd_ctl_card_info_get_name(card), facts.pcm_id);
        text_make_printable(output->title);
    }
    free(info);
}

void outputs_list(struct sound_outputs *outputs)
{
    outputs->count = 0;
    snd_ctl_card_info_t *info = memory_zeroed(1, snd_ctl_card_info_sizeof());
    for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
        char address[16];
        TEXT_FORMAT(address, "hw:%d", card);
        snd_ctl_t *control = NULL;
        if (snd_ctl_open(&control, address, 0) < 0)
            continue;
        if (snd_ctl_card_info(control, info) == 0)
            add_devices(outputs, control, info);
        snd_ctl_close(control);
    }
    free(info);
}
