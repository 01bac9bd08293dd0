/* A machine of one row: a rimmed window for each reel, and the pay line behind their symbols. */
#include "view.h"

#include <kioskade/ui/layout.h>

#include <math.h>

/* In a picture's heights. So with a gap on the line, the pictures on both sides are half in sight.
 */
static const double gap_height = 0.3;

static double height_of(const struct machine *machine, uint16_t symbol)
{
    const struct machine_symbol *face = &machine->symbols[symbol];
    return face->role == ROLE_BLANK && !face->image && !face->glyph[0] ? gap_height : 1;
}

/* From the middle of one place on the reel to the middle of the next below. */
static double pitch(const struct machine *machine, const struct reel_pose *pose, int32_t place)
{
    return (height_of(machine, pose->symbols[place]) +
            height_of(machine, pose->symbols[place + 1])) /
           2;
}

static void draw_drum(struct scene *scene, const struct livery *livery, struct rect window,
                      const struct reel_pose *pose, double hop)
{
    const struct machine *machine = livery->machine;
    int32_t side =
        min32(scaled(window.w, 0.9), scaled(window.h, machine->index.blanks ? 0.46 : 0.56));
    int32_t height = max32(scaled(side, 1.1), window.h / 3);
    double down = pose->offset * pitch(machine, pose, POSE_REACH - (pose->offset > 0));
    for (int32_t place = 0; place < POSE_REACH; place++)
        down -= pitch(machine, pose, place);
    struct rect clip = scene_clip(scene, window);
    for (int32_t place = 0; place <= 2 * POSE_REACH; place++) {
        double lift = place == POSE_REACH ? hop * 0.13 : 0;
        reels_draw_tile(scene, livery,
                        rect_offset(rect_centered(window, side, height), 0,
                                    (int32_t)floor(height * (down - lift) + 0.5)),
                        pose->symbols[place], pose->is_blurred, 1);
        down += pitch(machine, pose, place);
    }
    reels_draw_shade(scene, window, scaled(window.h, 0.26), 1);
    scene_unclip(scene, clip);
}

static void paint_pointer(const struct canvas *canvas, const struct art *art)
{
    double w = canvas->w, h = canvas->h, edge = fmax(1, w * 0.09);
    double base = art->args[1] ? w - edge : edge, tip = w - base;
    canvas_polygon(canvas, (const double[]){base, edge, tip, h / 2, base, h - edge}, 3, w * 0.16);
    canvas_gradient(canvas, 0, h, (const color[]){RGB(0xffb09a), RGB(0xff3b2e), RGB(0x9c0c14)}, 3);
    cairo_fill_preserve(canvas->cr);
    canvas_color(canvas, color_mix(art->args[0], WHITE, 0.5));
    cairo_set_line_width(canvas->cr, edge);
    cairo_stroke(canvas->cr);
}

static void paint_line(const struct canvas *canvas, const struct art *art)
{
    (void)art;
    canvas_gradient(canvas, 0, canvas->h,
                    (const color[]){0x10ff5a3c, 0x38ff5a3c, 0xc8ff3b2e, 0x38ff5a3c, 0x10ff5a3c}, 5);
    cairo_paint(canvas->cr);
}

static void draw_pointers(struct scene *scene, const struct livery *livery, struct rect area,
                          int32_t rim)
{
    int32_t w = max32(7, rim * 5 / 2), h = w * 5 / 4;
    for (uint32_t end = 0; end < 2; end++) {
        struct rect at = rect_centered(
            (struct rect){end ? area.x + area.w - w : area.x, area.y, w, area.h}, w, h);
        ui_halo(scene, rect_inset(at, -w / 2, -w / 2), color_fade(RGB(0xff5a3c), 0.55));
        scene_art(scene, at, (struct art){paint_pointer, .args = {livery->machine->look.rim, end}},
                  WHITE);
    }
}

void reels_view_drums(const struct reels_snapshot *snapshot, struct scene *scene, struct rect area,
                      uint32_t lit)
{
    const struct livery *livery = snapshot->livery;
    double shine = slot_shine(&snapshot->slot);
    const struct machine *machine = livery->machine;
    int32_t count = (int32_t)machine->reels;
    int32_t rim = max32(3, min32(area.w / count, area.h) / 22);
    struct placement placement = scene_unmirror(scene, area);
    for (int32_t i = 0; i < count; i++)
        if (lit & 1U << i)
            ui_glow(scene, layout_column(area, count, rim / 2 + 1, i), rim, scene_units(scene, 2.6),
                    color_fade(machine->look.accent, shine));
    for (int32_t i = 0; i < count; i++)
        reels_draw_frame(scene, machine, layout_column(area, count, rim / 2 + 1, i), rim);
    scene_art(scene, rect_centered(area, area.w - 2 * rim, rim / 4 * 2 + 1),
              (struct art){.paint = paint_line}, WHITE);
    for (int32_t i = 0; i < count; i++) {
        struct rect frame = layout_column(area, count, rim / 2 + 1, i);
        bool has_won = lit & 1U << i;
        draw_drum(scene, livery, rect_inset(frame, rim, rim), &snapshot->slot.poses[i],
                  has_won ? slot_hop(&snapshot->slot, (size_t)i) : 0);
        if (!has_won)
            continue;
        ui_round_outline(scene, rect_inset(frame, rim / 4, rim / 4), rim, rim * 3 / 4,
                         color_fade(color_mix(machine->look.accent, WHITE, 0.55), shine));
        slot_view_glints(scene, &snapshot->slot, layout_fit(frame, 1), (uint32_t)i,
                         color_readable_on(machine->look.accent, machine->look.drum, 1.8));
    }
    draw_pointers(scene, livery, area, rim);
    scene_restore(scene, placement);
}
