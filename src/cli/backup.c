#include "command.h"

#include <kioskade/store/backup.h>

#include <stdio.h>

int command_backup(const struct call *call)
{
    struct problems problems = {0};
    if (backup_write(call_state_dir(call), call->operand, &problems))
        printf("Backed up %s to %s.\n", call_state_dir(call), call->operand);
    return call_finish(&problems);
}

int command_restore(const struct call *call)
{
    struct problems problems = {0};
    struct replaced_state replaced;
    if (backup_restore(call_state_dir(call), call->operand, &replaced, &problems))
        printf("Restored %s from %s.\n", call_state_dir(call), call->operand);
    if (replaced.file[0])
        printf("The %s state is kept as %s.\n", replaced.damaged ? "damaged" : "earlier",
               replaced.file);
    return call_finish(&problems);
}
