#include <kioskade/base/health.h>
#include <kioskade/base/language.h>

static const struct {
    const char *name, *title;
} parts[HEALTH_PART_COUNT] = {
    [HEALTH_DISPLAY] = {"display", TR_LATER("Display")},
    [HEALTH_INPUT] = {"input", TR_LATER("Input")},
    [HEALTH_SWITCHES] = {"switches", TR_LATER("Switches")},
    [HEALTH_STATE] = {"state", TR_LATER("State")},
    [HEALTH_CONFIG] = {"config", TR_LATER("Config")},
    [HEALTH_SOUND] = {"sound", TR_LATER("Sound")},
    [HEALTH_LAMPS] = {"lamps", TR_LATER("Lamps")},
    [HEALTH_FILES] = {"files", TR_LATER("Files")},
    [HEALTH_CLOCK] = {"clock", TR_LATER("Clock")},
};

const char *health_part_name(enum health_part part)
{
    return parts[part].name;
}

const char *health_part_title(enum health_part part)
{
    return tr(parts[part].title);
}
