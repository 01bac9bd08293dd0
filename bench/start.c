/* From the spawn to the lobby's first frame, and on until nothing is left to load or draw ahead. */
#include "start.h"

#include "rig.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STARTS = 11 };
enum figure_kind { FIRST_FRAME_MS, READY_MS, PEAK_MIB, FIGURE_COUNT };

/* It writes a byte at each of the two moments. */
int start_as_child(const char *state_dir, const char *ini)
{
    struct rig rig = rig_open((struct size){1920, 1080}, ROTATION_90, state_dir, *ini ? ini : NULL);
    rig_frame(&rig);
    bool is_well = write(STDOUT_FILENO, "", 1) == 1;
    rig_warm(&rig);
    is_well =
        is_well && write(STDOUT_FILENO, "", 1) == 1 && app_health(rig.app)->parts[HEALTH_FILES].ok;
    rig_close(&rig);
    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void time_start(char *const *arguments, double figures[FIGURE_COUNT][STARTS], size_t round)
{
    int ends[2];
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    if (pipe2(ends, O_CLOEXEC) != 0)
        abort();
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    double start = wall_ms();
    if (posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ) != 0)
        abort();
    close(ends[1]);
    for (enum figure_kind moment = FIRST_FRAME_MS; moment <= READY_MS; moment++) {
        if (read(ends[0], &(char){0}, 1) != 1)
            abort();
        figures[moment][round] = wall_ms() - start;
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || status != 0)
        abort();
    figures[PEAK_MIB][round] = (double)usage.ru_maxrss / 1024;
    close(ends[0]);
    posix_spawn_file_actions_destroy(&actions);
}

void bench_starts(char *program, char *state_dir, char *ini)
{
    char none[] = "", flag[] = "--child";
    double plain[FIGURE_COUNT][STARTS], photos[FIGURE_COUNT][STARTS];
    for (size_t round = 0; round < STARTS; round++) {
        time_start((char *[]){program, state_dir, none, flag, NULL}, plain, round);
        time_start((char *[]){program, state_dir, ini, flag, NULL}, photos, round);
    }
    report("start_ms", median(plain[FIRST_FRAME_MS], STARTS));
    report("ready_ms", median(plain[READY_MS], STARTS));
    report("photos_start_ms", median(photos[FIRST_FRAME_MS], STARTS));
    report("photos_ready_ms", median(photos[READY_MS], STARTS));
    report("photos_peak_mib", median(photos[PEAK_MIB], STARTS));
}
