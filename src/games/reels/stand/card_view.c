#include "stand.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static struct text_style bold(const struct scene *scene, int32_t cap, color tint)
{
    return (struct text_style){font_for(FONT_BOLD), max32(scene_least_cap(scene), cap), tint,
                               ALIGN_CENTER};
}

/* Dark on light, like a cloakroom ticket, so that a photo of it can be read. */
static void draw_ticket(struct scene *scene, struct rect ticket, const struct claim *claim)
{
    static const char *const headings[] = {TR_LATER("Show this to our staff"),
                                           TR_LATER("HANDED OVER"), TR_SENSE("ticket", "PUT BACK")};
    static const color paper = RGB(0xfffaf0), ink = RGB(0x1c1830);
    ticket = rect_centered(ticket, min32(ticket.w, scaled(ticket.h, 3.2)), ticket.h);
    ui_round_fill(scene, ticket, ticket.h / 8, paper);
    ticket = rect_inset(ticket, ticket.h / 10, ticket.h / 16);
    int32_t line = max32(11, scaled(ticket.h, 0.22));
    scene_text(scene, cut_top(&ticket, line, 0),
               bold(scene, scaled(line, 0.5), claim->fate != CLAIM_WAITING ? RGB(0xb3203a) : ink),
               tr(headings[claim->fate]));
    /* TRANSLATORS: as for strftime. %b is the month in English, so prefer its number, %m.
       xgettext:no-c-format */
    struct figure time = shown_time(tr("%b %d %H:%M"), claim->time);
    scene_text(scene, cut_bottom(&ticket, line, 0), bold(scene, scaled(line, 0.5), ink), time.text);
    scene_text(scene, ticket,
               bold(scene, scaled(ticket.h, 0.68),
                    color_fade(ink, claim->fate != CLAIM_WAITING ? 0.65 : 1)),
               claim->code);
}

static void draw_prize(const struct stand *stand, struct scene *scene, struct rect area,
                       millis elapsed)
{
    const struct livery *livery = &stand->design->livery;
    const struct theme *theme = &livery->theme;
    int32_t gap = ui_gap(scene) / 2;
    struct rect picture;
    bool is_wide = area.w * 10 > area.h * 12;
    if (is_wide)
        picture = cut_left(&area, scaled(area.w, area.w < 240 ? 0.3 : 0.38), gap);
    int32_t height = area.h;
    ui_logo(scene, cut_top(&area, scaled(height, is_wide ? 0.24 : 0.16), 0), theme, NULL,
            tr("YOU WON"));
    draw_ticket(scene, cut_bottom(&area, max32(42, scaled(height, is_wide ? 0.42 : 0.27)), gap),
                &stand->claim);
    if (!is_wide)
        picture = cut_top(&area, scaled(area.h, 0.68), 0);
    picture = layout_fit(picture, 1);
    ui_halo(scene, picture, color_fade(theme->accent, 0.55));
    int32_t side = min32(scaled(picture.w, 0.86), scene_units(scene, 46));
    reels_draw_gift(scene, livery, rect_centered(picture, side, side), stand->gift);
    if (elapsed < CLAIM_LIVELY_MS - CLAIM_DUE_MS)
        ui_sparkles(scene, picture, theme->accent, 0, elapsed);
    struct text_style style =
        ui_heading(theme, min32(scaled(area.h, 0.5), scene_units(scene, 8)), theme->ink);
    const char *name = machine_word(&livery->machine->words, stand->claim.name);
    scene_text(scene, area, style, text_shortened(scene, area, style, name).text);
}

static struct rect draw_sheet(struct scene *scene, const struct theme *theme, struct rect stage)
{
    int32_t radius = scene_units(scene, 3);
    ui_sheet(scene, stage, radius, color_mix(theme->panel, theme->button, 0.5), theme->panel);
    ui_round_outline(scene, stage, radius, scene_units(scene, 0.6), theme->accent);
    return rect_inset(stage, ui_gap(scene), ui_gap(scene));
}

void stand_view_claim(const struct stand *stand, struct scene *scene, struct rect stage,
                      millis elapsed)
{
    const struct theme *theme = &stand->design->livery.theme;
    const millis length = CLAIM_LIVELY_MS - CLAIM_DUE_MS;
    stage = rect_inset(stage, -scene_units(scene, 0.6), -scene_units(scene, 0.6));
    double open = scene_ease(scene, elapsed, CLAIM_OPENS_MS);
    struct rect clip = scene_clip(scene, rect_centered(stage, scaled(stage.w, open), stage.h));
    draw_sheet(scene, theme, stage);
    int32_t bulb = scene_units(scene, 4.6);
    ui_bulbs(scene, rect_inset(stage, bulb / 6, bulb / 6), bulb, theme->accent,
             elapsed < length ? elapsed : length);
    if (elapsed < length)
        ui_confetti(scene, stage, 110, elapsed, length);
    draw_prize(stand, scene, rect_inset(stage, bulb * 5 / 4, bulb * 5 / 4), elapsed);
    scene_unclip(scene, clip);
}

void stand_view_closed(const struct stand *stand, struct scene *scene, struct rect stage)
{
    const struct theme *theme = &stand->design->livery.theme;
    struct rect area = draw_sheet(scene, theme, stage);
    area = rect_centered(area, scaled(area.w, 0.92), min32(area.h, scene_units(scene, 90)));
    int32_t height = area.h;
    ui_gift_box(scene, layout_fit(cut_top(&area, scaled(height, 0.36), 0), 1));
    ui_logo(scene, cut_top(&area, scaled(height, 0.28), 0), theme, NULL, tr("THANK YOU"));
    scene_text(scene, area, bold(scene, scene_units(scene, 4), theme->ink),
               stock_waits_for_tomorrow(&stand->stock)
                   ? tr("Today's prizes have all been won. There will be more tomorrow!")
                   : tr("All the prizes have been won. We're glad you stopped by!"));
}
