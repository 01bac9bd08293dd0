#include "page.h"

/* A part that has not reported, as in replay, is no cause for alarm. */
static bool is_warning(const struct health_report *report)
{
    return !report->ok && report->text[0];
}

const char *health_first_warning(const struct service *service, size_t *count)
{
    const char *first = NULL;
    *count = 0;
    for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++)
        if (is_warning(&service->parts.desk->health->parts[part]) && ++*count == 1)
            first = health_part_title(part);
    return first;
}

static void list_parts(const struct health *health, bool warnings, struct sheet *sheet)
{
    for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++) {
        const struct health_report *report = &health->parts[part];
        if (!report->text[0] || is_warning(report) != warnings)
            continue;
        sheet_entry(sheet, health_part_title(part), "",
                    warnings ? tr("WARNING") : tr(TR_SENSE("health", "OK")),
                    warnings ? BAD_INK : GOOD_INK);
        sheet_note(sheet, tr(report->text));
    }
}

static void list(const struct service *service, struct sheet *sheet)
{
    list_parts(service->parts.desk->health, true, sheet);
    list_parts(service->parts.desk->health, false, sheet);
}

const struct page health_page = {.name = "health", .title = TR_LATER("HEALTH"), .list = list};
