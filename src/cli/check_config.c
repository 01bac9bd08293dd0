#include "command.h"

#include <kioskade/odds.h>

#include <string.h>

int command_check_config(const struct call *call)
{
    struct problems problems = {0};
    struct settings settings;
    struct odds_sheet sheet;
    if (call_load_settings(call->operand ? call->operand : call->config, &settings, &problems) &&
        (!strstr(settings.cabinet.games, "reels") ||
         reels_odds(&settings, NULL, &sheet, &problems)))
        settings_print(&settings, stdout);
    return call_finish(&problems);
}
