#include "cards.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

static const struct chapter *const chapters[] = {&symbols_chapter, &wins_chapter, &rules_chapter,
                                                 &lines_chapter};

/* On a small screen, text cannot shrink with the units. */
enum { LEAST_CARD_PIXELS = 42 };

/* A chapter's cards are shared out evenly among its pages. */
struct flow {
    int32_t cards, pages, each, columns, rows;
};

static struct flow flow_of(const struct reels_snapshot *snapshot, const struct scene *scene,
                           const struct chapter *chapter, struct rect area)
{
    struct flow flow = {.cards = (int32_t)chapter->count(snapshot)};
    flow.columns = max32(1, area.w / scene_units(scene, chapter->w));
    flow.rows = max32(1, area.h / max32(LEAST_CARD_PIXELS, scene_units(scene, chapter->h)));
    flow.pages = (flow.cards + flow.columns * flow.rows - 1) / (flow.columns * flow.rows);
    flow.each = flow.pages ? (flow.cards + flow.pages - 1) / flow.pages : 0;
    return flow;
}

static void draw_cards(const struct reels_snapshot *snapshot, struct scene *scene,
                       const struct chapter *chapter, struct rect area, int32_t page)
{
    const struct theme *theme = &snapshot->livery->theme;
    struct flow flow = flow_of(snapshot, scene, chapter, area);
    int32_t first = page * flow.each, count = min32(flow.each, flow.cards - first),
            gap = scene_units(scene, 1.4);
    int32_t rows = max32(1, (flow.each + flow.columns - 1) / flow.columns),
            columns = (flow.each + rows - 1) / rows;
    /* A few cards grow, but not without end. */
    area = rect_centered(area, min32(area.w, area.w * columns * 4 / (flow.columns * 3)),
                         min32(area.h, area.h * rows * 4 / (flow.rows * 3)));
    for (int32_t i = 0; i < count; i++) {
        struct rect card =
            layout_column(layout_row(area, rows, gap, i / columns), columns, gap, i % columns);
        card.x += (columns - min32(columns, count - i / columns * columns)) * (card.w + gap) / 2;
        ui_round_fill(scene, card, scene_units(scene, 1.6), theme->panel);
        ui_round_outline(scene, card, scene_units(scene, 1.6), scene_units(scene, 0.2),
                         theme->edge);
        chapter->draw(snapshot, scene, rect_inset(card, gap, gap / 2), (size_t)first + (size_t)i);
    }
}

static void draw_controls(struct scene *scene, const struct theme *theme, struct rect row,
                          int32_t page, int32_t pages)
{
    int32_t gap = ui_gap(scene), arrow = scene_units(scene, 20);
    row = rect_centered(row, min32(row.w, scene_units(scene, 100)), row.h);
    struct control previous = {.id = "previous-page",
                               .label = tr("PREVIOUS"),
                               .rect = cut_left(&row, arrow, gap),
                               .value = (page + pages - 1) % pages};
    struct control close = {.label = tr("CLOSE"),
                            .rect = cut_left(&row, (row.w - gap) / 2, gap),
                            .action = ACTION_BACK};
    struct control next = {.id = "next-page",
                           .label = tr("NEXT"),
                           .rect = row,
                           .action = ACTION_RULES,
                           .value = (page + 1) % pages,
                           .primary = true};
    ui_icon_button(scene, theme, previous, ICON_LEFT);
    ui_button(scene, theme, close, NULL);
    ui_button(scene, theme, next, NULL);
}

void reels_view_pages(const struct reels_snapshot *snapshot, struct scene *scene)
{
    const struct theme *theme = &snapshot->livery->theme;
    scene_page(scene, "pays");
    scene->outlook = (uint64_t)snapshot->page;
    ui_backdrop(scene, theme);
    struct rect area = ui_content(scene);
    struct rect heading = cut_top(&area, scene_units(scene, 8), scene_units(scene, 1));
    struct rect controls = cut_bottom(&area, scene_units(scene, 12), ui_gap(scene));

    int32_t pages = 0, firsts[COUNT_OF(chapters)];
    for (size_t i = 0; i < COUNT_OF(chapters); i++) {
        firsts[i] = pages;
        pages += flow_of(snapshot, scene, chapters[i], area).pages;
    }
    int32_t page = min32(snapshot->page, pages - 1);
    size_t at = COUNT_OF(chapters) - 1;
    while (at > 0 && firsts[at] > page)
        at--;
    draw_cards(snapshot, scene, chapters[at], area, page - firsts[at]);

    char text[TEXT_SIZE];
    struct text_style aside = {font_for(FONT_BOLD), max32(6, scene_units(scene, 2.8)),
                               theme->faint_ink, ALIGN_LEFT};
    int32_t side = scaled(heading.w, 0.28);
    TEXT_FORMAT(text, tr("BET %s"), shown_money(snapshot->slot.stake).text);
    scene_text(scene, cut_left(&heading, side, 0), aside, text);
    aside.align = ALIGN_RIGHT;
    TEXT_FORMAT(text, tr("%d of %d"), (int)page + 1, (int)pages);
    scene_text(scene, cut_right(&heading, side, 0), aside, text);
    scene_text(scene, heading, ui_heading(theme, 0, theme->highlight), tr(chapters[at]->title));
    draw_controls(scene, theme, controls, page, max32(pages, 1));
}
