#include "amender.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <assert.h>
#include <string.h>

void amender_request(struct amender *amender, const struct amendment *amendment, void *context,
                     enum receipt *receipt)
{
    if (receipt)
        *receipt = RECEIPT_PENDING;
    for (size_t i = 0; i < amender->count; i++)
        if (amender->queue[i].amendment == amendment)
            return;
    assert(amender->count < COUNT_OF(amender->queue));
    amender->queue[amender->count++] = (struct request){amendment, context, receipt};
}

bool amender_holds_games(const struct amender *amender)
{
    for (size_t i = 0; i < amender->count; i++)
        if (amender->queue[i].amendment->concerns_games)
            return true;
    return false;
}

/* True if the games must open anew. */
static bool finish_first(struct amender *amender)
{
    struct request first = amender->queue[0];
    bool is_saved = amender->receipt == RECEIPT_SAVED;
    if (first.receipt)
        *first.receipt = amender->receipt;
    if (is_saved && first.amendment->news)
        log_info("%s", first.amendment->news);
    amender->receipt = RECEIPT_NONE;
    memmove(amender->queue, amender->queue + 1, --amender->count * sizeof(*amender->queue));
    return is_saved && first.amendment->concerns_games;
}

bool amender_advance(struct amender *amender, struct store *store, int64_t time)
{
    bool must_reopen = false;
    /* The games are opened anew before another is prepared, and while nothing is pending. */
    while (amender->count > 0 && store_is_idle(store) && !must_reopen) {
        if (amender->receipt != RECEIPT_NONE) {
            must_reopen = finish_first(amender);
            continue;
        }
        struct change change = {0};
        amender->queue[0].amendment->prepare(amender->queue[0].context, store_ledger(store),
                                             &change);
        if (change.play)
            change.play->time = time;
        store_submit(store, &change, &amender->receipt);
    }
    return must_reopen;
}
