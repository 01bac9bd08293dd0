#include "pcm.h"

#include "outputs.h"

#include <kioskade/base/text.h>

enum { CHANNELS = 2, LATENCY_US = 60000, STALL_MS = 1000, WRITE_ATTEMPTS = 50 };

/* ALSA would print several lines for every attempt on a missing card. */
static void say_nothing(const char *file, int line, const char *function, int error,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Returns a negative errno on failure. */
static int open_once(const char *name, snd_pcm_t **pcm)
{
    int result = snd_pcm_open(pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result < 0)
        return result;
    result = snd_pcm_set_params(*pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, CHANNELS,
                                SAMPLE_RATE, 1, LATENCY_US);
    if (result < 0)
        snd_pcm_close(*pcm);
    return result;
}

/* ALSA reads each card's configuration once, so a card that has come since has none. */
static int open_named(const char *name, snd_pcm_t **pcm)
{
    int result = open_once(name, pcm);
    if (result >= 0 || result == -EBUSY)
        return result;
    snd_config_update_free_global();
    return open_once(name, pcm);
}

/* The default is card 0, which may be a camera, or an HDMI socket with nothing in it. If all fail,
 * the name and the result are the default's. */
static int open_any(char *name, size_t size, snd_pcm_t **pcm)
{
    text_copy(name, size, "default");
    int result = open_named(name, pcm);
    /* A busy card is the right one: the sound must not wander off to another. */
    if (result >= 0 || result == -EBUSY)
        return result;
    struct sound_outputs outputs;
    outputs_list(&outputs);
    for (size_t i = 0; i < outputs.count; i++) {
        const char *other = outputs.all[i].device;
        int outcome = outputs.all[i].is_unplugged ? -ENODEV : open_once(other, pcm);
        if (outcome >= 0 || outcome == -EBUSY) {
            text_copy(name, size, other);
            return outcome;
        }
    }
    return result;
}

static bool has_a_card(void)
{
    int card = -1;
    return snd_card_next(&card) == 0 && card >= 0;
}

snd_pcm_t *pcm_open(const char *device, struct health_report *report)
{
    snd_lib_error_set_handler(say_nothing);
    snd_pcm_t *pcm = NULL;
    char found[64] = "";
    int result = *device ? open_named(device, &pcm) : open_any(found, sizeof(found), &pcm);
    const char *name = *device ? device : found;

    report->ok = result >= 0;
    if (result >= 0) {
        TEXT_FORMAT(report->text, "playing through %s", name);
    } else if (result == -EBUSY) {
        TEXT_FORMAT(report->text, "%s is busy; sound returns when the other program lets go", name);
    } else if (!*device && !has_a_card()) {
        *report = (struct health_report){true, "no sound card"};
    } else {
        TEXT_FORMAT(report->text,
                    "cannot play through %s (%s); choose an output under Sound in the service "
                    "menu, or set device in [sound] to one that kioskade doctor lists",
                    name, snd_strerror(result));
    }
    return result >= 0 ? pcm : NULL;
}

bool pcm_write(snd_pcm_t *pcm, const int16_t block[MIXER_FRAMES])
{
    int16_t frames[MIXER_FRAMES][CHANNELS];
    for (size_t i = 0; i < MIXER_FRAMES; i++)
        frames[i][0] = frames[i][1] = block[i];

    snd_pcm_uframes_t done = 0;
    for (int attempt = 0; attempt < WRITE_ATTEMPTS && done < MIXER_FRAMES; attempt++) {
        snd_pcm_sframes_t result = snd_pcm_writei(pcm, frames[done], MIXER_FRAMES - done);
        if (result > 0) {
            done += (snd_pcm_uframes_t)result;
            continue;
        }
        if (result == 0 || result == -EAGAIN) {
            result = snd_pcm_wait(pcm, STALL_MS);
            if (result == 0)
                return false;
        }
        /* After an underrun or a suspend it only needs starting again. */
        if (result == -EPIPE || result == -ESTRPIPE)
            result = snd_pcm_prepare(pcm);
        if (result < 0)
            return false;
    }
    return done == MIXER_FRAMES;
}
