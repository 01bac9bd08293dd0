#pragma once

/* Why a write in the folder failed, in a player's words. The cause is an errno, or 0 if unknown. */
const char *disk_fault(const char *dir, int cause);

/* The same if the disk shows it, being read-only or without a free block; otherwise NULL. */
const char *disk_visible_fault(const char *dir);

/* What the folder is on, if that forgets what is written to it; otherwise NULL. */
const char *disk_volatility(const char *dir);
