/* Every setting, and where it comes from. */
#include "page.h"

#include <kioskade/config/overrides.h>

static void list_setting(const struct service *service, const struct setting *setting,
                         enum setting_source source, struct sheet *sheet)
{
    static const char *const names[] = {[SOURCE_DEFAULT] = TR_LATER("default"),
                                        [SOURCE_FILE] = TR_LATER("INI file"),
                                        [SOURCE_MENU] = TR_LATER("this menu")};
    const color tints[] = {[SOURCE_DEFAULT] = cabinet_theme.faint_ink,
                           [SOURCE_FILE] = GOOD_INK,
                           [SOURCE_MENU] = cabinet_theme.accent};
    char name[64], value[SETTING_VALUE_SIZE], line[TEXT_SIZE];
    TEXT_FORMAT(name, "%s.%s", setting->section, setting->key);
    settings_get(service->settings, setting, value);
    TEXT_FORMAT(line, "%s = %s", name, value);
    bool fits = sheet_fits_entry(sheet, line);
    sheet_entry(sheet, fits ? line : name, "", tr(names[source]), tints[source]);
    if (!fits)
        sheet_note(sheet, value);
}

/* What the operator has changed comes first. */
static void list(const struct service *service, struct sheet *sheet)
{
    static const enum setting_source order[] = {SOURCE_MENU, SOURCE_FILE, SOURCE_DEFAULT};
    for (size_t turn = 0; turn < COUNT_OF(order); turn++)
        for (size_t i = 0; i < service->settings->schema->count; i++)
            if (setting_source(service->parts.desk->file, service->settings, i) == order[turn])
                list_setting(service, &service->settings->schema->keys[i], order[turn], sheet);
}

const struct page sources_page = {.name = "settings", .title = TR_LATER("SETTINGS"), .list = list};
