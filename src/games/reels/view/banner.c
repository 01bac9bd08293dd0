/* What is said over the reels. */
#include "offer.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static void draw_banner(const struct reels_snapshot *snapshot, struct scene *scene,
                        struct rect reels, const char *above, const char *headline,
                        const char *below)
{
    const struct theme *theme = &snapshot->livery->free_theme;
    struct rect sheet = rect_centered(reels, min32(scaled(reels.w, 0.88), scene_units(scene, 104)),
                                      min32(scaled(reels.h, 0.94), scene_units(scene, 42)));
    int32_t radius = scene_units(scene, 3.5);
    ui_glow(scene, sheet, radius, scene_units(scene, 5), color_fade(BLACK, 0.9));
    ui_sheet(scene, sheet, radius, theme->backdrop_top, theme->backdrop_bottom);
    ui_round_outline(scene, sheet, radius, scene_units(scene, 0.8), theme->accent);
    reels_draw_stars(scene, rect_inset(sheet, radius, radius / 2), 0);
    sheet = rect_inset(sheet, radius, scaled(sheet.h, 0.06));
    int32_t line = scaled(sheet.h, 0.25);
    struct text_style style = {font_for(FONT_BOLD), scaled(line, 0.48), theme->ink, ALIGN_CENTER};
    scene_text(scene, cut_top(&sheet, line, 0), style, above);
    scene_text(scene, cut_bottom(&sheet, line, 0), style, below);
    ui_logo(scene, sheet, theme, NULL, headline);
}

void reels_view_ribbon(struct scene *scene, const struct theme *theme, struct rect reels,
                       const char *text)
{
    int32_t h = max32(18, scene_units(scene, 9));
    cut_bottom(&reels, reels.h / 24, 0);
    struct rect ribbon =
        rect_centered(cut_bottom(&reels, h, 0), min32(scaled(reels.w, 0.94), h * 10), h);
    ui_round_fill(scene, ribbon, h / 2, theme->panel);
    ui_round_outline(scene, ribbon, h / 2, scene_units(scene, 0.4), theme->edge);
    scene_text(scene, rect_inset(ribbon, h / 3, 0),
               (struct text_style){font_for(FONT_BOLD), scaled(h, 0.4), theme->ink, ALIGN_CENTER},
               text);
}

/* A row of one picture that pays nothing would look like cheating. */
static void explain_losers(const struct reels_snapshot *snapshot, struct scene *scene,
                           struct rect reels)
{
    const struct machine *machine = snapshot->livery->machine;
    if (machine->rows > 1 || !snapshot->slot.has_result || reels_win_count(snapshot) > 0)
        return;
    const uint16_t *line = snapshot->slot.outcome->grid.rows[0].symbols;
    for (size_t reel = 0; reel < machine->reels; reel++)
        if (line[reel] != line[0] || machine->symbols[line[0]].role != ROLE_LOSER)
            return;
    char text[TEXT_SIZE];
    TEXT_FORMAT(text, tr("%s never wins"),
                name_shown(machine, machine->symbols[line[0]].name).text);
    reels_view_ribbon(scene, snapshot->theme, reels, text);
}

void reels_view_banner(const struct reels_snapshot *snapshot, struct scene *scene,
                       struct rect reels)
{
    const struct slot_round *round = &snapshot->slot.round;
    int64_t awarded = snapshot->slot.show.awarded;
    char headline[TEXT_SIZE], below[TEXT_SIZE];
    if (snapshot->slot.shows_total) {
        money total = snapshot->slot.round_total;
        TEXT_FORMAT(below, tr_count("in %s free spin", "in %s free spins", round->played),
                    shown_count(round->played).text);
        draw_banner(snapshot, scene, reels, total > 0 ? tr("YOU WON") : tr("NO LUCK THIS TIME"),
                    shown_money(total).text, below);
    } else if (awarded > 0) {
        TEXT_FORMAT(headline, tr_count("%s FREE SPIN", "%s FREE SPINS", awarded),
                    shown_count(awarded).text);
        TEXT_FORMAT(below, tr("Every win pays ×%d"), (int)round->terms.multiplier);
        draw_banner(snapshot, scene, reels,
                    round->played > 0 ? tr("YOU WON ANOTHER") : tr("YOU WON"), headline,
                    round->terms.multiplier > 1 ? below : tr("They cost nothing"));
    } else {
        explain_losers(snapshot, scene, reels);
    }
}
