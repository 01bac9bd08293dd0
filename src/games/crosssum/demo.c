#include "moves.h"

enum { DEMO_THINKING_MS = 1800, DEMO_CELL_MS = 380 };

millis crosssum_play_demo(struct crosssum_play *play)
{
    struct crosssum_snapshot *shown = &play->shown;
    struct selection *selection = &shown->selection;
    if (shown->phase == PHASE_WELCOME || shown->phase == PHASE_SUMMARY) {
        uint32_t lessons = (uint32_t)shown->syllabus->count;
        shown->lesson =
            lessons ? &shown->syllabus->lessons[random_below(play->host->random, lessons)] : NULL;
        play_start(play);
    }
    if (shown->phase != PHASE_PLAYING)
        return DEMO_THINKING_MS;

    struct run solution = shown->game.targets[shown->game.target_index].solution;
    int32_t drawn =
        selection->is_dragging ? run_length((struct run){solution.from, selection->end}) : 0;
    if (drawn == run_length(solution)) {
        play_move(play, &solution);
        return DEMO_THINKING_MS;
    }
    *selection = (struct selection){.is_anchored = true,
                                    .is_dragging = true,
                                    .anchor = solution.from,
                                    .end = run_place(solution, drawn)};
    return DEMO_CELL_MS;
}
