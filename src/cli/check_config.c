#include "command.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/log.h>
#include <kioskade/config/overrides.h>
#include <kioskade/games/lineup.h>
#include <kioskade/store/store.h>

/* On standard error, so that standard output stays a list of settings. */
static void print_sources(const struct settings *file, const struct settings *settings)
{
    bool any = false;
    for (size_t i = 0; i < file->schema->count; i++) {
        if (setting_source(file, settings, i) != SOURCE_MENU)
            continue;
        const struct setting *setting = &file->schema->keys[i];
        char value[SETTING_VALUE_SIZE];
        settings_get(file, setting, value);
        log_info("%s.%s comes from the service menu; %s has %s", setting->section, setting->key,
                 file->origin.stamps[i] ? file->origin.file : "the default", value);
        any = true;
    }
    if (any)
        log_info("every other setting comes from %s%sthe defaults",
                 settings_file(file) ? file->origin.file : "",
                 settings_file(file) ? ", or else from " : "");
}

static void check_effective(const struct call *call, const struct settings *file,
                            struct problems *problems)
{
    struct ledger ledger = {0};
    struct problems unread = {0};
    if (!store_read(call_state_dir(call), &ledger, &unread))
        problems_warning(problems, NULL, 0, "changes made in the service menu are left out: %s",
                         problems_first_error(&unread));
    struct settings settings;
    call_apply_menu(call, file, &ledger, &settings);
    ledger_clear(&ledger);
    if (lineup_check(&settings, problems) && problems->errors == 0)
        settings_print(&settings, stdout);
    fflush(stdout);
    print_sources(file, &settings);
}

int command_check_config(const struct call *call)
{
    struct problems problems = {0};
    struct settings settings;

    if (!call_judge_settings(call, call->operand ? call->operand : call->config, &settings,
                             &problems))
        check_effective(call, &settings, &problems);
    if (calendar_doubt())
        problems_warning(&problems, NULL, 0, "%s", calendar_doubt());
    return call_finish(&problems);
}
