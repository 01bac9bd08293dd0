/* The whole cabinet, linked as the daemon is: its start, a slow disk, and the tour. */
#include "rig.h"
#include "start.h"
#include "tour.h"

#include <kioskade/base/text.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SYNC_MS = 250 };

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
    struct rig rig = rig_open(panel, ROTATION_90, state_dir, NULL);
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
    if (argc == 4)
        return start_as_child(argv[1], argv[2]);
    if (argc != 3) {
        fputs("usage: bench-cabinet EMPTY-FOLDER PHOTO-CABINET.ini\n", stderr);
        return 2;
    }
    /* First, as a child's peak memory is never less than its parent's was. */
    bench_starts(argv[0], argv[1], argv[2]);
    bench_tour();
    spin_on_a_slow_disk(argv[1]);
    return EXIT_SUCCESS;
}
