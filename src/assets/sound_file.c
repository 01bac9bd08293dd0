#include "asset.h"

#include <math.h>
#include <sndfile.h>
#include <unistd.h>

enum { HIGHEST_KEPT_RATE = 48000, HIGHEST_RATE = 384000, BLOCK_FRAMES = 1024 };

#define DAMAGED "the file is damaged or cut short; copy it again, or save it again"

static bool is_usable(const SF_INFO *info, int32_t most_seconds, struct complaint *why)
{
    if (info->frames == SF_COUNT_MAX || info->samplerate > HIGHEST_RATE)
        return complain(why, DAMAGED);
    if (info->frames <= 0)
        return complain(why, "there is no sound in it; for silence, write none");
    double seconds = (double)info->frames / info->samplerate;
    return seconds <= most_seconds ||
           complain(why, "it lasts %.0f seconds, and the limit is %d; shorten it", ceil(seconds),
                    (int)most_seconds);
}

static SNDFILE *open_sound(int fd, int32_t most_seconds, SF_INFO *info, struct complaint *why)
{
    /* libsndfile keeps the state of an opening in globals, and closes what it fails to open. */
    static GMutex opening;
    g_mutex_lock(&opening);
    SNDFILE *file = sf_open_fd(dup(fd), SFM_READ, info, true);
    if (!file && sf_error(NULL) == SF_ERR_UNRECOGNISED_FORMAT)
        complain(why, "it is not a WAV, Ogg or FLAC file; export the sound as one of those");
    else if (!file)
        complain(why, DAMAGED);
    g_mutex_unlock(&opening);
    if (!file || is_usable(info, most_seconds, why))
        return file;
    sf_close(file);
    return NULL;
}

bool sound_file_check(int fd, int32_t most_seconds, double *seconds, struct complaint *why)
{
    SF_INFO info = {0};
    SNDFILE *file = open_sound(fd, most_seconds, &info, why);
    if (!file)
        return false;
    *seconds = (double)info.frames / info.samplerate;
    sf_close(file);
    return true;
}

/* Each of the clip's frames is the mean of so many samples. Returns how many it has filled. */
static int32_t mix_down(SNDFILE *file, int samples, struct clip *clip)
{
    float *block = g_new(float, (size_t)BLOCK_FRAMES *(size_t)samples);
    int32_t filled = 0;
    for (sf_count_t got = 1; got > 0 && filled < clip->frames;) {
        got = sf_read_float(file, block, (sf_count_t)BLOCK_FRAMES * samples) / samples;
        for (sf_count_t frame = 0; frame < got && filled < clip->frames; frame++) {
            float sum = 0;
            for (int i = 0; i < samples; i++)
                sum += block[frame * samples + i];
            float mean = isnan(sum) ? 0 : fmaxf(-1, fminf(sum / (float)samples, 1));
            clip->samples[filled++] = (int16_t)lrintf(mean * INT16_MAX);
        }
    }
    g_free(block);
    return filled;
}

struct clip *sound_file_decode(int fd, int32_t most_seconds, struct complaint *why)
{
    SF_INFO info = {0};
    SNDFILE *file = open_sound(fd, most_seconds, &info, why);
    if (!file)
        return NULL;
    int thinning = (info.samplerate + HIGHEST_KEPT_RATE - 1) / HIGHEST_KEPT_RATE;
    struct clip *clip = clip_create(info.samplerate / thinning, (int32_t)(info.frames / thinning));
    int32_t promised = clip->frames;
    clip->frames = mix_down(file, info.channels * thinning, clip);
    sf_close(file);
    /* Some formats know their length only roughly. */
    if (clip->frames > 0 && clip->frames >= promised - promised / 50)
        return clip;
    clip_release(clip);
    complain(why, DAMAGED);
    return NULL;
}
