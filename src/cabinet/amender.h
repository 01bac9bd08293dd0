#pragma once

#include <kioskade/store/store.h>

/* A change that is worked out from exactly what is saved, such as a reset. */
struct amendment {
    void (*prepare)(void *context, const struct ledger *ledger, struct change *change);
    bool concerns_games; /* it alters their keys, so they must wait for it and then open anew */
    const char *news;    /* for the log, once it is saved; may be NULL */
};

/* Takes amendments in turn, each once nothing else is pending. Zeroed, it is idle. */
struct amender {
    struct request {
        const struct amendment *amendment;
        void *context;
        enum receipt *receipt;
    } queue[8];
    size_t count;
    enum receipt receipt; /* of the first, once it is submitted */
};

/* The receipt, if any, is as store_submit's. Asking again for one that is waiting adds nothing. */
void amender_request(struct amender *amender, const struct amendment *amendment, void *context,
                     enum receipt *receipt);
bool amender_holds_games(const struct amender *amender);
/* Goes as far as it can. If it returns true, open the games anew and call it again. */
bool amender_advance(struct amender *amender, struct store *store, int64_t time);
