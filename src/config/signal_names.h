#pragma once

#include <kioskade/config/settings_schema.h>

enum { SIGNAL_NAME_SIZE = 40 };

/* What the signal's button says on it in that family; false if that is not known. */
bool signal_marking(struct signal signal, enum button_family family, char label[LABEL_SIZE]);
