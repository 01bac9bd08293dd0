#pragma once

#include <systemd/sd-event.h>

/* Calls back whenever udev has news of any device in a subsystem, such as "drm". */
struct hotplug;

/* NULL if udev cannot be heard; hotplug_close allows that. */
struct hotplug *hotplug_open(sd_event *loop, const char *subsystem, void (*changed)(void *context),
                             void *context);
void hotplug_close(struct hotplug *hotplug);
