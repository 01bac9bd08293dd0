/* The tiers of a win. In a small one the pictures jump; a nice one adds confetti and its name; a
 * big one has a placard over the reels; and the top one has the whole screen. */
#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <math.h>

enum { HOP_MS = 600, HOP_LAG_MS = 90, PLACARD_ARRIVES_MS = 260 };

static bool is_lively(const struct slot_snapshot *snapshot)
{
    return snapshot->has_result &&
           snapshot->since_result < celebrations[snapshot->tier].lively_until;
}

double slot_shine(const struct slot_snapshot *snapshot)
{
    if (!snapshot->has_result || snapshot->tier == TIER_NONE || snapshot->card != CARD_NONE)
        return 0;
    if (snapshot->is_calm)
        return 1;
    millis left = celebrations[snapshot->tier].lively_until - snapshot->since_result;
    double swell = left > 0 ? 0.75 + 0.25 * cos((double)left * TAU / (2 * BLINK_MS)) : 1;
    return swell * progress(snapshot->since_result, 150);
}

double slot_hop(const struct slot_snapshot *snapshot, size_t reel)
{
    millis elapsed = snapshot->since_result - HOP_LAG_MS * (millis)reel;
    millis lands_at = snapshot->since_result - elapsed % HOP_MS + HOP_MS * 2 / 3;
    if (!is_lively(snapshot) || snapshot->is_calm || elapsed < 0 ||
        lands_at > celebrations[snapshot->tier].lively_until)
        return 0;
    double t = progress(elapsed % HOP_MS, HOP_MS * 2 / 3);
    return 4 * t * (1 - t);
}

void slot_view_glints(struct scene *scene, const struct slot_snapshot *snapshot,
                      struct rect picture, uint32_t seed, color tint)
{
    if (is_lively(snapshot))
        ui_sparkles(scene, picture, tint, seed, snapshot->since_result);
    for (millis moment = 0; scene->is_preload && moment < 160; moment += 20)
        ui_sparkles(scene, picture, tint, seed, 800 + moment);
}

bool slot_hides_logo(const struct slot_snapshot *snapshot)
{
    return snapshot->tier == TIER_NICE && is_lively(snapshot);
}

static void draw_winners(struct scene *scene, struct rect row, const struct slot_snapshot *snapshot,
                         const struct winners *winners, color glint)
{
    int32_t leap = row.h / 12, count = max32(1, winners->count);
    cut_top(&row, leap, 0);
    row = layout_fit(row, winners->aspect * count * 1.06);
    struct placement placement = scene_unmirror(scene, row);
    for (int32_t i = 0; i < winners->count; i++) {
        struct rect place = layout_fit(layout_column(row, count, 0, i), winners->aspect);
        place.y -= scaled(leap, slot_hop(snapshot, (size_t)i));
        winners->draw(winners->context, scene, place, i);
        slot_view_glints(scene, snapshot, place, (uint32_t)i, glint);
    }
    scene_restore(scene, placement);
}

/* The plate is there so that both are read against one colour, whatever falls behind. */
static void draw_count(struct scene *scene, const struct theme *theme, struct rect box,
                       const struct slot_snapshot *snapshot, const char *name)
{
    box = rect_centered(box, min32(box.w, box.h * 3), box.h);
    ui_round_fill(scene, box, box.h / 5, theme->panel);
    ui_round_outline(scene, box, box.h / 5, scene_units(scene, 0.7), theme->accent);
    box = rect_inset(box, box.h / 8, box.h / 14);
    struct rect line = cut_top(&box, max32(11, scaled(box.h, 0.28)), 0);
    scene_text(scene, line, ui_heading(theme, max32(6, scaled(line.h, 0.55)), theme->highlight),
               name);
    struct text_style style = {font_for(FONT_HEAVY), 0, theme->ink, ALIGN_CENTER};
    scene_figure(scene, box, style, shown_money(snapshot->win).text);
    for (money lead = 1; scene->is_preload && lead <= snapshot->outcome->pays / 10 + 1; lead *= 10)
        for (money digit = 0; digit < 10; digit++)
            scene_figure(scene, box, style, shown_money(lead * 10 + digit).text);
}

static void draw_placard(struct scene *scene, const struct theme *theme, struct rect area,
                         const struct slot_snapshot *snapshot, const struct winners *winners,
                         const char *title)
{
    area = rect_centered(area, area.w, min32(area.h, scaled(area.w, 1.3)));
    int32_t height = area.h;
    ui_logo(scene, cut_top(&area, min32(scaled(height, 0.27), area.w / 4), 0), theme, NULL, title);
    struct rect count = cut_bottom(&area, min32(scaled(height, 0.33), area.w / 3), height / 40);
    draw_winners(scene, area, snapshot, winners, theme->accent);
    draw_count(scene, theme, count, snapshot, winners->name);
}

