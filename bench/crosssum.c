/* Times each new 9x9 grid of seeded games: its twist is chosen, and the grid is
 * generated and solved, with every retry. Prints one line of JSON. */
#include "crosssum/generator.h"

#include <stdlib.h>
#include <time.h>

enum { SAMPLES = 5000, LAST_STAGE = 40 };

/* Processor time, so that other programs do not count. */
static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

int main(void)
{
    static double times[SAMPLES];
    struct settings settings;
    settings_defaults(&settings);
    struct random random = random_seeded(1);
    struct crosssum_world world = {&settings.crosssum, GRID_MAX, &random};
    struct crosssum game = {.stage = LAST_STAGE};
    for (size_t count = 0; count < SAMPLES;) {
        if (game.stage == LAST_STAGE)
            crosssum_start(&game, &world);
        double start = now_ms();
        generator_next(&game, &world);
        if (game.grid.size == GRID_MAX)
            times[count++] = now_ms() - start;
    }
    qsort(times, SAMPLES, sizeof(*times), compare);
    printf(
        "{\"crosssum_grids\": %d, \"crosssum_grid_ms\": %.3f, \"crosssum_grid_worst_ms\": %.3f}\n",
        SAMPLES, times[SAMPLES / 2], times[SAMPLES - 1]);
    return EXIT_SUCCESS;
}
