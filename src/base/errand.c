#include <kioskade/base/errand.h>
#include <kioskade/base/language.h>

#include <sys/socket.h>

bool errand_uses_stick(enum errand_kind kind)
{
    return kind >= ERRAND_EXPORT;
}

bool errand_is_pending(const struct errand_report *report)
{
    return report->outcome == OUTCOME_PENDING;
}

bool errand_is_done(const struct errand_report *report)
{
    return report->outcome > OUTCOME_PENDING && report->outcome < OUTCOME_FAILED;
}

bool errand_has_failed(const struct errand_report *report)
{
    return report->outcome >= OUTCOME_FAILED;
}

static const char reading[] = TR_LATER("Reading the stick. Leave it in."),
                  copying[] = TR_LATER("Copying from the stick. Leave it in."),
                  restarting[] = TR_LATER("Restarting..."),
                  shutting_down[] =
                      TR_LATER("Shutting down. Switch off once the screen has gone dark."),
                  importing[] = TR_LATER("It is safe to pull the stick out. The cabinet now "
                                         "starts again, with what it has imported.");

static const struct {
    const char *pending, *done;
} progress[ERRAND_KIND_COUNT] = {
    [ERRAND_SET_CLOCK] = {TR_LATER("Setting the clock..."), TR_LATER("The clock is set.")},
    [ERRAND_RESTART] = {restarting, restarting},
    [ERRAND_SHUT_DOWN] = {shutting_down, shutting_down},
    [ERRAND_EXPORT] = {TR_LATER("Writing to the stick. Leave it in."),
                       TR_LATER("Exported. It is safe to pull the stick out.")},
    [ERRAND_LIST_FOLDERS] = {reading, TR_LATER("Choose what to import.")},
    [ERRAND_PLAN_IMPORT] = {reading, TR_LATER("All of it passed the checks.")},
    [ERRAND_IMPORT] = {copying, importing},
    [ERRAND_IMPORT_WITH_BACKUP] = {copying, importing},
};

static const char *const outcomes[OUTCOME_COUNT] = {
    [OUTCOME_DONE_UNTIL_POWER_OFF] =
        TR_LATER("The clock is set. With no clock battery, that lasts until the power goes."),
    [OUTCOME_FAILED] = TR_LATER("That could not be done."),
    [OUTCOME_NO_HELPER] =
        TR_LATER("Only a cabinet that runs as the installed service can do this."),
    [OUTCOME_NO_ANSWER] = TR_LATER("The system gave no answer. Try again."),
    [OUTCOME_NETWORK_TIME] = TR_LATER("The network sets this clock, so it was left as it is."),
    [OUTCOME_NO_STICK] = TR_LATER("No USB stick was found. Plug one in, and try again."),
    [OUTCOME_ONLY_SYSTEM_DISK] =
        TR_LATER("No USB stick was found, but for one that the system uses. Plug another in."),
    [OUTCOME_MANY_STICKS] = TR_LATER("There is more than one USB stick. Leave just one in."),
    [OUTCOME_STICK_BUSY] = TR_LATER("The stick is still in use. Leave it in, and try again soon."),
    [OUTCOME_STICK_UNFORMATTED] =
        TR_LATER("The stick is not formatted as FAT or exFAT. Format it on a computer."),
    [OUTCOME_STICK_READ_ONLY] = TR_LATER("The stick is read-only. Unlock it, or use another."),
    [OUTCOME_STICK_FULL] = TR_LATER("The stick is full. Make room on it, or use another."),
    [OUTCOME_STICK_DAMAGED] =
        TR_LATER("The stick has errors. Repair it on a computer, or use another."),
    [OUTCOME_STICK_PULLED] =
        TR_LATER("The stick was pulled out too soon. Plug it in, and try again."),
    [OUTCOME_NOTHING_TO_IMPORT] =
        TR_LATER("The stick has no export, kioskade.ini, machines folder or class list."),
    [OUTCOME_IMPORT_REFUSED] = TR_LATER("That cannot be imported, and nothing was changed."),
};

const char *errand_words(const struct errand_report *report)
{
    switch (report->outcome) {
    case OUTCOME_NONE:
        return "";
    case OUTCOME_PENDING:
        return tr(progress[report->kind].pending);
    case OUTCOME_DONE:
        return tr(progress[report->kind].done);
    default:
        return tr(outcomes[report->outcome]);
    }
}

#define END_TEXT(array) ((array)[sizeof(array) - 1] = '\0')

void errand_receive_report(int fd, struct errand_report *report)
{
    enum errand_kind asked = report->kind;
    if (recv(fd, report, sizeof(*report), MSG_TRUNC) != (ssize_t)sizeof(*report) ||
        report->kind != asked || report->outcome < OUTCOME_DONE ||
        report->outcome >= OUTCOME_COUNT || report->folder_count > FOLDERS_LIMIT)
        *report = (struct errand_report){.kind = asked, .outcome = OUTCOME_NO_ANSWER};
    END_TEXT(report->detail);
    END_TEXT(report->plan.changed_keys);
    END_TEXT(report->plan.machines);
    END_TEXT(report->plan.class_list);
    for (size_t i = 0; i < FOLDERS_LIMIT; i++)
        END_TEXT(report->folders[i]);
}
