#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &shapes_theme;
/* Scripts find it in a dump by this ID. */
#define RULES_BUTTON ((struct control){.id = "hint", .label = tr("RULES"), .action = ACTION_RULES})

struct shapes_layout {
    struct slot_layout frame;
    struct rect cards[HAND_SIZE], verdicts[ATTRIBUTE_COUNT];
};

static struct shapes_layout lay_out(const struct scene *scene)
{
    struct shapes_layout layout = {.frame = slot_layout(scene, 92)};
    struct rect stage = layout.frame.stage;
    int32_t gap = ui_gap(scene);
    int32_t height = min32(scaled(stage.h, 0.64), scaled(stage.w, 0.53));
    struct rect cards = cut_top(&stage, height, gap);
    for (int32_t i = 0; i < HAND_SIZE; i++) {
        layout.cards[i] = layout_column(cards, HAND_SIZE, gap, i);
        layout.verdicts[i] = layout_row(stage, ATTRIBUTE_COUNT, scene_units(scene, 1), i);
    }
    return layout;
}

static void draw_card(struct scene *scene, struct rect card, const struct reel_pose *pose,
                      double shine)
{
    int32_t radius = scaled(card.w, 0.08);
    int32_t rim = scene_units(scene, 0.6);
    ui_glow(scene, card, radius, scene_units(scene, 2.6), color_fade(theme->accent, shine * 0.7));
    ui_round_outline(scene, rect_inset(card, -rim, -rim), radius + rim, rim * 2,
                     color_fade(theme->accent, shine));
    shapes_draw_blank_card(scene, card);

    struct rect window = {card.x, card.y, card.w, card.h - max32(1, scaled(card.w, 0.022))};
    struct rect clip = scene_clip(scene, window);
    for (int32_t row = -1; row <= 1; row++)
        shapes_draw_card_face(scene, slot_cell(window, window.h, pose, row),
                              pose->symbols[POSE_REACH + row], pose->is_blurred);
    scene_unclip(scene, clip);
}

void shapes_view_attribute(struct scene *scene, struct rect rect, const struct slot_line *hand,
                           enum attribute attribute)
{
    bool is_pair = hand_verdict(hand, attribute) == VERDICT_PAIR;
    struct placement placement = scene_unmirror(scene, rect);
    for (int32_t i = 0; i < HAND_SIZE; i++) {
        uint32_t value = card_value(hand->symbols[i], attribute);
        bool is_odd = value != card_value(hand->symbols[(i + 1) % HAND_SIZE], attribute) &&
                      value != card_value(hand->symbols[(i + 2) % HAND_SIZE], attribute);
        color ink = attribute == ATTRIBUTE_COLOR ? hue_on_dark(value) : CARD_CREAM;
        struct rect square = layout_fit(layout_column(rect, HAND_SIZE, rect.h / 5, i), 1);
        int32_t shrink = is_pair && is_odd ? square.w / 6 : 0;
        shapes_draw_figure(scene, rect_inset(square, shrink, shrink),
                           attribute == ATTRIBUTE_SHAPE   ? value
                           : attribute == ATTRIBUTE_COLOR ? SHAPE_CIRCLE
                                                          : SHAPE_SQUARE,
                           attribute == ATTRIBUTE_SHADING ? value : SHADING_FILLED, ink);
    }
    scene_restore(scene, placement);
}

void shapes_view_mark(struct scene *scene, struct rect square, bool scored,
                      const struct shapes_settings *pays)
{
    if (!scored && pays->pay_pair > 0) {
        ui_icon(scene, square, ICON_RING, theme->accent);
        ui_icon(scene, square, ICON_PLUS, theme->accent);
        return;
    }
    ui_icon(scene, square, ICON_DISC, scored ? theme->accent : theme->edge);
    ui_icon(scene, square, scored ? ICON_TICK : ICON_CROSS,
            scored ? theme->accent_ink : theme->faint_ink);
}

static void describe(const struct shapes_snapshot *snapshot, enum attribute attribute, char *out,
                     size_t size)
{
    const struct slot_line *hand = &snapshot->slot.outcome->grid.rows[0];
    enum verdict verdict = hand_verdict(hand, attribute);
    if (verdict != VERDICT_PAIR)
        text_copy(out, size, verdict == VERDICT_SAME ? tr("All the same") : tr("All different"));
    else if (snapshot->pays->pay_pair > 0)
        text_format(out, size, tr("A pair  +%s"), shown_money(snapshot->pays->pay_pair).text);
    else
        text_copy(out, size, tr("Only a pair"));
}