static void draw_coins(struct scene *scene, struct rect area, int32_t coins, millis elapsed,
                       millis duration)
{
    ui_coin_shower(scene, area, coins, elapsed, duration);
    for (millis moment = 1500; scene->is_preload && moment < 2100; moment += 50)
        ui_coin_shower(scene, area, coins, moment, duration);
}

static void draw_big_win(struct scene *scene, const struct theme *theme, struct rect stage,
                         const struct slot_snapshot *snapshot, const struct winners *winners)
{
    millis elapsed = snapshot->since_result - SHOW_ALL_MS;
    int32_t bulb = scene_units(scene, 5.5), radius = scene_units(scene, 3);
    /* It opens from the middle, like a pair of curtains. */
    double open = scene->is_preload ? 1 : scene_ease(scene, elapsed, PLACARD_ARRIVES_MS);
    stage = rect_inset(stage, -scene_units(scene, 0.8), -scene_units(scene, 0.8));
    struct rect clip = scene_clip(scene, rect_centered(stage, scaled(stage.w, open), stage.h));
    ui_sheet(scene, stage, radius, color_mix(theme->backdrop_top, theme->button, 0.5),
             theme->backdrop_bottom);
    ui_round_outline(scene, stage, radius, scene_units(scene, 0.6), theme->accent);
    draw_coins(scene, stage, 26, elapsed, celebrations[TIER_BIG].placard_until - SHOW_ALL_MS);
    ui_bulbs(scene, rect_inset(stage, bulb / 6, bulb / 6), bulb, theme->accent, elapsed);
    draw_placard(scene, theme, rect_inset(stage, bulb * 5 / 4, bulb * 5 / 4), snapshot, winners,
                 tr("BIG WIN"));
    scene_unclip(scene, clip);
}

static void draw_top_prize(struct scene *scene, const struct theme *theme,
                           const struct slot_snapshot *snapshot, const struct winners *winners)
{
    millis elapsed = snapshot->since_result - SHOW_ALL_MS;
    scene_curtain(scene, (struct control){.id = "continue",
                                          .label = tr("CONTINUE"),
                                          .primary = true,
                                          .guarded = true,
                                          .is_in_demo = true});
    struct theme lit = *theme;
    lit.backdrop_top = color_mix(theme->backdrop_top, theme->button, 0.6);
    ui_backdrop(scene, &lit);
    struct rect all = scene_bounds(scene), area = ui_content(scene);
    ui_rays(scene, all, color_fade(theme->accent, 0.55));
    draw_coins(scene, all, 130, elapsed, celebrations[TIER_TOP].placard_until - SHOW_ALL_MS);
    int32_t bulb = scene_units(scene, 7);
    area = rect_inset(area, -scene_units(scene, 2), -scene_units(scene, 2));
    ui_bulbs(scene, area, bulb, theme->accent, elapsed);
    area = rect_inset(area, bulb, bulb);
    /* In a demo, attract mode's banner goes there. */
    struct rect hint = cut_bottom(&area, max32(12, scene_units(scene, snapshot->is_demo ? 8 : 5)),
                                  scene_units(scene, 1));
    if (!snapshot->is_demo) {
        hint = rect_centered(hint, min32(hint.w, hint.h * 9), hint.h);
        ui_round_fill(scene, hint, hint.h / 2, theme->panel);
        scene_text(scene, hint,
                   ui_body(max32(6, scene_units(scene, 2.3)), theme->ink, ALIGN_CENTER),
                   scene->context.show_focus ? tr("Press to go on") : tr("Touch to go on"));
    }
    draw_placard(scene, theme, area, snapshot, winners, tr("JACKPOT"));
}

void slot_view_celebration(struct scene *scene, const struct theme *theme,
                           const struct slot_layout *layout, const struct slot_snapshot *snapshot,
                           const struct winners *winners)
{
    if (!is_lively(snapshot))
        return;
    scene->flashes_lamps = snapshot->tier >= TIER_BIG;
    if (snapshot->tier == TIER_NICE) {
        ui_logo(scene,
                rect_offset(layout->logo, 0, -scaled(layout->logo.h / 10, slot_hop(snapshot, 0))),
                theme, NULL, tr("NICE WIN"));
        ui_confetti(scene, layout->stage, 60, snapshot->since_result,
                    celebrations[TIER_NICE].lively_until);
    } else if (snapshot->show.has_placard && snapshot->tier == TIER_BIG) {
        draw_big_win(scene, theme, layout->stage, snapshot, winners);
    } else if (snapshot->show.has_placard) {
        draw_top_prize(scene, theme, snapshot, winners);
    }
}
