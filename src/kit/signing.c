#include "scores_private.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <string.h>

enum { KEY_COLUMNS = 7, KEY_ROWS = 4, LETTERS = 26 };

struct signing signing_begin(const struct host *host, int64_t points, int32_t stage,
                             struct change *change)
{
    struct score_table table = scores_load(host);
    struct signing signing = {
        .rank = host->is_demo ? -1 : scores_enter(&table, points, stage, host->time(host))};
    if (signing.rank >= 0) {
        signing.unit = table.unit;
        signing.score = table.rows[signing.rank];
        scores_save(&table, host, change);
    }
    return signing;
}

bool signing_is_open(const struct signing *signing, const struct host *host)
{
    if (signing->rank < 0)
        return false;
    struct score row = scores_load(host).rows[signing->rank];
    return row.points == signing->score.points && text_equal(row.initials, signing->score.initials);
}

bool signing_activate(struct signing *signing, struct host *host, const struct control *control,
                      struct score_table *table)
{
    size_t length = strlen(signing->letters);
    if (control->action == ACTION_BACK && length > 0)
        signing->letters[length - 1] = '\0';
    if (control->value && length < INITIALS)
        TEXT_APPEND(signing->letters, "%c", (char)control->value);
    if (control->action != ACTION_START)
        return false;

    *table = scores_load(host);
    struct score *row = &table->rows[signing->rank];
    if (length > 0 && row->points == signing->score.points) {
        TEXT_COPY(row->initials, signing->letters);
        struct change change = {0};
        scores_save(table, host, &change);
        host->submit(host, &change, NULL);
    }
    return true;
}

static void draw_letters(const struct signing *signing, struct scene *scene,
                         const struct theme *theme, struct rect area)
{
    area = layout_fit(area, 2.9);
    size_t length = strlen(signing->letters);
    for (size_t i = 0; i < INITIALS; i++) {
        struct rect box = layout_column(area, INITIALS, area.h / 6, (int32_t)i);
        scene_fill(scene, cut_bottom(&box, scene_units(scene, 0.6), 0),
                   i == length ? theme->accent : theme->edge);
        if (i < length)
            scene_text(scene, box, ui_heading(theme, 0, theme->highlight),
                       (const char[]){signing->letters[i], '\0'});
    }
}

void signing_view(const struct signing *signing, struct scene *scene, const struct theme *theme)
{
    char title[TEXT_SIZE];
    TEXT_FORMAT(title, tr("%s is No. %d in the top ten"),
                unit_shown(signing->unit, signing->score.points).text, signing->rank + 1);
    bool portrait = scene_is_portrait(scene);
    struct rect area = ui_dialog(
        scene, theme, "signing",
        (struct size){scene_units(scene, 126), scene_units(scene, portrait ? 116 : 94)}, title);
    size_t length = strlen(signing->letters);
    bool is_full = length == INITIALS;
    scene_page(scene, is_full ? "signed" : "signing");

    struct rect keys = cut_bottom(&area, scene_units(scene, 52), ui_gap(scene));
    struct rect prompt = portrait ? cut_top(&area, scene_units(scene, 10), ui_gap(scene))
                                  : cut_left(&area, area.w / 2, 0);
    scene_text(scene, prompt, ui_body(scene_units(scene, 3.6), theme->faint_ink, ALIGN_CENTER),
               tr("Enter your initials"));
    draw_letters(signing, scene, theme, area);

    for (int32_t i = 0; i < KEY_COLUMNS * KEY_ROWS; i++) {
        struct control key = {.label = tr("OK"), .action = ACTION_START, .primary = is_full};
        const char letter[] = {(char)('A' + i), '\0'};
        if (i < LETTERS) {
            key = (struct control){.label = letter, .value = 'A' + i, .disabled = is_full};
            TEXT_FORMAT(key.id, "letter-%c", 'a' + (int)i);
        } else if (i == LETTERS) {
            key = (struct control){
                .label = tr("DEL"), .action = ACTION_BACK, .disabled = length == 0};
        }
        int32_t gap = scene_units(scene, 1.5);
        key.rect = layout_column(layout_row(keys, KEY_ROWS, gap, i / KEY_COLUMNS), KEY_COLUMNS, gap,
                                 i % KEY_COLUMNS);
        if (i == LETTERS)
            ui_icon_button(scene, theme, key, ICON_RUB_OUT);
        else
            ui_button(scene, theme, key, NULL);
    }
}
