#include <kioskade/base/health.h>

const char *health_part_name(enum health_part part)
{
    static const char *const names[HEALTH_PART_COUNT] = {"display", "input", "switches", "state",
                                                         "config",  "sound", "lamps"};
    return names[part];
}
