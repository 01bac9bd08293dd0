#pragma once

#include "transfer.h"

struct export_result {
    char name[FOLDER_NAME_SIZE]; /* of the folder that it made */
    int write_error;             /* an errno, if the destination was at fault */
};

/* Makes the cabinet's folder in the destination. That folder's last export stays whole until the
 * new one is, and is synced. */
bool export_cabinet(const struct call *call, const char *destination, struct export_result *result,
                    struct problems *problems);
