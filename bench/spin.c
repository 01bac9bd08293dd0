/* The reference work: Orbit with every reel at full speed, from the tick to the last pixel. */
#include "peers.h"
#include "rig.h"

#include "cabinet/cabinet_private.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 2000, PEER_SAMPLES = 31, FULL_SPEED_FROM = 400, FULL_SPEED_UNTIL = 780 };

static const color drum = RGB(0xf6efdc), wildwood_drum = RGB(0x0f2a24);

/* Goes on to the next frame at full speed, spinning again if need be, and times it. */
static double spin_frame(struct rig *rig, millis *spun_at)
{
    if (rig->now + FRAME_MS - *spun_at > FULL_SPEED_UNTIL) {
        /* Until it is still, and any round's total has been seen. */
        for (int i = 0; i < 2; i++) {
            rig->now += 5000;
            rig_frame(rig);
        }
        app_press(rig->app, ACTION_SPIN, rig->now);
        for (*spun_at = rig->now; rig->now - *spun_at < FULL_SPEED_FROM; rig->now += FRAME_MS * 4)
            rig_frame(rig);
    }
    rig->now += FRAME_MS;
    double start = cpu_ms();
    if (!rig_frame(rig))
        abort();
    return cpu_ms() - start;
}

static struct rig open_reels(struct size panel, enum rotation rotation, const char *ini,
                             const char *name)
{
    struct rig rig = rig_open(panel, rotation, NULL, ini);
    app_go_to(rig.app, name, 0);
    rig_frame(&rig);
    rig_warm(&rig);
    return rig;
}

/* A window is what its drum's colour fills; its pieces are whatever is drawn over that. */
static struct reel_frame read_frame(const struct rig *rig, struct sprite_cache *upright)
{
    const struct scene *scene = cabinet_scene(rig->app->cabinet);
    struct reel_frame frame = {0};
    size_t windows = 0;
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (!item->art.paint && item->tint == drum && windows < WINDOWS)
            frame.windows[windows++] = item->rect;
        bool is_in_window = false;
        for (size_t i = 0; i < windows; i++)
            is_in_window =
                is_in_window || !rect_is_empty(rect_intersect(item->visible, frame.windows[i]));
        if (!is_in_window || frame.count == PIECES)
            continue;
        struct piece piece = {.visible = item->visible, .tint = item->tint};
        if (item->art.paint) {
            piece.sprite = sprite_cache_get(upright, item, ROTATION_0);
            struct rect ink = rect_offset(piece.sprite->ink, item->rect.x, item->rect.y);
            piece.at = (struct point){ink.x, ink.y};
            piece.visible = rect_intersect(piece.visible, ink);
        }
        frame.pieces[frame.count++] = piece;
    }
    if (windows != WINDOWS)
        abort();
    return frame;
}

static size_t window_pixels(const struct rig *rig)
{
    static struct sprite_cache scratch;
    struct rect window = read_frame(rig, &scratch).windows[0];
    sprite_cache_reset(&scratch, 0);
    return (size_t)window.w * (size_t)window.h * WINDOWS;
}

/* The two and the floor take turns, so that whatever else the machine is doing slows all alike. */
static void time_pair(struct rig rigs[2], double medians[3])
{
    enum { TURN = 50, TURNS = SAMPLES / TURN };
    static double times[2][SAMPLES];
    double floors[TURNS];
    millis spun_at[2] = {-10000, -10000};
    size_t pixels = window_pixels(&rigs[0]);
    for (size_t turn = 0; turn < TURNS; turn++) {
        for (size_t which = 0; which < 2; which++)
            for (size_t i = turn * TURN; i < (turn + 1) * TURN; i++)
                times[which][i] = spin_frame(&rigs[which], &spun_at[which]);
        floors[turn] = copy_ms(pixels);
    }
    for (size_t which = 0; which < 2; which++)
        medians[which] = median(times[which], SAMPLES);
    medians[2] = median(floors, TURNS);
}

static int32_t largest_difference(const struct rig *rig, const struct surface *theirs,
                                  const struct reel_frame *frame)
{
    int32_t largest = 0;
    for (size_t window = 0; window < WINDOWS; window++) {
        struct rect r = transform_to_panel(&rig->app->transform, frame->windows[window]);
        for (size_t y = (size_t)r.y; y < (size_t)r.y + (size_t)r.h; y++) {
            const uint32_t *a = (const uint32_t *)(rig_front(rig)->pixels + y * theirs->pitch);
            const uint32_t *b = (const uint32_t *)(theirs->pixels + y * theirs->pitch);
            for (int32_t x = r.x; x < r.x + r.w; x++)
                for (int shift = 0; shift < 24; shift += 8)
                    largest = max32(largest, abs((int32_t)(a[x] >> shift & 0xff) -
                                                 (int32_t)(b[x] >> shift & 0xff)));
        }
    }
    return largest;
}

