/* Lifetime meters, beside what they have gained in this period. */
#include "page.h"

#include <kioskade/games/catalogue.h>
#include <kioskade/kit/period.h>

/* The theoretical returns, by place on the shelf. Counting one can take a good part of a second, so
 * each waits until its leaf is shown. */
struct returns {
    bool is_known[GAMES_LIMIT];
    double of[GAMES_LIMIT];
};

struct reading {
    int64_t period, lifetime;
};

static struct reading read_meter(const struct ledger *ledger, const char *id, const char *name)
{
    struct ledger_key key = ledger_key("meter", id, name);
    return (struct reading){period_reading(ledger, key.text), ledger_number(ledger, key.text, 0)};
}

static struct figure percentage(double part, double whole)
{
    return whole > 0 ? shown_percent(part / whole) : (struct figure){"-"};
}

/* The game is NULL if it is no longer on offer. */
static void list_theory(const struct service *service, const struct instance *game,
                        struct sheet *sheet)
{
    sheet_entry(sheet, tr("In theory"), "-", "-", GOOD_INK);
    if (!game || !instance_type(game)->odds || !sheet_shows_latest(sheet))
        return;
    struct returns *returns = service->state;
    ptrdiff_t place = game - service->parts.shelf->games;
    if (!returns->is_known[place]) {
        struct odds_sheet odds;
        const struct odds_question question = {service->settings, .is_hurried = true};
        bool is_counted =
            instance_type(game)->odds(game->host.game, &question, &odds, &(struct problems){0});
        returns->of[place] = is_counted ? odds_return(&odds) : -1;
        returns->is_known[place] = true;
    }
    for (size_t cell = 0; cell < 2; cell++)
        TEXT_COPY(sheet->lines[sheet->count - 1].cells[cell],
                  percentage(returns->of[place], returns->of[place] >= 0).text);
}

static void note_period(const struct ledger *ledger, struct sheet *sheet)
{
    bool is_lifetime = period_is_lifetime(ledger);
    char text[TEXT_SIZE];
    if (period_began(ledger) == PERIOD_UNDATED)
        TEXT_COPY(text, is_lifetime ? tr("Never reset: counting since the cabinet was new.")
                                    : tr("Last reset on a date that was not recorded."));
    else
        TEXT_FORMAT(text, is_lifetime ? tr("Counting since %s.") : tr("Last reset on %s."),
                    /* TRANSLATORS: as for strftime. xgettext:no-c-format */
                    shown_time(tr("%Y-%m-%d %H:%M"), period_began(ledger)).text);
    sheet_note(sheet, text);
}

static void list_meters(const struct service *service, const char *title, const char *id,
                        const struct meter *meters, struct sheet *sheet)
{
    sheet_heading(sheet, title, tr("Since reset"), tr("Lifetime"));
    note_period(service->ledger, sheet);
    for (const struct meter *meter = meters; meter && meter->name; meter++) {
        struct reading reading = read_meter(service->ledger, id, meter->name);
        sheet_entry(sheet, tr(meter->title), unit_shown(meter->unit, reading.period).text,
                    unit_shown(meter->unit, reading.lifetime).text, cabinet_theme.ink);
        if (meter->note)
            sheet_note(sheet, tr(meter->note));
        if (!meter->return_on)
            continue;
        struct reading stakes = read_meter(service->ledger, id, meter->return_on);
        sheet_entry(sheet, tr("Actual return"),
                    percentage((double)reading.period, (double)stakes.period).text,
                    percentage((double)reading.lifetime, (double)stakes.lifetime).text, GOOD_INK);
        list_theory(service, shelf_with_id(service->parts.shelf, id), sheet);
    }
}

static void list(const struct service *service, struct sheet *sheet)
{
    const struct shelf *shelf = service->parts.shelf;
    list_meters(service, tr("Cabinet"), CABINET_ID, cabinet_meters, sheet);
    for (const struct instance *game = shelf->games; game < shelf->games + shelf->count; game++)
        list_meters(service, instance_poster(game).title, game->host.game->id,
                    instance_type(game)->meters, sheet);
    /* Games that were played once, and have been taken out. */
    for (char id[LEDGER_KEY_SIZE] = ""; ledger_next_id(service->ledger, "meter", id);)
        if (catalogue_type_of(id) && !shelf_with_id(shelf, id))
            list_meters(service, id, id, catalogue_type_of(id)->meters, sheet);
}

const struct page meters_page = {.name = "meters",
                                 .title = TR_LATER("METERS"),
                                 .state_size = sizeof(struct returns),
                                 .list = list};
