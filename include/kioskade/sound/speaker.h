#pragma once

#include <kioskade/base/mailbox.h>
#include <kioskade/config/settings.h>

/* Sound effects through ALSA. The speaker is a mailbox, so none of these waits for the card. */
struct mailbox *speaker_open(void);

/* Nothing is heard before the first call. */
void speaker_configure(struct mailbox *speaker, const struct sound_settings *settings);

/* A bit for each enum sound. What cannot be played now is dropped. */
void speaker_play(struct mailbox *speaker, uint32_t sounds);

/* A card has come or gone. This keeps the report fresh; sound returns without it. */
void speaker_look_again(struct mailbox *speaker);
