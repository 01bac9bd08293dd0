#include "status_report.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/catalogue.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct label {
    const char *name, *value;
};

/* Samples of one metric must stand together, after its one HELP and TYPE. A name that ends in
 * _total is a counter. */
struct family {
    const char *name, *help;
    bool announced;
};

static void print_labels(const struct label *labels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        printf("%c%s=\"", i ? ',' : '{', labels[i].name);
        /* The report has no line breaks, which are all else that would need escaping. */
        for (const char *c = labels[i].value; *c; c++)
            printf("%s%c", *c == '"' || *c == '\\' ? "\\" : "", *c);
        printf("\"%s", i + 1 == count ? "}" : "");
    }
}

static void family_print(struct family *family, const struct label *labels, size_t count,
                         int64_t value)
{
    if (!family->announced)
        printf("# HELP kioskade_%s %s\n# TYPE kioskade_%s %s\n", family->name, family->help,
               family->name, strstr(family->name, "_total") ? "counter" : "gauge");
    family->announced = true;
    printf("kioskade_%s", family->name);
    print_labels(labels, count);
    printf(" %" PRId64 "\n", value);
}

static void print_single(const char *name, const char *help, int64_t value)
{
    family_print(&(struct family){.name = name, .help = help}, NULL, 0, value);
}

typedef const struct meter *table_finder(const char *id);

/* The row that gives the game's field a metric of its own; NULL if there is none. */
static const struct meter *own_metric(table_finder *table_of, const char *id, const char *field)
{
    const struct meter *meter = meter_find(table_of(id), field);
    /* A game that this build lacks keeps the metrics that it shares with others. */
    for (size_t i = 0; !table_of(id) && !meter && catalogue_type(i); i++)
        meter = meter_find(table_of(catalogue_type(i)->screen.name), field);
    return meter && meter->metric ? meter : NULL;
}

static void print_family(const struct meter *first, table_finder *table_of, json_object *games)
{
    struct family family = {.name = first->metric, .help = first->help};
    json_object_iter game;
    json_object_object_foreachC(games, game)
    {
        const struct meter *own = own_metric(table_of, game.key, first->name);
        if (own && text_equal(own->metric, first->metric) &&
            json_object_object_get_ex(game.val, first->name, NULL))
            family_print(&family, &(struct label){"game", game.key}, 1,
                         record_number(game.val, first->name));
    }
}

/* Several types may share a metric, and the first that has it prints it for all. */
static void print_by_game(table_finder *table_of, json_object *games)
{
    for (size_t i = 0; catalogue_type(i); i++) {
        for (const struct meter *meter = table_of(catalogue_type(i)->screen.name);
             meter && meter->name; meter++) {
            bool is_new = meter->metric != NULL;
            for (size_t earlier = 0; is_new && earlier < i; earlier++) {
                const struct meter *other =
                    own_metric(table_of, catalogue_type(earlier)->screen.name, meter->name);
                is_new = !other || !text_equal(other->metric, meter->metric);
            }
            if (is_new)
                print_family(meter, table_of, games);
        }
    }
}

static void print_other_meters(struct family *family, const char *game, json_object *meters)
{
    json_object_iter meter;
    json_object_object_foreachC(meters, meter)
    {
        const struct label labels[] = {{"game", game}, {"meter", meter.key}};
        if (!own_metric(report_meters_of, game, meter.key))
            family_print(family, labels, COUNT_OF(labels), json_object_get_int64(meter.val));
    }
}

static void print_meters(json_object *meters)
{
    /* Absent ones are 0, so that the first coin shows as an increase. */
    for (const struct meter *meter = cabinet_meters; meter->name; meter++)
        print_single(meter->metric, meter->help,
                     record_number(json_object_object_get(meters, CABINET_ID), meter->name));
    print_by_game(report_meters_of, meters);
    struct family others = {.name = "meter_total", .help = "Other lifetime meters, by name."};
    json_object_iter game;
    json_object_object_foreachC(meters, game)
    {
        print_other_meters(&others, game.key, game.val);
    }
}

static void print_period(json_object *period)
{
    if (json_object_object_get(period, "began"))
        print_single("period_start_time_seconds", "When the period began, in Unix time.",
                     record_number(period, "began"));
    struct family family = {.name = "period_meter", .help = "Meters since the period began."};
    json_object_iter game, meter;
    json_object_object_foreachC(json_object_object_get(period, "meters"), game)
    {
        json_object_object_foreachC(game.val, meter)
        {
            const struct label labels[] = {{"game", game.key}, {"meter", meter.key}};
            family_print(&family, labels, COUNT_OF(labels), json_object_get_int64(meter.val));
        }
    }
}

static void print_prizes(json_object *games, const char *field, struct family family)
{
    json_object_iter game;
    json_object_object_foreachC(games, game)
    {
        for (size_t i = 0; i < json_object_array_length(game.val); i++) {
            json_object *row = json_object_array_get_idx(game.val, i);
            const struct label labels[] = {{"game", game.key}, {"prize", record_text(row, "name")}};
            if (json_object_object_get(row, field))
                family_print(&family, labels, COUNT_OF(labels), record_number(row, field));
        }
    }
}

static void print_health(json_object *parts)
{
    struct family ok = {.name = "health_ok", .help = "Whether this part of the cabinet works."};
    struct family problem = {.name = "problem_info", .help = "What is wrong with a part."};
    json_object_iter part;
    json_object_object_foreachC(parts, part)
    {
        family_print(&ok, &(struct label){"part", part.key}, 1, report_flag(part.val, "ok"));
    }
    json_object_object_foreachC(parts, part)
    {
        const struct label labels[] = {{"part", part.key}, {"text", record_text(part.val, "text")}};
        if (!report_flag(part.val, "ok"))
            family_print(&problem, labels, COUNT_OF(labels), 1);
    }
}

void report_print_metrics(json_object *report, bool readable)
{
    print_single("running", "Whether the daemon is running.", report_flag(report, "running"));
    print_single("state_present", "Whether there is a saved state.",
                 report_flag(report, "has_run"));
    print_single("state_readable", "0 if the saved state is damaged or cannot be read.", readable);
    if (report_flag(report, "running"))
        print_health(json_object_object_get(report, "health"));
    /* Zeros in place of unknown meters would pass for a reset. */
    if (!readable)
        return;
    print_single("credits", "Credits waiting to be played.", record_number(report, "credits"));
    print_single("pending_coins", "Coins paid toward the next credit.",
                 record_number(report, "coin_part"));
    print_by_game(report_readings_of, json_object_object_get(report, "games"));
    print_meters(json_object_object_get(report, "meters"));
    json_object *prizes = json_object_object_get(report, "prizes");
    print_prizes(prizes, "given", (struct family){"prizes_given_total", .help = "Prizes won."});
    print_prizes(prizes, "handed_over",
                 (struct family){"prizes_handed_over", .help = "Prizes marked as handed over."});
    print_prizes(
        prizes, "left",
        (struct family){"prizes_left", .help = "Prizes in stock, where there is a limit."});
    print_prizes(
        prizes, "put_back",
        (struct family){"prizes_put_back_total", .help = "Prizes won and then put back in stock."});
    print_prizes(prizes, "left_today",
                 (struct family){"prizes_left_today", .help = "Prizes that today may still give."});
    if (json_object_object_get(report, "name"))
        family_print(&(struct family){"cabinet_info", .help = "The cabinet's name."},
                     &(struct label){"name", record_text(report, "name")}, 1, 1);
    print_period(json_object_object_get(report, "period"));
}
