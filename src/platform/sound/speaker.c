/*
 * The thread sleeps, with the device closed, until there is something to play. Every sound is a
 * fresh chance for a card that was missing or busy, so nothing needs polling.
 */
#include <kioskade/sound/speaker.h>

#include "pcm.h"

#include <kioskade/base/clock.h>
#include <kioskade/base/text.h>

/* Silence is played for a while after a sound, since amplifiers pop and doze as a stream stops. */
enum { LINGER_BLOCKS = 3 * SAMPLE_RATE / MIXER_FRAMES, RETRY_MS = 1000 };

/* The flags below this one are sounds. */
enum { LOOK_AGAIN = 1 << SOUND_COUNT };

struct player {
    struct mailbox *mailbox;
    snd_pcm_t *pcm;
    char device[SETTING_TEXT_SIZE];
    struct mixer mixer;
    int32_t blocks_left;
    millis retry_at;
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
    struct health_report report = {0};
    player->pcm = pcm_open(player->device, &report);
    player->retry_at = player->pcm ? 0 : clock_now() + RETRY_MS;
    mailbox_report(player->mailbox, &report);
}

static void player_obey(struct player *player, const struct sound_settings *settings,
                        uint32_t flags)
{
    if (!text_equal(player->device, settings->device)) {
        player_let_go(player);
        TEXT_COPY(player->device, settings->device);
    }
    uint32_t sounds = settings->volume > 0 ? flags & (LOOK_AGAIN - 1) : 0;
    /* The first look also has ALSA read its configuration before anyone is waiting. */
    if (!player->pcm && ((flags & LOOK_AGAIN) || (sounds && clock_now() >= player->retry_at)))
        player_connect(player);
    if (player->pcm)
        mixer_start(&player->mixer, sounds);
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
    struct sound_settings settings;
    uint32_t flags = 0;
    while (mailbox_take(mailbox, !player.pcm, &settings, &flags)) {
        player_obey(&player, &settings, flags);
        if (player.blocks_left > 0)
            player_play_block(&player, settings.volume);
        if (player.blocks_left == 0)
            player_let_go(&player);
    }
    player_let_go(&player);
    snd_config_update_free_global();
}

struct mailbox *speaker_open(void)
{
    return mailbox_open("sound", sizeof(struct sound_settings), serve);
}

void speaker_configure(struct mailbox *speaker, const struct sound_settings *settings)
{
    mailbox_post(speaker, settings, LOOK_AGAIN);
}

void speaker_play(struct mailbox *speaker, uint32_t sounds)
{
    if (sounds)
        mailbox_post(speaker, NULL, sounds);
}

void speaker_look_again(struct mailbox *speaker)
{
    mailbox_post(speaker, NULL, LOOK_AGAIN);
}
