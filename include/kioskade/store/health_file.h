#pragma once

#include <kioskade/base/health.h>
#include <kioskade/base/mailbox.h>

#include <sys/types.h>

/*
 * How a running cabinet's health reaches `kioskade status`. It is kept in DIR/health.json. That
 * stands still while the disk does, so the daemon also answers on a local socket, which is named
 * after the folder but is on no disk.
 */

/* Best effort, and it blocks. */
void health_write(const struct health *health, const char *dir);

/* A thread that does the writing. The folder's name must outlast it. */
struct mailbox *health_writer_open(void);
void health_writer_post(struct mailbox *writer, const struct health *health, const char *dir);

/* A descriptor that is readable when somebody asks, or -1. Answering never blocks. */
int health_listen(const char *dir);
void health_answer(int listener, const struct health *health);

/* The daemon's answer if it gives one, else the file's. */
bool health_read(struct health *health, const char *dir);
/* The same with no file to fall back on, and with the daemon's process. */
bool health_ask(struct health *health, const char *dir, pid_t *daemon);
