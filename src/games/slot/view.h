#pragma once

#include "view_model.h"

#include <kioskade/ui/widgets.h>

/* The frame that both slot machines stand in. The game draws the logo and the stage. */
struct slot_layout {
    struct rect logo, stage, balance, win, spin, buttons;
};

/* On a tall screen the stage takes at most `tallest_stage` units, and the frame has the rest. */
struct slot_layout slot_layout(const struct scene *scene, double tallest_stage);

enum { SLOT_MAX_EXTRAS = 4 };

/* The read-outs, Spin, and a row of Back, New Game and the game's own buttons. */
void slot_view_controls(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                        const struct control *extras, size_t extra_count);

/* The celebration, and whatever the player must be told or asked. Drawn last. */
void slot_view_overlays(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot);

/* How brightly a winning thing is lit, 0 to 1. It swells, twice a second, and ends fully lit. */
double slot_shine(const struct slot_snapshot *snapshot);

/* Where the symbol `row` places below the line lies, in a window of cells of the given height. */
struct rect slot_cell(struct rect window, int32_t height, const struct reel_pose *pose,
                      int32_t row);

void slot_view_preload(struct scene *scene, const struct theme *theme,
                       const struct slot_layout *layout, struct slot_snapshot snapshot,
                       const struct control *extras, size_t extra_count);
