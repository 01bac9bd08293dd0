#include "view.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct theme *const theme = &shapes_theme;

static void draw_examples(struct scene *scene, struct rect area, const struct shapes_settings *pays)
{
    static const struct {
        enum hue hues[HAND_SIZE];
        const char *caption;
    } examples[] = {
        {{HUE_RED, HUE_RED, HUE_RED}, TR_LATER("All the same")},
        {{HUE_RED, HUE_BLUE, HUE_GREEN}, TR_LATER("All different")},
        {{HUE_BLUE, HUE_BLUE, HUE_RED}, TR_LATER("Only a pair")},
    };
    for (int32_t i = 0; i < 3; i++) {
        struct rect row = layout_row(area, 3, 0, i);
        int32_t icon = min32(scaled(row.h, 0.72), scaled(row.w, 0.1));
        struct slot_line hand = {{0}};
        for (size_t card = 0; card < HAND_SIZE; card++)
            hand.symbols[card] = card_make(SHAPE_CIRCLE, examples[i].hues[card], SHADING_FILLED);
        bool scored = hand_verdict(&hand, ATTRIBUTE_COLOR) != VERDICT_PAIR;
        shapes_view_attribute(
            scene, rect_centered(cut_left(&row, icon * 7 / 2, icon / 2), icon * 7 / 2, icon), &hand,
            ATTRIBUTE_COLOR);
        shapes_view_mark(scene, rect_centered(cut_right(&row, icon, 0), icon, icon), scored, pays);
        scene_text(scene, row, ui_body(scene_units(scene, 3.2), theme->ink, ALIGN_LEFT),
                   tr(examples[i].caption));
    }
}

static void draw_pays(struct scene *scene, struct rect area, const struct shapes_settings *pays)
{
    for (int32_t i = 0; i <= ATTRIBUTE_COUNT; i++) {
        struct rect row = layout_row(area, ATTRIBUTE_COUNT + 1, scene_units(scene, 0.8), i);
        int32_t scoring = ATTRIBUTE_COUNT - i;
        ui_round_fill(scene, row, scene_units(scene, 1.6), RGB(0x26186c));
        int32_t icon = min32(scaled(row.h, 0.7), scaled(row.w, 0.11));
        row = rect_inset(row, icon / 3, 0);
        for (int32_t mark = 0; mark < ATTRIBUTE_COUNT; mark++)
            shapes_view_mark(scene, rect_centered(cut_left(&row, icon, icon / 5), icon, icon),
                             mark < scoring, pays);
        money amount = shapes_payout(pays, scoring);
        scene_text(scene, row,
                   (struct text_style){font_for(FONT_BOLD), scaled(icon, 0.7),
                                       amount > pays->cost ? theme->accent : theme->faint_ink,
                                       ALIGN_RIGHT},
                   shown_money(amount).text);
    }
}

void shapes_view_rules(const struct shapes_settings *pays, struct scene *scene)
{
    bool portrait = scene_is_portrait(scene);
    struct size size = {scene_units(scene, 140), scene_units(scene, portrait ? 150 : 94)};
    struct rect area = ui_dialog(scene, theme, "rules", size, tr("How to win"));
    int32_t gap = ui_gap(scene);

    struct rect done = cut_bottom(&area, scene_units(scene, 13), gap);
    ui_button(scene, theme,
              (struct control){.label = tr("GOT IT"),
                               .rect = rect_centered(done, scene_units(scene, 50), done.h),
                               .action = ACTION_BACK,
                               .primary = true},
              NULL);

    char text[TEXT_SIZE];
    TEXT_COPY(text, tr("Shape, color and shading each score when they are all the same or all "
                       "different. ▲ and ▶ are different shapes."));
    if (pays->pay_pair > 0) {
        TEXT_APPEND(text, " ");
        TEXT_APPEND(text, tr("Prizes include %s a pair."), shown_money(pays->pay_pair).text);
    }
    scene_text(scene, cut_top(&area, scene_units(scene, portrait ? 21 : 13), gap),
               ui_body(scene_units(scene, 3.2), theme->faint_ink, ALIGN_CENTER), text);

    if (portrait)
        draw_examples(scene, cut_top(&area, scaled(area.h, 0.4), gap), pays);
    else
        draw_examples(scene, cut_left(&area, scaled(area.w, 0.53), gap * 2), pays);
    draw_pays(scene, area, pays);
}
