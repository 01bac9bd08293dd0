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
#include <string.h>

/* Silence is played for a while after a sound, since amplifiers pop and doze as a stream stops. */
enum { LINGER_BLOCKS = 3 * SAMPLE_RATE / MIXER_FRAMES, RETRY_MS = 1000 };

enum { LOOK_AGAIN = 1, CUES_KEPT = 2 * CUES_AT_ONCE };

/* What passes between the threads besides the settings. It holds its clips. */
struct hatch {
    pthread_mutex_t lock;
    struct sound_outputs outputs; /* as the thread last found them */
    size_t count;
    struct cue cues[CUES_KEPT]; /* the latest */
    struct clip *music;
};

struct order {
    struct sound_settings settings;
    struct hatch *hatch;
};

struct speaker {
    struct mailbox *mailbox;
    struct hatch hatch;
};

struct player {
    struct mailbox *mailbox;
    snd_pcm_t *pcm;
    char device[SETTING_TEXT_SIZE];
    struct health_report report;
    struct mixer mixer;
    int32_t blocks_left;
    millis retry_at;
};

static void player_let_go(struct player *player)
{
    if (player->pcm)
        snd_pcm_close(player->pcm);
    player->pcm = NULL;
    mixer_clear(&player->mixer);
    player->blocks_left = 0;
}

static void player_connect(struct player *player)
{
    player->pcm = pcm_open(player->device, &player->report);
    player->retry_at = player->pcm ? 0 : clock_now() + RETRY_MS;
    mailbox_report(player->mailbox, &player->report);
}

static void list_outputs(struct hatch *hatch)
{
    struct sound_outputs outputs = {0};
    outputs_list(&outputs);
    pthread_mutex_lock(&hatch->lock);
    hatch->outputs = outputs;
    pthread_mutex_unlock(&hatch->lock);
}

/* Empties the hatch into the mixer, as far as it can be heard. */
static void player_take(struct player *player, const struct order *order)
{
    struct hatch *hatch = order->hatch;
    bool is_heard = order->settings.volume > 0;
    pthread_mutex_lock(&hatch->lock);
    for (size_t i = 0; i < hatch->count; i++) {
        if (is_heard)
            mixer_start(&player->mixer, hatch->cues[i]);
        clip_release(hatch->cues[i].clip);
    }
    hatch->count = 0;
    mixer_set_music(&player->mixer,
                    is_heard && order->settings.music_volume > 0 ? hatch->music : NULL);
    pthread_mutex_unlock(&hatch->lock);
}

static void player_obey(struct player *player, const struct order *order, uint32_t flags)
{
    if (!text_equal(player->device, order->settings.device)) {
        player_let_go(player);
        TEXT_COPY(player->device, order->settings.device);
    }
    if (flags & LOOK_AGAIN)
        list_outputs(order->hatch);
    player_take(player, order);
    bool has_sounds = mixer_is_playing(&player->mixer);
    /* The first look also has ALSA read its configuration before anyone is waiting. */
    if (!player->pcm && ((flags & LOOK_AGAIN) || (has_sounds && clock_now() >= player->retry_at)))
        player_connect(player);
    else if (flags & LOOK_AGAIN)
        mailbox_report(player->mailbox, &player->report);
    if (has_sounds && player->pcm)
        player->blocks_left = LINGER_BLOCKS;
}

static void player_play_block(struct player *player, const struct sound_settings *settings)
{
    int16_t block[MIXER_FRAMES];
    mixer_fill(&player->mixer, settings, block);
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
        if (order.hatch)
            player_obey(&player, &order, flags);
        if (player.blocks_left > 0)
            player_play_block(&player, &order.settings);
        if (player.blocks_left == 0)
            player_let_go(&player);
    }
    player_let_go(&player);
    snd_config_update_free_global();
}

struct speaker *speaker_open(void)
{
    struct speaker *speaker = memory_zeroed(1, sizeof(*speaker));
    pthread_mutex_init(&speaker->hatch.lock, NULL);
    speaker->mailbox = mailbox_open("sound", sizeof(struct order), serve);
    return speaker;
}

void speaker_close(struct speaker *speaker)
{
    mailbox_close(speaker->mailbox);
    for (size_t i = 0; i < speaker->hatch.count; i++)
        clip_release(speaker->hatch.cues[i].clip);
    clip_release(speaker->hatch.music);
    pthread_mutex_destroy(&speaker->hatch.lock);
    free(speaker);
}

struct mailbox *speaker_mailbox(const struct speaker *speaker)
{
    return speaker->mailbox;
}

struct sound_outputs speaker_outputs(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->hatch.lock);
    struct sound_outputs outputs = speaker->hatch.outputs;
    pthread_mutex_unlock(&speaker->hatch.lock);
    return outputs;
}

void speaker_configure(struct speaker *speaker, const struct sound_settings *settings)
{
    mailbox_post(speaker->mailbox, &(struct order){*settings, &speaker->hatch}, LOOK_AGAIN);
}

void speaker_play(struct speaker *speaker, struct cues cues)
{
    struct hatch *hatch = &speaker->hatch;
    /* Only this thread changes the music, so it may look without the lock. */
    if (cues.count == 0 && cues.music == hatch->music)
        return;
    pthread_mutex_lock(&hatch->lock);
    for (size_t i = 0; i < cues.count; i++) {
        if (hatch->count == CUES_KEPT) {
            clip_release(hatch->cues[0].clip);
            memmove(hatch->cues, hatch->cues + 1, --hatch->count * sizeof(*hatch->cues));
        }
        hatch->cues[hatch->count++] = (struct cue){cues.due[i].sound, clip_share(cues.due[i].clip)};
    }
    struct clip *last = hatch->music;
    hatch->music = clip_share(cues.music);
    clip_release(last);
    pthread_mutex_unlock(&hatch->lock);
    mailbox_post(speaker->mailbox, NULL, 0);
}

void speaker_look_again(struct speaker *speaker)
{
    mailbox_post(speaker->mailbox, NULL, LOOK_AGAIN);
}
