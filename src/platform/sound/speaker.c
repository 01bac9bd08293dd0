/*
 * The thread sleeps, with the device closed, until there is something to play. Every sound is a
 * fresh chance for a card that was missing or busy, so nothing needs polling.
 */
#include <kioskade/sound/speaker.h>

#include "outputs.h"
#include "pcm.h"

#include <kioskade/base/clock.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <pthread.h>
#include <stdlib.h>

/* Silence is played for a while after a sound, since amplifiers pop and doze as a stream stops. */
enum { LINGER_BLOCKS = 3 * SAMPLE_RATE / MIXER_FRAMES, RETRY_MS = 1000 };

enum { LOOK_AGAIN = 1, CUES_KEPT = 2 * CUES_AT_ONCE };

/* What the thread found when it last looked. */
struct listing {
    pthread_mutex_t lock;
    struct sound_outputs outputs;
};

/* Only the latest order counts, so each carries the latest cues, and how many there have been. */
struct order {
    struct sound_settings settings;
    const struct sound *cues[CUES_KEPT]; /* a ring */
    uint64_t cue_count;
    struct listing *listing;
};

struct speaker {
    struct mailbox *mailbox;
    struct order order;
    struct listing listing;
};

struct player {
    struct mailbox *mailbox;
    snd_pcm_t *pcm;
    char device[SETTING_TEXT_SIZE];
    struct health_report report;
    struct mixer mixer;
    int32_t blocks_left;
    millis retry_at;
    uint64_t cues_taken;
};

static void player_let_go(struct player *player)
{
    if (player->pcm)
        snd_pcm_close(player->pcm);
    player->pcm = NULL;
    player->mixer = (struct mixer){0};
    player->blocks_left = 0;
}

static void player_connect(struct player *player)
{
    player->pcm = pcm_open(player->device, &player->report);
    player->retry_at = player->pcm ? 0 : clock_now() + RETRY_MS;
    mailbox_report(player->mailbox, &player->report);
}

static void list_outputs(struct listing *listing)
{
    struct sound_outputs outputs = {0};
    outputs_list(&outputs);
    pthread_mutex_lock(&listing->lock);
    listing->outputs = outputs;
    pthread_mutex_unlock(&listing->lock);
}

static void player_obey(struct player *player, const struct order *order, uint32_t flags)
{
    const struct sound_settings *settings = &order->settings;
    if (!text_equal(player->device, settings->device)) {
        player_let_go(player);
        TEXT_COPY(player->device, settings->device);
    }
    if (order->listing && (flags & LOOK_AGAIN))
        list_outputs(order->listing);
    bool has_sounds = settings->volume > 0 && player->cues_taken < order->cue_count;
    /* The first look also has ALSA read its configuration before anyone is waiting. */
    if (!player->pcm && ((flags & LOOK_AGAIN) || (has_sounds && clock_now() >= player->retry_at)))
        player_connect(player);
    else if (flags & LOOK_AGAIN)
        mailbox_report(player->mailbox, &player->report);
    for (; player->cues_taken < order->cue_count; player->cues_taken++)
        if (has_sounds && player->pcm && order->cue_count - player->cues_taken <= CUES_KEPT)
            mixer_start(&player->mixer, order->cues[player->cues_taken % CUES_KEPT]);
    if (mixer_is_playing(&player->mixer))
        player->blocks_left = LINGER_BLOCKS;
}

static void player_play_block(struct player *player, int32_t volume)
{
    int16_t block[MIXER_FRAMES];
    mixer_fill(&player->mixer, volume, block);
    player->blocks_left--;
    if (pcm_write(player->pcm, block))
        return;
    /* To learn what has become of it. */
    player_let_go(player);
    player_connect(player);
}

static void serve(struct mailbox *mailbox)
{
    struct player player = {.mailbox = mailbox};
    struct order order;
    uint32_t flags = 0;
    while (mailbox_take(mailbox, !player.pcm, &order, &flags)) {
        player_obey(&player, &order, flags);
        if (player.blocks_left > 0)
            player_play_block(&player, order.settings.volume);
        if (player.blocks_left == 0)
            player_let_go(&player);
    }
    player_let_go(&player);
    snd_config_update_free_global();
}

struct speaker *speaker_open(void)
{
    struct speaker *speaker = memory_zeroed(1, sizeof(*speaker));
    pthread_mutex_init(&speaker->listing.lock, NULL);
    speaker->order.listing = &speaker->listing;
    speaker->mailbox = mailbox_open("sound", sizeof(struct order), serve);
    return speaker;
}

void speaker_close(struct speaker *speaker)
{
    mailbox_close(speaker->mailbox);
    pthread_mutex_destroy(&speaker->listing.lock);
    free(speaker);
}

struct mailbox *speaker_mailbox(const struct speaker *speaker)
{
    return speaker->mailbox;
}

struct sound_outputs speaker_outputs(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->listing.lock);
    struct sound_outputs outputs = speaker->listing.outputs;
    pthread_mutex_unlock(&speaker->listing.lock);
    return outputs;
}

void speaker_configure(struct speaker *speaker, const struct sound_settings *settings)
{
    speaker->order.settings = *settings;
    mailbox_post(speaker->mailbox, &speaker->order, LOOK_AGAIN);
}

void speaker_play(struct speaker *speaker, struct cues cues)
{
    for (size_t i = 0; i < cues.count; i++)
        speaker->order.cues[speaker->order.cue_count++ % CUES_KEPT] = cues.sounds[i];
    if (cues.count > 0)
        mailbox_post(speaker->mailbox, &speaker->order, 0);
}

void speaker_look_again(struct speaker *speaker)
{
    mailbox_post(speaker->mailbox, NULL, LOOK_AGAIN);
}
