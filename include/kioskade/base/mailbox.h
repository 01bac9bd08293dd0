#pragma once

#include <kioskade/base/health.h>

#include <stddef.h>
#include <stdint.h>

/*
 * A thread for a device that may keep its caller waiting. The owner posts how things should be,
 * and only the latest order counts; flags add up until they are taken. The thread posts its health.
 */
struct mailbox;

/* The order starts zeroed. It aborts if there is no room for a thread. */
struct mailbox *mailbox_open(const char *name, size_t order_size, void (*serve)(struct mailbox *));

/* Waits for `serve` to return. */
void mailbox_close(struct mailbox *mailbox);

/* A NULL order leaves the last one standing. */
void mailbox_post(struct mailbox *mailbox, const void *order, uint32_t flags);
/* Waits until the thread has dealt with every post, and sleeps. */
void mailbox_settle(struct mailbox *mailbox);
/* Readable while there is a report to collect. */
int mailbox_fd(const struct mailbox *mailbox);

/* False if there has been none since the last call. */
bool mailbox_collect(struct mailbox *mailbox, struct health_report *report);

/* For the thread: the order and the flags, perhaps after sleeping until a post. False: return. */
bool mailbox_take(struct mailbox *mailbox, bool wait, void *order, uint32_t *flags);
void mailbox_report(struct mailbox *mailbox, const struct health_report *report);
