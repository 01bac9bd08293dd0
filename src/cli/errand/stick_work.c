#include "stick_work.h"

#include "../transfer/export.h"
#include "../transfer/import.h"
#include "stick.h"

#include <kioskade/base/text.h>

static void add_folder(struct errand_report *report, const char *name)
{
    text_copy(report->folders[report->folder_count++], FOLDER_NAME_SIZE, name);
}

static enum errand_outcome export_to(const struct call *call, const char *stick,
                                     struct errand_report *report, struct problems *problems)
{
    struct export_result result;
    if (!export_cabinet(call, stick, &result, problems))
        return stick_outcome_of(result.write_error);
    add_folder(report, result.name);
    return OUTCOME_DONE;
}

static enum errand_outcome list_folders(const char *stick, struct errand_report *report)
{
    g_autoptr(GPtrArray) names = folder_names(stick);
    if (!names)
        return OUTCOME_STICK_DAMAGED;
    g_ptr_array_insert(names, 0, g_strdup(""));
    for (guint i = 0; i < names->len && report->folder_count < FOLDERS_LIMIT; i++)
        if (strlen(names->pdata[i]) < FOLDER_NAME_SIZE &&
            g_ascii_strcasecmp(names->pdata[i], MACHINES_FOLDER) != 0 &&
            import_is_offered(place_in(stick, names->pdata[i]).path))
            add_folder(report, names->pdata[i]);
    return report->folder_count > 0 ? OUTCOME_DONE : OUTCOME_NOTHING_TO_IMPORT;
}

static enum errand_outcome import_from(const struct call *call, const char *folder,
                                       struct errand_report *report, struct problems *problems)
{
    struct import import;
    bool is_done =
        import_check(&import, call, folder, report->kind == ERRAND_IMPORT_WITH_BACKUP, problems) &&
        (report->kind == ERRAND_PLAN_IMPORT || import_stage(&import, problems));
    report->plan = import.plan;
    import_clear(&import);
    return is_done ? OUTCOME_DONE : OUTCOME_IMPORT_REFUSED;
}

void stick_work(const struct call *call, const char *folder, const struct errand *errand,
                struct errand_report *report)
{
    struct problems problems = {0};
    if (errand->kind == ERRAND_EXPORT)
        report->outcome = export_to(call, folder, report, &problems);
    else if (errand->kind == ERRAND_LIST_FOLDERS)
        report->outcome = list_folders(folder, report);
    else
        report->outcome =
            import_from(call, place_in(folder, errand->folder).path, report, &problems);
    problems_log(&problems);
    /* The other outcomes say all that there is to say. */
    if (report->outcome == OUTCOME_FAILED || report->outcome == OUTCOME_IMPORT_REFUSED)
        TEXT_COPY(report->detail, problems_first_error(&problems));
    for (size_t i = 0; report->outcome == OUTCOME_DONE && i < problems.count; i++)
        TEXT_APPEND(report->detail, "%s%s", i ? ". " : "", problems.kept[i].text);
}
