#include "command.h"

int command_check_config(const struct call *call)
{
    struct problems problems = {0};
    struct settings settings;
    if (call_load_settings(call->operand ? call->operand : call->config, &settings, &problems))
        settings_print(&settings, stdout);
    return call_finish(&problems);
}
