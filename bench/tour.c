/* Every screen, frame by frame from a fresh start: the worst frame, the memory, and stillness. */
#include "tour.h"
#include "cabinet/cabinet_private.h"
#include "games/crosssum/view_model.h"
#include "games/reels/machine.h"
#include "rig.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TOURS = 5, MAX_FRAMES = 30000 };

static const struct size panel = {1920, 1080};

struct tour {
    struct rig rig;
    size_t index, count;
    double input_ms; /* spent on input since the last frame, which counts towards the next */
    double (*times)[TOURS];
    const char **places;
    int64_t still_frames, still_wakeups;
};

static void watch(struct tour *tour, const char *place, millis duration)
{
    struct rig *rig = &tour->rig;
    for (millis end = rig->now + duration; rig->now < end && tour->count < MAX_FRAMES;
         rig->now += FRAME_MS) {
        double start = cpu_ms();
        rig_frame(rig);
        tour->times[tour->count][tour->index] = cpu_ms() - start + tour->input_ms;
        tour->places[tour->count++] = place;
        tour->input_ms = 0;
        rig_warm(rig);
    }
}

static void press(struct tour *tour, enum action action, const char *place, millis duration)
{
    double start = cpu_ms();
    app_press(tour->rig.app, action, tour->rig.now);
    tour->input_ms += cpu_ms() - start;
    watch(tour, place, duration);
}

static void tap(struct tour *tour, const char *id, const char *place, millis duration)
{
    struct app *app = tour->rig.app;
    const struct control *control = scene_find(cabinet_scene(app->cabinet), id);
    if (!control)
        abort();
    struct point at = rect_center(transform_to_panel(&app->transform, control->rect));
    app_touch(app, TOUCH_DOWN, (double)at.x / panel.w, (double)at.y / panel.h, tour->rig.now);
    watch(tour, place, 80);
    double start = cpu_ms();
    app_touch(app, TOUCH_UP, 0, 0, tour->rig.now);
    tour->input_ms += cpu_ms() - start;
    watch(tour, place, duration);
}

/* Counts what a minute of nobody touching the screen costs. */
static void stand_still(struct tour *tour)
{
    struct rig *rig = &tour->rig;
    millis end = rig->now + 60000;
    while (rig->pace.animating || rig->pace.wake_at < end) {
        rig->now = rig->pace.animating ? rig->now + FRAME_MS : rig->pace.wake_at;
        tour->still_wakeups++;
        tour->still_frames += rig_frame(rig);
        if (rig->now >= end)
            break;
    }
}

/* Orbit's three stars, by choosing a seed that draws them. From the first turn of the reels until
 * they are back in sight. */
static void win_the_jackpot(struct tour *tour)
{
    struct app *app = tour->rig.app;
    /* Its design begins with its machine. */
    const struct machine *machine = cabinet_game_on_top(app->cabinet)->host.game->design;
    const struct slot_rules rules = machine_rules(machine);
    struct slot_state trial = slot_new_game(&rules);
    for (uint64_t seed = 0; slot_tier(&rules, &trial) != TIER_TOP; seed++) {
        struct random random = app->random = random_seeded(seed);
        trial = slot_new_game(&rules);
        slot_spin(&rules, &trial, &random);
    }
    press(tour, ACTION_SPIN, "a jackpot", 4000);
    if (!scene_find(cabinet_scene(app->cabinet), "continue"))
        abort();
    watch(tour, "a jackpot", 7000);
}

static void play_slots(struct tour *tour)
{
    tap(tour, "shapes", "opening Shapes", 300);
    for (int i = 0; i < 6; i++)
        press(tour, ACTION_SPIN, "a Shapes spin", 6400);
    watch(tour, "a Shapes spin", 4400);
    stand_still(tour);
    press(tour, ACTION_HINT, "the Shapes rules", 300);
    press(tour, ACTION_BACK, "the Shapes rules", 300);
    press(tour, ACTION_NEW_GAME, "New Game", 300);
    press(tour, ACTION_NEW_GAME, "New Game", 300);
    tap(tour, "sign", "initials", 200);
    tap(tour, "letter-k", "initials", 200);
    press(tour, ACTION_START, "a score table", 300);
    press(tour, ACTION_BACK, "a score table", 300);
    press(tour, ACTION_BACK, "the lobby", 300);
    stand_still(tour);

    tap(tour, "reels", "opening Reels", 300);
    for (int i = 0; i < 6; i++) {
        press(tour, ACTION_SPIN, "a Reels spin", 3600);
        press(tour, ACTION_BET, "a change of bet", 200);
    }
    press(tour, ACTION_CHEAT, "Cheat and a big win", 8000);
    win_the_jackpot(tour);
    stand_still(tour);
    press(tour, ACTION_BACK, "the lobby", 300);

    tap(tour, "wildwood", "opening Wildwood", 300);
    for (int i = 0; i < 6; i++)
        press(tour, ACTION_SPIN, "a Wildwood spin", 5000);
    press(tour, ACTION_RULES, "the pay table", 300);
    press(tour, ACTION_RULES, "the pay table", 300);
    press(tour, ACTION_RULES, "the pay table", 300);
    press(tour, ACTION_BACK, "the pay table", 12000);
    stand_still(tour);
    press(tour, ACTION_BACK, "the lobby", 300);
}

