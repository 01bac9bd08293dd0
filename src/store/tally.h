#pragma once

#include <stdint.h>

/*
 * To SQLite, a damaged -wal file is an unfinished write, and the commits in it never happened. The
 * tally counts confirmed commits in a file of its own. It is written after each commit's sync and
 * is never synced itself, so it may lag but never leads: a state that is behind it has lost plays.
 */

/* -1 if there can be no tally, which the next call tolerates. */
int tally_open(const char *dir);
void tally_write(int fd, int64_t commits);

/* 0 if it is absent or torn. */
int64_t tally_read(const char *dir);
