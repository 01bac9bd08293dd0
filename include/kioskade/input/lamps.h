#pragma once

#include <kioskade/base/mailbox.h>
#include <kioskade/config/settings.h>

/* The lamps in the buttons. They are a mailbox, as one behind USB or I2C is slow to answer.
 * Closing it puts them out. */
struct mailbox *lamps_open(void);

/* `lit` has a bit for each lamp. */
void lamps_show(struct mailbox *lamps, const struct settings *settings, uint32_t lit);

/* A device has come or gone. */
void lamps_look_again(struct mailbox *lamps);
