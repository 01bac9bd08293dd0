#pragma once

#include <kioskade/base/mailbox.h>
#include <kioskade/base/sound.h>
#include <kioskade/config/settings.h>

/* Effects and music through ALSA, on a thread of their own, so none of these waits for the card. */
struct speaker;

struct speaker *speaker_open(void);
void speaker_close(struct speaker *speaker);
/* Where its health is reported. */
struct mailbox *speaker_mailbox(const struct speaker *speaker);
/* As of the latest report. */
struct sound_outputs speaker_outputs(struct speaker *speaker);

/* Nothing is heard before the first call. */
void speaker_configure(struct speaker *speaker, const struct sound_settings *settings);
/* An effect that cannot be played now is dropped. The music plays until other cues change it. */
void speaker_play(struct speaker *speaker, struct cues cues);
/* A card has come or gone. This keeps the report fresh; sound returns without it. */
void speaker_look_again(struct speaker *speaker);
