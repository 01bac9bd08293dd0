/* Every setting, and where it comes from. */
#include "page.h"

#include <kioskade/overrides.h>

static void list_from(const struct service *service, bool menu, struct sheet *sheet)
{
    static const char *const names[] = {
        [SOURCE_DEFAULT] = "default", [SOURCE_FILE] = "INI file", [SOURCE_MENU] = "this menu"};
    for (size_t i = 0; i < setting_count(); i++) {
        enum setting_source source =
            setting_source(service->parts.desk->file, service->settings, i);
        if ((source == SOURCE_MENU) != menu)
            continue;
        const struct setting *setting = setting_at(i);
        char name[64], value[SETTING_VALUE_SIZE];
        TEXT_FORMAT(name, "%s.%s", setting->section, setting->key);
        settings_get(service->settings, setting, value);
        sheet_entry(sheet, name, "", names[source],
                    menu                    ? cabinet_theme.accent
                    : source == SOURCE_FILE ? GOOD_INK
                                            : cabinet_theme.faint_ink);
        sheet_note(sheet, value);
    }
}

static void list(const struct service *service, struct sheet *sheet)
{
    list_from(service, true, sheet);
    list_from(service, false, sheet);
}

const struct page sources_page = {.name = "settings", .title = "SETTINGS", .list = list};
