#pragma once

#include "../command.h"

/* Does one of the stick's errands on a folder, with no need of root. An import is only staged. */
void stick_work(const struct call *call, const char *folder, const struct errand *errand,
                struct errand_report *report);
