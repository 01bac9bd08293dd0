/* Times each new 9x9 grid of seeded games: its twist is chosen, and the grid is
 * generated and solved, with every retry. */
#include "crosssum/generator.h"
#include "measure.h"

#include <kioskade/games/catalogue.h>

#include <stdlib.h>

enum { SAMPLES = 5000, LAST_STAGE = 40 };

int main(void)
{
    static double times[SAMPLES];
    struct settings settings;
    settings_defaults(&settings, catalogue_schema());
    struct random random = random_seeded(1);
    struct crosssum_world world = {settings_of(&settings, &crosssum_section), GRID_MAX,
                                   .random = &random};
    struct crosssum game = {.stage = LAST_STAGE};
    for (size_t count = 0; count < SAMPLES;) {
        if (game.stage == LAST_STAGE)
            crosssum_start(&game, &world);
        double start = cpu_ms();
        generator_next(&game, &world);
        if (game.grid.size == GRID_MAX)
            times[count++] = cpu_ms() - start;
    }
    report("crosssum_grid_ms", median(times, SAMPLES));
    report("crosssum_grid_worst_ms", times[SAMPLES - 1]);
    return EXIT_SUCCESS;
}