static void time_peer(struct rig *rig, const struct surface *upright, const struct peer *peer,
                      const char *name)
{
    /* Turned and upright anti-aliasing differ slightly; a wrong picture differs by far more. */
    enum { SAME_PICTURE = 40 };
    static struct sprite_cache sprites;
    struct surface panel = *rig_front(rig);
    panel.pixels = memory_zeroed((size_t)panel.size.h, panel.pitch);
    peer->open(&panel, upright);
    double times[PEER_SAMPLES];
    millis spun_at = -10000;
    for (size_t i = 0; i < PEER_SAMPLES; i++) {
        spin_frame(rig, &spun_at);
        struct reel_frame frame = read_frame(rig, &sprites);
        /* Once untimed, so that it has its sprites. */
        peer->draw(&frame);
        double start = cpu_ms();
        peer->draw(&frame);
        times[i] = cpu_ms() - start;
        int32_t difference = largest_difference(rig, &panel, &frame);
        if (difference > SAME_PICTURE) {
            log_error("%s: the peer drew another picture, %d levels apart", name, (int)difference);
            exit(EXIT_FAILURE);
        }
    }
    report(name, median(times, PEER_SAMPLES));
}

static void time_photos(const char *ini)
{
    struct rig rigs[] = {open_reels((struct size){1920, 1080}, ROTATION_90, NULL, "reels"),
                         open_reels((struct size){1920, 1080}, ROTATION_90, ini, "party")};
    double medians[3];
    time_pair(rigs, medians);
    report("spin_frame_beside_photos_ms", medians[0]);
    report("spin_frame_photos_ms", medians[1]);
    rig_close(&rigs[0]);
    rig_close(&rigs[1]);
}

/* Its floor is a copy of all that lies inside the frame, which is one fill of the drum's colour. */
static void time_showpiece(void)
{
    enum { TURN = 50, TURNS = SAMPLES / TURN };
    static double times[SAMPLES];
    double floors[TURNS];
    struct rig rig = open_reels((struct size){1920, 1080}, ROTATION_90, NULL, "wildwood");
    const struct scene *scene = cabinet_scene(rig.app->cabinet);
    const struct item *grid = scene->items;
    while (grid->art.paint || grid->tint != wildwood_drum)
        grid++;
    size_t pixels = (size_t)grid->rect.w * (size_t)grid->rect.h;
    millis spun_at = -10000;
    for (size_t i = 0; i < SAMPLES; i++) {
        times[i] = spin_frame(&rig, &spun_at);
        if (i % TURN == 0)
            floors[i / TURN] = copy_ms(pixels);
    }
    report("showpiece_frame_ms", median(times, SAMPLES));
    report("showpiece_floor_ms", median(floors, TURNS));
    rig_close(&rig);
}

static double odds_ms;

static void note_return(const struct odds_sheet *sheet)
{
    (void)sheet;
    odds_ms += cpu_ms();
}

static void time_odds(void)
{
    struct rig rig = rig_open((struct size){320, 240}, ROTATION_0, NULL, NULL);
    const struct game *game = shelf_named(&rig.app->cabinet->shelf, "wildwood")->host.game;
    struct odds_sheet sheet;
    double start = cpu_ms();
    odds_ms = -start;
    game->type->odds(game, &(struct odds_question){&rig.app->settings, .on_return = note_return},
                     &sheet, &(struct problems){0});
    report("showpiece_odds_ms", cpu_ms() - start);
    report("showpiece_return_ms", odds_ms);
    rig_close(&rig);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: bench-spin PHOTO-CABINET.ini\n", stderr);
        return 2;
    }
    time_photos(argv[1]);
    time_showpiece();
    time_odds();

    /* The same portrait picture, on a panel that needs it turned and on one that does not. */
    struct rig rigs[] = {open_reels((struct size){1920, 1080}, ROTATION_90, NULL, "reels"),
                         open_reels((struct size){1080, 1920}, ROTATION_0, NULL, "reels")};
    double medians[3];
    time_pair(rigs, medians);
    report("spin_frame_ms", medians[0]);
    report("spin_frame_unrotated_ms", medians[1]);
    report("copy_floor_ms", medians[2]);
    rigs[0].is_plain = rigs[1].is_plain = true;
    time_pair(rigs, medians);
    rigs[0].is_plain = rigs[1].is_plain = false;
    report("spin_frame_plain_ms", medians[0]);
    report("copy_floor_plain_ms", medians[2]);
    report("window_pixels", (double)window_pixels(&rigs[0]));
    time_peer(&rigs[0], rig_front(&rigs[1]), &cairo_peer, "cairo_clipped_ms");
    time_peer(&rigs[0], rig_front(&rigs[1]), &sdl_peer, "sdl2_software_ms");
    rig_close(&rigs[0]);
    rig_close(&rigs[1]);

    struct rig large = open_reels((struct size){3840, 2160}, ROTATION_90, NULL, "reels");
    static double times[SAMPLES];
    millis spun_at = -10000;
    for (size_t i = 0; i < SAMPLES; i++)
        times[i] = spin_frame(&large, &spun_at);
    report("spin_frame_4k_ms", median(times, SAMPLES));
    report("copy_floor_4k_ms", copy_ms(window_pixels(&large)));
    rig_close(&large);
    return EXIT_SUCCESS;
}
