#pragma once

#include <kioskade/settings.h>
#include <kioskade/values.h>

enum { SIGNAL_NAME_SIZE = 40 };

/* "KEY_SPACE", "space", "57", "0x39" or "ABS_X-". A complaint beside success is a warning. */
bool signal_parse(const char *text, struct signal *signal, struct complaint *why);

/* What the signal's button says on it in that family; false if that is not known. */
bool signal_marking(struct signal signal, enum button_family family, char label[LABEL_SIZE]);
