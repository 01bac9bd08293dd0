#include "settings.h"

#include <kioskade/config/setting_types.h>

#define FIELD(kind, member) SETTING_FIELD(struct reels_settings, kind, member)

static const struct setting keys[] = {
    {"machine", "orbit",
     "orbit, wildwood, fruit, classic, one of yours in machines/, or a path from this file's "
     "folder.",
     FIELD(text, machine)},
    {"cheat", "auto",
     "Offers Cheat on one-line machines: on, off, or auto for on in free play only.",
     FIELD(switch, cheat), .keywords = switch_words},
    {0},
};

const struct section reels_section = {"reels", .keys = keys, .size = sizeof(struct reels_settings)};
