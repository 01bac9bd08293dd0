#pragma once

#include <kioskade/kit/progress.h>

/* Sets every record's standing and need. */
void progress_judge(struct progress *progress);
/* Adds an empty one if there is none. */
struct fact_record *progress_record(struct progress *progress, struct fact fact);
