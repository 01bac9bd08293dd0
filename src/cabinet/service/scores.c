/* One game's table at a time, from which a score can be deleted. */
#include "page.h"

struct browsing {
    size_t game;
    struct score_table table;
    bool is_asking, is_deleting;
};

static void delete_score(void *context, const struct ledger *ledger, struct change *change)
{
    (void)ledger;
    const struct service *service = context;
    const struct deletion *deletion = &service->deletion;
    scores_delete(&service->parts.shelf->games[deletion->game].host, deletion->row,
                  &deletion->score, change);
}

static const struct amendment amendment = {delete_score, true,
                                           "service menu: A score was deleted."};

static struct pace tick(struct service *service, millis now)
{
    (void)now;
    struct browsing *browsing = service->state;
    if (browsing->is_deleting)
        browsing->is_deleting = service_await_amendment(service, tr("The score was deleted."));
    if (service->parts.shelf->count > 0)
        browsing->table = scores_load(&service->parts.shelf->games[browsing->game].host);
    return PACE_STILL;
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    (void)now;
    struct browsing *browsing = service->state;
    if (browsing->is_asking) {
        browsing->is_asking = false;
        browsing->is_deleting = control->action != ACTION_BACK;
        if (browsing->is_deleting)
            amender_request(service->parts.amender, &amendment, service, &service->reset_receipt);
    } else if (control->action == ACTION_BACK) {
        return false;
    } else if (text_equal(control->id, "next")) {
        browsing->game = (browsing->game + 1) % service->parts.shelf->count;
    } else if (service->parts.amender->count == 0) {
        size_t row = (size_t)control->value;
        service->deletion = (struct deletion){browsing->game, row, browsing->table.rows[row]};
        browsing->is_asking = true;
    }
    return true;
}

static struct figure word_row(const struct score_table *table, size_t row)
{
    struct figure words;
    TEXT_FORMAT(words.text, "%zu.  %s  %s", row + 1, table->rows[row].initials,
                unit_shown(table->unit, table->rows[row].points).text);
    return words;
}

static void view(const struct service *service, struct scene *scene)
{
    const struct browsing *browsing = service->state;
    const struct shelf *shelf = service->parts.shelf;
    char hint[TEXT_SIZE] = "";
    if (shelf->count > 0)
        TEXT_FORMAT(hint,
                    browsing->table.count > 0 ? tr("%s: choose a score to delete.")
                                              : tr("%s has no scores."),
                    instance_poster(&shelf->games[browsing->game]).title);
    struct rect area = page_frame(service, scene, hint);
    const struct control controls[] = {CONTROL_BACK,
                                       {.id = "next", .label = tr("NEXT GAME"), .primary = true}};
    page_buttons(scene, &area, controls, shelf->count > 1 ? 2 : 1);
    struct size grid = scene_is_portrait(scene) ? (struct size){2, 5} : (struct size){3, 4};
    area.h = min32(area.h, scene_units(scene, 18) * grid.h);
    for (size_t row = 0; row < browsing->table.count; row++) {
        struct figure label = word_row(&browsing->table, row);
        struct control tile = {.label = label.text,
                               .rect = page_cell(scene, area, grid, (int32_t)row),
                               .value = (int32_t)row};
        TEXT_FORMAT(tile.id, "score-%zu", row + 1);
        page_tile(scene, tile, NULL);
    }
    if (browsing->is_asking)
        ui_question(scene, &cabinet_theme, tr("Delete this score?"),
                    word_row(&browsing->table, service->deletion.row).text, tr("CANCEL"),
                    (struct control){.id = "confirm", .label = tr("DELETE")});
}

const struct page scores_page = {.name = "scores",
                                 .title = TR_LATER("SCORES"),
                                 .state_size = sizeof(struct browsing),
                                 .activate = activate,
                                 .tick = tick,
                                 .view = view};
