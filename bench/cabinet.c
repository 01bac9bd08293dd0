/* The whole cabinet, linked as the daemon is: its start, a slow disk, and the tour. */
#include "rig.h"
#include "tour.h"

#include <kioskade/base/text.h>

#include <fcntl.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STARTS = 11, SYNC_MS = 250 };

static const struct size panel = {1920, 1080};
static atomic_bool disk_is_slow;

/* SQLite's syncs come here instead of to the C library. */
static int sync_slowly(int fd)
{
    if (disk_is_slow)
        usleep(SYNC_MS * 1000);
    return (int)syscall(SYS_fdatasync, fd);
}

int fsync(int fd)
{
    return sync_slowly(fd);
}

int fdatasync(int fildes)
{
    return sync_slowly(fildes);
}

static int show_first_frame(const char *state_dir)
{
    struct rig rig = rig_open(panel, ROTATION_90, state_dir);
    rig_frame(&rig);
    close(STDOUT_FILENO);
    rig_close(&rig);
    return EXIT_SUCCESS;
}

/* From the spawn until the child, having painted, closes its output. */
static double time_start(char *program, char *state_dir)
{
    int ends[2];
    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    char flag[] = "--first-frame";
    if (pipe2(ends, O_CLOEXEC) != 0)
        abort();
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    double start = wall_ms();
    if (posix_spawn(&child, program, &actions, NULL, (char *[]){program, state_dir, flag, NULL},
                    environ) != 0)
        abort();
    close(ends[1]);
    ssize_t got = read(ends[0], flag, 1);
    double taken = wall_ms() - start;
    int status = 0;
    if (got != 0 || waitpid(child, &status, 0) < 0 || status != 0)
        abort();
    close(ends[0]);
    posix_spawn_file_actions_destroy(&actions);
    return taken;
}

/* The read-outs are drawn a character at a time. */
static uint64_t figures_on_screen(const struct rig *rig)
{
    const struct scene *scene = cabinet_scene(rig->app->cabinet);
    uint64_t hash = HASH_START;
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++)
        if (item->art.text && strlen(item->art.text) == 1)
            hash = hash_bytes(hash, item->art.text, 1);
    return hash;
}

static void spin_on_a_slow_disk(const char *state_dir)
{
    struct rig rig = rig_open(panel, ROTATION_90, state_dir);
    app_go_to(rig.app, "reels", 0);
    app_settle(rig.app);
    rig_frame(&rig);
    rig_warm(&rig);
    uint64_t figures = figures_on_screen(&rig);
    const struct ledger *ledger = store_ledger(rig.app->store);

    disk_is_slow = true;
    double start = wall_ms(), saved_at = -1, shown_at = -1, dropped = 0, first_change = -1;
    app_press(rig.app, ACTION_SPIN, 0);
    for (int frame = 0; frame < 100; frame++) {
        double early = start + frame * FRAME_MS - wall_ms();
        usleep(early > 0 ? (useconds_t)(early * 1000) : 0);
        double began = wall_ms();
        rig.now = (millis)(began - start);
        bool painted = rig_frame(&rig);
        dropped += !painted || wall_ms() - began > FRAME_MS;
        if (painted && first_change < 0)
            first_change = frame + 1;
        if (saved_at < 0 && ledger_find(ledger, "meter.reels-orbit.plays"))
            saved_at = began - start;
        if (shown_at < 0 && figures_on_screen(&rig) != figures)
            shown_at = began - start;
    }
    disk_is_slow = false;
    report("slow_disk_frames_to_change", first_change);
    report("slow_disk_dropped_frames", dropped);
    report("slow_disk_saved_ms", saved_at);
    report("slow_disk_balance_shown_ms", shown_at);
    rig_close(&rig);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: bench-cabinet EMPTY-FOLDER\n", stderr);
        return 2;
    }
    if (argc > 2)
        return show_first_frame(argv[1]);
    bench_tour();
    double times[STARTS];
    for (size_t i = 0; i < STARTS; i++)
        times[i] = time_start(argv[0], argv[1]);
    report("start_ms", median(times, STARTS));
    spin_on_a_slow_disk(argv[1]);
    return EXIT_SUCCESS;
}
