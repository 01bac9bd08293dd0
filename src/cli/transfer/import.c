#include "import.h"

#include <kioskade/base/text.h>

#include <stdlib.h>
#include <unistd.h>

static void print_plan(const struct import *import)
{
    const struct import_plan *plan = &import->plan;
    printf("Settings that change: %s\n", plan->changed_settings ? plan->changed_keys : "none");
    if (plan->pin == PIN_CHANGES || plan->pin == PIN_GOES)
        printf("The PIN is %s.\n", plan->pin == PIN_GOES ? "taken away" : "changed");
    printf("Other files: %d new, %d replaced\n", plan->new_files, plan->replaced_files);
    if (*plan->machines)
        printf("Machines: %s\n", plan->machines);
    if (*plan->class_list)
        printf("Class list: %s\nPupils: %d\n", plan->class_list, plan->pupils);
    if (plan->backups)
        printf("Backup: %s\n", import->with_backup ? "it replaces this cabinet's state"
                                                   : "left out; --restore takes it too");
}

static bool is_stopped(const struct premises *premises, struct problems *problems)
{
    if (!store_is_in_use(premises->state_dir.path))
        return true;
    problems_error(problems, premises->state_dir.path, 0,
                   "the cabinet is running, so nothing was imported; stop it first, with sudo "
                   "systemctl stop kioskade");
    return false;
}

/* Nobody watches this, so the cabinet is left a note to show. */
static void finish_staged(const struct premises *premises, struct problems *problems)
{
    if (!import_is_staged(premises)) {
        puts("No import is waiting to be finished. To begin one, name its folder.");
    } else if (!is_stopped(premises, problems)) {
        return;
    } else if (import_finish(premises, problems)) {
        puts("Finished the import that was waiting.");
    } else {
        char note[PROBLEM_TEXT_SIZE];
        TEXT_FORMAT(note, "%s: %s", problems->kept[problems->count - 1].text,
                    problems_first_error(problems));
        struct place file = place_in(premises->state_dir.path, IMPORT_FAILURE_FILE);
        unlink(file.path);
        file_write(file.path, note, OWN_RIGHTS);
    }
}

int command_import(const struct call *call)
{
    struct problems problems = {0};
    struct premises premises = premises_of(call);
    if (!call->operand && (call->check || call->restore)) {
        problems_error(&problems, NULL, 0, "kioskade import: FOLDER is missing");
        call_finish(&problems);
        return EXIT_USAGE;
    }
    if (!call->operand) {
        finish_staged(&premises, &problems);
        return call_finish(&problems);
    }
    /* Dropping one that was cut short could leave half of it. */
    if (!call->check && import_is_staged(&premises))
        finish_staged(&premises, &problems);
    if (problems.errors > 0)
        return call_finish(&problems);
    struct import import;
    if (import_check(&import, call, call->operand, call->restore, &problems)) {
        print_plan(&import);
        if (!call->check && is_stopped(&premises, &problems) && import_stage(&import, &problems) &&
            import_finish(&premises, &problems))
            puts("Imported.");
    }
    import_clear(&import);
    return call_finish(&problems);
}
