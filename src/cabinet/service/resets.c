/* No reset lowers a meter: what one takes away is itself metered, so the books still balance. */
#include "page.h"

#include <kioskade/base/log.h>

#include <string.h>

static void remove_all(const struct ledger *ledger, const char *prefix, struct change *change)
{
    for (size_t i = 0; i < ledger->count; i++)
        if (text_starts_with(ledger->entries[i].key, prefix))
            change_remove(change, ledger->entries[i].key);
}

static void mark_meters(const struct ledger *ledger, struct change *change)
{
    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_entry *entry = &ledger->entries[i];
        if (!text_starts_with(entry->key, "meter."))
            continue;
        struct ledger_key mark;
        TEXT_FORMAT(mark.text, "mark%s", strchr(entry->key, '.'));
        change_set_number(change, mark.text, entry->number);
    }
}

static void clear_scores(const struct ledger *ledger, struct change *change)
{
    remove_all(ledger, "scores.", change);
}

/* The machine is then as new, and its next play meters whatever it is granted. */
static void clear_balances(const struct ledger *ledger, struct change *change)
{
    for (size_t i = 0; i < ledger->count; i++) {
        char id[LEDGER_KEY_SIZE];
        if (!ledger_key_id(ledger->entries[i].key, "game", "balance", id))
            continue;
        change_add(change, ledger_key("meter", id, "discarded").text, ledger->entries[i].number);
        remove_all(ledger, ledger_key("game", id, "").text, change);
    }
}

static void clear_credits(const struct ledger *ledger, struct change *change)
{
    int64_t credits = ledger_number(ledger, "credits", 0);
    change_add(change, "credits", -credits);
    change_add(change, "meter.cabinet.credits_cleared", credits);
}

static const struct reset {
    const char *id, *label, *question, *detail, *done;
    void (*prepare)(const struct ledger *ledger, struct change *change); /* NULL: the settings */
    bool concerns_games;
} resets[] = {
    {"meters", "PERIOD METERS", "Reset the period?",
     "The meters since reset start from zero. Lifetime meters stay.",
     "The period meters were reset.", mark_meters, false},
    {"scores", "SCORES", "Erase the scores?", "Every game's score table is emptied for good.",
     "The scores were erased.", clear_scores, true},
    {"balances", "BALANCES", "Reset the balances?",
     "Every slot machine's game ends, and its balance is lost.", "The balances were reset.",
     clear_balances, true},
    {"credits", "CREDITS", "Clear the credits?", "Credits that have not been played are lost.",
     "The credits were cleared.", clear_credits, false},
    {"settings", "MENU SETTINGS", "Forget the settings?",
     "Buttons, touch, picture and volume go back to what the INI file says.",
     "The menu's settings were forgotten.", NULL, false},
};

struct asking {
    const struct reset *reset; /* NULL while the list is shown */
};

/* It waits for the disk, as what is taken away must be exactly what is there. */
static void perform(struct service *service, const struct reset *reset, millis now)
{
    struct desk *desk = service->parts.desk;
    store_drain(service->parts.store);
    if (reset->prepare) {
        struct change change = {0};
        reset->prepare(service->ledger, &change);
        service_submit(service, &change);
    } else {
        desk->try_out(desk, desk->file);
        service_keep(service);
    }
    store_drain(service->parts.store);
    if (service->receipt != RECEIPT_SAVED)
        return;
    log_info("service menu: %s", reset->done);
    if (reset->concerns_games) {
        desk->reopen_games(desk, now);
        service_open(service, &resets_page, now);
    }
    TEXT_COPY(service->notice, reset->done);
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    struct asking *asking = service->state;
    const struct reset *asked = asking->reset;
    if (!asked && control->action == ACTION_BACK)
        return false;
    asking->reset = asked ? NULL : &resets[control->value];
    if (asked && control->action != ACTION_BACK)
        perform(service, asked, now);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area =
        page_frame(service, scene, "Each one asks first. Lifetime meters are never reset.");
    page_buttons(scene, &area, &CONTROL_BACK, 1);
    struct size grid = scene_is_portrait(scene) ? (struct size){1, 5} : (struct size){2, 3};
    area = rect_centered(area, area.w, min32(area.h, scene_units(scene, 18) * grid.h));
    for (int32_t i = 0; i < (int32_t)COUNT_OF(resets); i++) {
        struct control control = {
            .rect = page_cell(scene, area, grid, i), .value = i, .primary = i == 0};
        TEXT_COPY(control.id, resets[i].id);
        TEXT_COPY(control.label, resets[i].label);
        page_tile(scene, control, NULL);
    }
    const struct reset *asked = ((const struct asking *)service->state)->reset;
    if (asked)
        ui_question(scene, &cabinet_theme, asked->question, asked->detail, "CANCEL",
                    (struct control){.id = "confirm", .label = "RESET"});
}

const struct page resets_page = {.name = "resets",
                                 .title = "RESETS",
                                 .state_size = sizeof(struct asking),
                                 .activate = activate,
                                 .view = view};
