#pragma once

#include <kioskade/base/health.h>
#include <kioskade/base/sound.h>
#include <kioskade/config/settings.h>

/* What sound cards there are, found without disturbing a running daemon. Free the list. */

struct surveyed_sound {
    int index;
    char name[80];
    char muted[32]; /* the mixer control that silences it; else empty */
    bool plays;     /* it is not just a microphone */
    bool is_chosen; /* the settings name it, or it is the first that plays */
};

/* Only the cards that this account may open. */
struct surveyed_sound *survey_sound_cards(const struct sound_settings *settings, size_t *count);

void survey_sound_outputs(struct sound_outputs *outputs);

/* This one does take the device for a moment, so a running daemon is asked instead. */
struct health_report survey_sound_device(const struct sound_settings *settings);
