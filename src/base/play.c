#include <kioskade/base/memory.h>
#include <kioskade/base/play.h>

#include <stdlib.h>
#include <string.h>

struct play *play_copy(const struct play *play)
{
    struct play copy = *play;
    const char **const texts[] = {&copy.game,   &copy.kind, &copy.outcome, &copy.answer,
                                  &copy.player, &copy.wins, &copy.detail};
    size_t size = sizeof(copy);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = *texts[i] ? *texts[i] : "";
        size += strlen(*texts[i]) + 1;
    }
    struct play *block = memory_zeroed(1, size);
    char *next = (char *)(block + 1);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        size_t length = strlen(*texts[i]) + 1;
        *texts[i] = memcpy(next, *texts[i], length);
        next += length;
    }
    *block = copy;
    return block;
}

struct play *history_add(struct history *history, const struct play *play)
{
    enum { BATCH = 128 };
    if (history->count % BATCH == 0)
        history->plays =
            memory_resize(history->plays, history->count + BATCH, sizeof(struct play *));
    return history->plays[history->count++] = play_copy(play);
}

void history_drop_oldest(struct history *history)
{
    free(history->plays[0]);
    memmove(history->plays, history->plays + 1, --history->count * sizeof(struct play *));
}

void history_clear(struct history *history)
{
    for (size_t i = 0; i < history->count; i++)
        free(history->plays[i]);
    free(history->plays);
    *history = (struct history){0};
}