static void play_crosssum(struct tour *tour)
{
    tap(tour, "crosssum", "the CrossSum welcome", 7000);
    press(tour, ACTION_START, "a first grid", 500);
    const struct crosssum_play *play = router_top(&tour->rig.app->cabinet->router).self;
    const struct crosssum *game = &play->shown.game;
    press(tour, ACTION_HINT, "a hint", 200);
    while (game->stage < 9) {
        struct run run = game->targets[game->target_index].solution;
        for (int end = 0; end < 2; end++) {
            char id[CONTROL_ID_SIZE];
            struct place place = end ? run.to : run.from;
            TEXT_FORMAT(id, "cell-%d-%d", (int)place.row, (int)place.column);
            tap(tour, id, "an answer", 100);
        }
        if (play->shown.phase != PHASE_PLAYING)
            watch(tour, "a new grid", 4300);
    }
    press(tour, ACTION_PAUSE, "a pause", 300);
    stand_still(tour);
    tap(tour, "quit", "Quit", 200);
    tap(tour, "quit", "game over", 1500);
}

/* Each page that the first one leads to. */
static void visit_service(struct tour *tour)
{
    const struct scene *scene = cabinet_scene(tour->rig.app->cabinet);
    press(tour, ACTION_SERVICE, "the service menu", 200);
    press(tour, ACTION_SELECT, "the service menu", 200);
    press(tour, ACTION_BACK, "the service menu", 200);
    for (size_t i = 0; scene->controls[i].action != ACTION_BACK; i++) {
        tap(tour, scene->controls[i].id, "the service menu", 200);
        press(tour, ACTION_BACK, "the service menu", 200);
    }
}

static double memory_mib(const char *field)
{
    FILE *file = fopen("/proc/self/smaps_rollup", "re");
    double kib = 0;
    for (char line[128]; file && fgets(line, sizeof(line), file);)
        if (text_starts_with(line, field))
            kib = strtod(line + strlen(field), NULL);
    if (file)
        fclose(file);
    double scanout = 2.0 * panel.w * panel.h * 4;
    return (kib * 1024 - scanout) / (1 << 20);
}

static void take_tour(struct tour *tour)
{
    tour->rig = rig_open(panel, ROTATION_90, NULL, NULL);
    tour->count = 0;
    rig_frame(&tour->rig);
    rig_warm(&tour->rig);
    watch(tour, "the lobby", 100);
    press(tour, ACTION_DOWN, "the lobby", 100);
    play_slots(tour);
    play_crosssum(tour);
    if (tour->index == 0) {
        report("pss_mib", memory_mib("Pss:"));
        report("rss_mib", memory_mib("Rss:"));
        report("still_frames", (double)tour->still_frames);
        report("still_wakeups", (double)tour->still_wakeups);
    }
    visit_service(tour);
    app_go_to(tour->rig.app, "lobby", tour->rig.now);
    watch(tour, "the lobby", 100);
    tour->rig.now += 120000;
    watch(tour, "attract mode", 113000);
    rig_close(&tour->rig);
}

void bench_tour(void)
{
    static double times[MAX_FRAMES][TOURS];
    static const char *places[MAX_FRAMES];
    struct tour tour = {.times = times, .places = places};
    double copies[TOURS];
    for (; tour.index < TOURS; tour.index++) {
        take_tour(&tour);
        copies[tour.index] = copy_ms((size_t)panel.w * (size_t)panel.h);
    }
    report("screen_copy_ms", median(copies, TOURS));

    /* The tours are identical, so each frame has a median of its own. */
    printf("{\"worst_frames_ms\": {");
    for (size_t i = 0; i < tour.count; i++) {
        double worst = 0;
        const char *place = places[i];
        for (size_t j = i; place && j < tour.count; j++) {
            if (places[j] && text_equal(places[j], place)) {
                worst = fmax(worst, median(times[j], TOURS));
                places[j] = NULL;
            }
        }
        if (place)
            printf("%s\"%s\": %.3f", i ? ", " : "", place, worst);
    }
    printf("}}\n");
}
