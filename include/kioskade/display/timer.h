#pragma once

#include <kioskade/base/clock.h>

#include <systemd/sd-event.h>

/* A one-shot timer on the event loop, not yet set. It aborts if memory has run out. */
sd_event_source *timer_new(sd_event *loop, sd_event_time_handler_t handler, void *context);

/* NEVER stops it. */
void timer_set(sd_event_source *timer, millis when);
