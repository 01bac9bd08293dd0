#pragma once

#include "view_model.h"

#include <kioskade/ui/widgets.h>

/* The frame that both slot machines stand in. The game draws the logo and the stage. */
struct slot_layout {
    struct rect logo, stage, balance, win, goal, spin, buttons;
};

/* On a tall screen the stage takes at most `tallest_stage` units, and the frame has the rest. */
struct slot_layout slot_layout(const struct scene *scene, double tallest_stage);

enum { SLOT_MAX_EXTRAS = 4 };

/* The read-outs, Spin, and a row of Back, New Game and the game's own buttons. */
void slot_view_controls(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                        const struct control *extras, size_t extra_count);

/* What has won, for a placard to show: a row of pictures and a name. */
struct winners {
    int32_t count;
    double aspect; /* of each */
    void (*draw)(const void *context, struct scene *scene, struct rect rect, int32_t index);
    const void *context;
    char name[TEXT_SIZE];
};

/* The celebration, and whatever the player must be told or asked. Drawn last. */
void slot_view_overlays(struct scene *scene, const struct theme *theme,
                        const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                        const struct winners *winners);

void slot_view_unsaved(struct scene *scene, struct rect stage);

/* past_view.c: a game's draw_play, given how to draw one symbol in a square. */
struct past_cells {
    void (*draw)(const void *context, struct scene *scene, struct rect square, uint16_t symbol);
    const void *context;
};
int32_t slot_view_past(const struct slot_rules *rules, const struct play *play, struct scene *scene,
                       struct rect rect, struct past_cells cells);

/* celebration_view.c */
void slot_view_celebration(struct scene *scene, const struct theme *theme,
                           const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                           const struct winners *winners);
/* Whether words of praise stand in the logo's place. */
bool slot_hides_logo(const struct slot_snapshot *snapshot);
/* How brightly a winning thing is lit, 0 to 1. It swells, twice a second, and ends fully lit. */
double slot_shine(const struct slot_snapshot *snapshot);
/* How high the winning picture on a reel has jumped, 0 to 1. They jump in a wave from the left. */
double slot_hop(const struct slot_snapshot *snapshot, size_t reel);
/* Glints over a winning picture. Each seed has its own. */
void slot_view_glints(struct scene *scene, const struct slot_snapshot *snapshot,
                      struct rect picture, uint32_t seed, color tint);

/* Where the symbol `row` places below the line lies, in a window of cells of the given height. */
struct rect slot_cell(struct rect window, int32_t height, const struct reel_pose *pose,
                      int32_t row);

void slot_view_preload(struct scene *scene, const struct theme *theme,
                       const struct slot_layout *layout, struct slot_snapshot snapshot,
                       const struct control *extras, size_t extra_count);
