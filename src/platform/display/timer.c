#include <kioskade/base/log.h>
#include <kioskade/display/timer.h>

#include <stdlib.h>
#include <string.h>

/* Zero would mean a quarter of a second. */
enum { ACCURACY_US = 1 };

sd_event_source *timer_new(sd_event *loop, sd_event_time_handler_t handler, void *context)
{
    sd_event_source *timer = NULL;
    int result =
        sd_event_add_time(loop, &timer, CLOCK_MONOTONIC, UINT64_MAX, ACCURACY_US, handler, context);
    if (result < 0) {
        log_error("cannot make a timer: %s", strerror(-result));
        abort();
    }
    return timer;
}

void timer_set(sd_event_source *timer, millis when)
{
    if (when != NEVER)
        sd_event_source_set_time(timer, when > 0 ? (uint64_t)when * 1000 : 0);
    sd_event_source_set_enabled(timer, when == NEVER ? SD_EVENT_OFF : SD_EVENT_ONESHOT);
}
