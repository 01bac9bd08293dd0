#include "scores_private.h"

#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>

#include <string.h>

enum { KEY_COLUMNS = 7, KEY_ROWS = 4, LETTERS = 26 };

/* They are refused as the last letter is typed, so that nobody can leave them on the screen. */
static bool refuse_rude(struct ending *ending, struct host *host)
{
    ending->was_refused = initials_are_refused(ending->letters, &host->settings->scores);
    if (ending->was_refused)
        ending->letters[0] = '\0';
    return ending->was_refused;
}

bool signing_activate(struct ending *ending, struct host *host, const struct control *control)
{
    size_t length = strlen(ending->letters);
    ending->was_refused = false;
    if (control->action == ACTION_BACK && length > 0)
        ending->letters[length - 1] = '\0';
    if (control->value && length < INITIALS)
        TEXT_APPEND(ending->letters, "%c", (char)control->value);
    bool is_done = control->action == ACTION_START;
    if (((is_done || strlen(ending->letters) == INITIALS) && refuse_rude(ending, host)) || !is_done)
        return false;

    ending_check(ending, host);
    if (length > 0 && ending->awaits_initials) {
        struct score_table table = scores_load(host);
        TEXT_COPY(table.rows[ending->place - 1].initials, ending->letters);
        struct change change = {0};
        scores_save(&table, host, &change);
        host->submit(host, &change, NULL);
    }
    ending->awaits_initials = false;
    return true;
}

static void draw_letters(const struct ending *ending, struct scene *scene,
                         const struct theme *theme, struct rect area)
{
    area = layout_fit(area, 2.9);
    struct placement placement = scene_unmirror(scene, area);
    size_t length = strlen(ending->letters);
    for (size_t i = 0; i < INITIALS; i++) {
        struct rect box = layout_column(area, INITIALS, area.h / 6, (int32_t)i);
        scene_fill(scene, cut_bottom(&box, scene_units(scene, 0.6), 0),
                   i == length ? theme->accent : theme->edge);
        if (i < length)
            scene_text(scene, box, ui_heading(theme, 0, theme->highlight),
                       (const char[]){ending->letters[i], '\0'});
    }
    scene_restore(scene, placement);
}

void signing_view(const struct ending *ending, struct scene *scene, const struct theme *theme)
{
    char title[TEXT_SIZE];
    TEXT_FORMAT(title, tr("%s is No. %d in the top ten"),
                unit_shown(ending->unit, ending->score.points).text, (int)ending->place);
    bool portrait = scene_is_portrait(scene);
    struct rect area = ui_dialog(
        scene, theme, "signing",
        (struct size){scene_units(scene, 126), scene_units(scene, portrait ? 116 : 94)}, title);
    size_t length = strlen(ending->letters);
    bool is_full = length == INITIALS;
    scene_page(scene, is_full ? "signed" : "signing");

    struct rect keys = cut_bottom(&area, scene_units(scene, 52), ui_gap(scene));
    struct rect prompt = portrait ? cut_top(&area, scene_units(scene, 10), ui_gap(scene))
                                  : cut_left(&area, area.w / 2, 0);
    scene_text(scene, prompt,
               ui_body(scene_units(scene, 3.6),
                       ending->was_refused ? theme->highlight : theme->faint_ink, ALIGN_CENTER),
               ending->was_refused ? tr("Not those, please. Try others")
                                   : tr("Enter your initials"));
    draw_letters(ending, scene, theme, area);

    struct placement placement = scene_unmirror(scene, keys);
    for (int32_t i = 0; i < KEY_COLUMNS * KEY_ROWS; i++) {
        struct control key = {.label = length > 0 ? tr("OK") : tr("SKIP"),
                              .action = ACTION_START,
                              .primary = is_full};
        const char letter[] = {(char)('A' + i), '\0'};
        if (i < LETTERS) {
            key = (struct control){.label = letter, .value = 'A' + i, .disabled = is_full};
            TEXT_FORMAT(key.id, "letter-%c", 'a' + (int)i);
        } else if (i == LETTERS) {
            key = (struct control){
                .label = tr("DEL"), .action = ACTION_BACK, .disabled = length == 0};
        }
        int32_t gap = scene_units(scene, portrait ? 0.9 : 1.5);
        key.rect = layout_column(layout_row(keys, KEY_ROWS, gap, i / KEY_COLUMNS), KEY_COLUMNS, gap,
                                 i % KEY_COLUMNS);
        key.is_in_grid = !is_full;
        struct rect face = rect_inset(key.rect, key.rect.w / 10, key.rect.h / 4);
        if (i == LETTERS)
            ui_icon_button(scene, theme, key, ICON_RUB_OUT);
        else if (i > LETTERS && length == 0 &&
                 !text_is_legible(scene, face, ui_heading(theme, face.h, 0), key.label))
            ui_icon_button(scene, theme, key, ICON_CROSS);
        else
            ui_button(scene, theme, key, NULL);
    }
    scene_restore(scene, placement);
}
