#pragma once

#include "contacts.h"
#include "device.h"

/* Tells the application how the devices are doing. */
void summary_report(const struct input_listener *listener, const struct device *devices,
                    const struct contact *stuck);

/* Of the buttons that are plugged in. */
enum button_family summary_likeliest_family(const struct device *devices);
/* Many touch panels are absolute mice, so those count. */
bool summary_has_touch(const struct device *devices);
