#pragma once

#include <kioskade/kit/progress.h>
#include <kioskade/ui/scene.h>

/* One operator's facts as a coloured table, with its key and the facts to work on. */
void fact_map_view(struct scene *scene, struct rect area, const struct progress *progress,
                   char sign);
