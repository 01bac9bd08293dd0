/* Lifetime meters, beside what they have gained since the marks were last set. */
#include "page.h"

struct meter {
    const char *name, *title;
    bool is_money;
};

static const struct meter cabinet_meters[] = {
    {"coins", "Coins", false},
    {"credits_bought", "Credits bought", false},
    {"service_credits", "Service credits", false},
    {"credits_spent", "Credits spent", false},
    {"credits_cleared", "Credits cleared", false},
};
static const struct meter stake_meters[] = {
    {"plays", "Plays", false}, {"wagered", "Wagered", true}, {"won", "Won", true}};
static const struct meter slot_meters[] = {
    {"cheats", "Cheats", false},  {"cheat_won", "Won by cheats", true}, {"games", "Games", false},
    {"granted", "Granted", true}, {"discarded", "Discarded", true},
};
static const struct meter puzzle_meters[] = {
    {"games", "Games", false},         {"plays", "Puzzles", false},
    {"timed_out", "Timed out", false}, {"misses", "Wrong answers", false},
    {"hints", "Hints", false},         {"points", "Points", false},
};

/* The theoretical returns, by place on the shelf. Counting one is too slow for every frame. */
struct returns {
    double of[SHELF_SIZE];
};

struct reading {
    int64_t period, lifetime;
};

static struct reading read_meter(const struct ledger *ledger, const char *id, const char *name)
{
    int64_t lifetime = ledger_number(ledger, ledger_key("meter", id, name).text, 0);
    return (struct reading){lifetime - ledger_number(ledger, ledger_key("mark", id, name).text, 0),
                            lifetime};
}

static void list_meters(const struct ledger *ledger, const char *id, const struct meter *meters,
                        size_t count, struct sheet *sheet)
{
    for (const struct meter *meter = meters; meter < meters + count; meter++) {
        struct reading reading = read_meter(ledger, id, meter->name);
        struct figure (*figure)(int64_t) = meter->is_money ? figure_money : figure_count;
        sheet_entry(sheet, meter->title, figure(reading.period).text, figure(reading.lifetime).text,
                    cabinet_theme.ink);
    }
}

static struct figure percentage(double part, double whole)
{
    struct figure figure = {"-"};
    if (whole > 0)
        TEXT_FORMAT(figure.text, "%.2f%%", 100 * part / whole);
    return figure;
}

static void list_heading(const char *title, struct sheet *sheet)
{
    sheet_heading(sheet, title, "Since reset", "Lifetime");
}

/* The theoretical return is negative if it is not known. */
static void list_slot(const struct ledger *ledger, const char *id, double theoretical,
                      struct sheet *sheet)
{
    list_meters(ledger, id, stake_meters, COUNT_OF(stake_meters), sheet);
    struct reading won = read_meter(ledger, id, "won"), wagered = read_meter(ledger, id, "wagered");
    sheet_entry(sheet, "Actual return", percentage((double)won.period, (double)wagered.period).text,
                percentage((double)won.lifetime, (double)wagered.lifetime).text, GOOD_INK);
    struct figure expected = percentage(theoretical, theoretical >= 0);
    sheet_entry(sheet, "In theory", expected.text, expected.text, GOOD_INK);
    list_meters(ledger, id, slot_meters, COUNT_OF(slot_meters), sheet);
}

/* Machines that were played once, and are no longer on offer. */
static void list_retired(const struct service *service, struct sheet *sheet)
{
    for (size_t i = 0; i < service->ledger->count; i++) {
        char id[LEDGER_KEY_SIZE];
        if (ledger_key_id(service->ledger->entries[i].key, "meter", "wagered", id) &&
            !shelf_title(service->parts.shelf, id)) {
            list_heading(id, sheet);
            list_slot(service->ledger, id, -1, sheet);
        }
    }
}

static void enter(struct service *service, millis now)
{
    (void)now;
    const struct shelf *shelf = service->parts.shelf;
    struct returns *returns = service->state;
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->games[i].type->expected_return)
            returns->of[i] = shelf->games[i].type->expected_return(shelf->games[i].self);
}

static void list(const struct service *service, struct sheet *sheet)
{
    const struct ledger *ledger = service->ledger;
    const struct shelf *shelf = service->parts.shelf;
    list_heading("Cabinet", sheet);
    list_meters(ledger, "cabinet", cabinet_meters, COUNT_OF(cabinet_meters), sheet);
    for (size_t i = 0; i < shelf->count; i++) {
        const struct shelved_game *game = &shelf->games[i];
        struct poster poster = game->type->poster(game->self);
        list_heading(poster.title, sheet);
        if (game->type->expected_return)
            list_slot(ledger, poster.id, ((const struct returns *)service->state)->of[i], sheet);
        else
            list_meters(ledger, poster.id, puzzle_meters, COUNT_OF(puzzle_meters), sheet);
    }
    list_retired(service, sheet);
}

const struct page meters_page = {.name = "meters",
                                 .title = "METERS",
                                 .state_size = sizeof(struct returns),
                                 .enter = enter,
                                 .list = list};
