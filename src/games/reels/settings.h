#pragma once

#include <kioskade/config/settings_schema.h>

enum cheat_mode { CHEAT_AUTO, CHEAT_ON, CHEAT_OFF };

struct reels_settings {
    char machine[SETTING_TEXT_SIZE]; /* a name, or a path from the settings file's folder */
    enum cheat_mode cheat;
};

extern const struct section reels_section;