static void draw_verdict(struct scene *scene, struct rect row,
                         const struct shapes_snapshot *snapshot, enum attribute attribute)
{
    static const char *const titles[ATTRIBUTE_COUNT] = {TR_LATER("SHAPE"), TR_LATER("COLOR"),
                                                        TR_LATER("SHADING")};
    const struct slot_snapshot *slot = &snapshot->slot;
    bool is_told = slot->has_result && slot->since_result >= 180 * (millis)attribute;
    bool scored = is_told && hand_verdict(&slot->outcome->grid.rows[0], attribute) != VERDICT_PAIR;

    int32_t radius = scene_units(scene, 2);
    ui_round_fill(scene, row, radius, scored ? RGB(0x3d28a6) : theme->panel);
    ui_round_outline(scene, row, radius, scene_units(scene, scored ? 0.4 : 0.25),
                     scored ? theme->accent : theme->edge);

    int32_t icon = min32(scaled(row.h, 0.66), scaled(row.w, 0.07));
    int32_t cap = max32(6, scaled(icon, 0.54));
    struct rect inside = rect_inset(row, scaled(icon, 0.4), 0);
    struct rect mark = rect_centered(cut_left(&inside, icon, icon / 3), icon, icon);
    struct text_style title = ui_heading(theme, cap, scored ? theme->ink : theme->faint_ink);
    title.align = ALIGN_LEFT;
    scene_text(scene, cut_left(&inside, scaled(inside.w, 0.3), 0), title, tr(titles[attribute]));
    if (!is_told) {
        ui_icon(scene, mark, ICON_RING, theme->edge);
        if (!slot->has_result && !slot->is_spinning)
            scene_text(scene, inside, ui_body(cap, theme->faint_ink, ALIGN_RIGHT),
                       tr("All same or all different?"));
        return;
    }

    shapes_view_mark(scene, mark, scored, snapshot->pays);
    struct rect samples = cut_left(&inside, scaled(inside.w, 0.42), 0);
    shapes_view_attribute(scene, rect_centered(samples, icon * 7 / 2, icon),
                          &slot->outcome->grid.rows[0], attribute);
    char why[TEXT_SIZE];
    describe(snapshot, attribute, why, sizeof(why));
    scene_text(scene, inside,
               (struct text_style){font_for(FONT_BOLD), cap,
                                   scored || snapshot->pays->pay_pair > 0 ? theme->accent
                                                                          : theme->faint_ink,
                                   ALIGN_RIGHT},
               why);
}

static void draw_winner(const void *snapshot, struct scene *scene, struct rect card, int32_t index)
{
    shapes_draw_blank_card(scene, card);
    shapes_draw_card_face(
        scene, card, ((const struct slot_snapshot *)snapshot)->outcome->grid.rows[0].symbols[index],
        false);
}

void shapes_view(const struct shapes_snapshot *snapshot, struct scene *scene)
{
    struct shapes_layout layout = lay_out(scene);
    shapes_draw_backdrop(scene);
    const struct slot_snapshot *slot = &snapshot->slot;
    if (!slot_hides_logo(slot))
        shapes_draw_logo(scene, layout.frame.logo);
    struct placement placement =
        scene_unmirror(scene, rect_union(layout.cards[0], layout.cards[HAND_SIZE - 1]));
    for (size_t i = 0; i < HAND_SIZE; i++) {
        struct reel_pose pose = slot->poses[i];
        pose.offset -= 0.07 * slot_hop(slot, i);
        draw_card(scene, layout.cards[i], &pose, slot_shine(slot));
        slot_view_glints(scene, slot, layout.cards[i], (uint32_t)i, theme->accent);
    }
    scene_restore(scene, placement);
    for (enum attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        draw_verdict(scene, layout.verdicts[attribute], snapshot, attribute);

    slot_view_controls(scene, theme, &layout.frame, &snapshot->slot, &RULES_BUTTON, 1);
    struct winners winners = {HAND_SIZE, 0.74, draw_winner, slot, ""};
    if (slot->show.has_placard) {
        int32_t scoring = hand_scoring(&slot->outcome->grid.rows[0]);
        TEXT_FORMAT(winners.name, tr("%d of 3 score"), (int)scoring);
        if (scoring == ATTRIBUTE_COUNT)
            TEXT_COPY(winners.name, tr("A perfect set"));
    }
    if (snapshot->shows_rules)
        shapes_view_rules(snapshot->pays, scene);
    else
        slot_view_overlays(scene, theme, &layout.frame, slot, &winners);
}

void shapes_view_preload(const struct shapes_snapshot *snapshot, struct scene *scene)
{
    struct shapes_layout layout = lay_out(scene);
    struct shapes_snapshot played = *snapshot;
    struct slot_outcome outcome = {0};
    played.slot.outcome = &outcome;
    played.slot.has_result = true;
    played.slot.since_result = NEVER / 2;
    for (uint16_t card = 0; card < (uint16_t)CARD_COUNT; card += 4) {
        /* Every fourth card covers each pairing of shape and shading, and each colour. */
        struct reel_pose pose = {.symbols[POSE_REACH] = card};
        draw_card(scene, layout.cards[0], &pose, 1);
        pose.is_blurred = true;
        draw_card(scene, layout.cards[0], &pose, 0);
        outcome.grid.rows[0] =
            (struct slot_line){{card, card % 8 ? card : 13, card % 8 ? card : 26}};
        for (enum attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
            draw_verdict(scene, layout.verdicts[attribute], &played, attribute);
    }
    played.slot.has_result = played.slot.is_spinning = false;
    draw_verdict(scene, layout.verdicts[0], &played, 0);
    slot_view_preload(scene, theme, &layout.frame, snapshot->slot, &RULES_BUTTON, 1);
    shapes_view_rules(snapshot->pays, scene);
}
