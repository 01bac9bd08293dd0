#pragma once

#include <kioskade/base/sound.h>

/* A playback device, as its card describes it. */
struct pcm_facts {
    const char *card_id, *driver, *pcm_id;
    int32_t device;
};

/* Writes the ALSA name for it. `hdmi_count` counts the card's HDMI devices, which come in order. */
void outputs_name(const struct pcm_facts *pcm, int32_t *hdmi_count, char *name, size_t size);

/* Those of the cards that this account may open. It takes none of them. */
void outputs_list(struct sound_outputs *outputs);
