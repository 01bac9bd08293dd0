#include "notice.h"

#include <kioskade/base/text.h>

#include <systemd/sd-daemon.h>

void notice_update(struct notice *notice, const struct health *health)
{
    char status[sizeof(notice->status)] = "";
    if (health->parts[HEALTH_DISPLAY].ok)
        TEXT_FORMAT(status, "Playing on %s", health->parts[HEALTH_DISPLAY].text);
    for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++)
        if (!health->parts[part].ok && health->parts[part].text[0])
            TEXT_APPEND(status, "%s%s: %s", status[0] ? "; " : "", health_part_name(part),
                        health->parts[part].text);

    /* A line break in a device's name would begin a message of its own. */
    for (char *c = status; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = '?';
    if (text_equal(status, notice->status))
        return;
    TEXT_COPY(notice->status, status);
    sd_notifyf(0, "STATUS=%s", status);
}
