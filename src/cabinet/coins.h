#pragma once

#include <kioskade/config/settings.h>
#include <kioskade/store/store.h>

enum { COIN_SWITCHES = 8 };

/* Counts coins from a switch's timestamped edges, and keeps each until it is saved. Only the
 * kernel's times decide what is a coin, so a busy program counts the same. Zeroed, it is idle. */
struct coins {
    struct coin_switch {
        uint32_t device;
        struct signal signal;
        bool is_known, is_down, is_counted;
        millis began_at, ended_at;
    } switches[COIN_SWITCHES];
    int64_t unsaved, saving;
    enum receipt receipt;
    millis retry_at;
};

/* True if the edge completes a coin, which is then the caller's to add. */
bool coins_edge(struct coins *coins, const struct signal_event *event,
                const struct coin_settings *settings);
void coins_forget_device(struct coins *coins, uint32_t device);

/* When the switch that has been closed longest is, or will be, stuck; NEVER if all are open. */
millis coins_stuck_at(const struct coins *coins, const struct coin_settings *settings);

/* Those that are counted and not yet saved. */
int64_t coins_waiting(const struct coins *coins);
/* Turns counted coins into credits, one commit at a time. Returns when to call again. */
millis coins_save(struct coins *coins, struct store *store, const struct settings *settings,
                  millis now);
