#pragma once

/*
 * Even a read-only SQLite connection opens the -wal file as if to create it and, as root, sets its
 * owner. Those count as writes, and so does noting the time of a read: each waits for a stalled
 * disk. Between these two calls, this thread's connections do none of them.
 */
void hands_off_begin(void);
void hands_off_end(void);
/* Opens a file in that way, at any time. */
int hands_off_open(const char *path);
