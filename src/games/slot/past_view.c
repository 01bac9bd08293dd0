/* What came up in a past play, for the service menu. */
#include "grid_text.h"
#include "view.h"

#include <kioskade/ui/layout.h>

int32_t slot_view_past(const struct slot_rules *rules, const struct play *play, struct scene *scene,
                       struct rect rect, struct past_cells cells)
{
    struct slot_grid grid;
    if (!grid_parse_outcome(rules, play->outcome, &grid))
        return 0;
    int32_t reels = (int32_t)rules->reels, rows = (int32_t)rules->rows;
    if (!scene)
        return rows;
    int32_t gap = scene_units(scene, rows > 1 ? 0.3 : 0.8);
    int32_t side = min32((rect.w + gap) / reels, (rect.h + gap) / rows) - gap;
    int32_t top = rect.y + (rect.h + gap - rows * (side + gap)) / 2;
    struct placement placement =
        scene_unmirror(scene, (struct rect){rect.x, top, reels * (side + gap) - gap, side});
    for (int32_t row = 0; row < rows; row++)
        for (int32_t reel = 0; reel < reels; reel++)
            cells.draw(
                cells.context, scene,
                (struct rect){rect.x + reel * (side + gap), top + row * (side + gap), side, side},
                grid.rows[row].symbols[reel]);
    scene_restore(scene, placement);
    return rows;
}
