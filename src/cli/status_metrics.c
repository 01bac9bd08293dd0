#include "status_report.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define CABINET "cabinet"

/* The field is the report's name for it. A name that ends in _total is a counter. */
struct metric {
    const char *field, *name, *help;
};

static const struct metric purse_gauges[] = {
    {"credits", "credits", "Credits waiting to be played."},
    {"coin_part", "pending_coins", "Coins paid toward the next credit."},
};

static const struct metric cabinet_meters[] = {
    {"coins", "coins_total", "Coins counted."},
    {"credits_bought", "credits_bought_total", "Credits bought with coins."},
    {"service_credits", "service_credits_total", "Credits given from the service menu."},
    {"credits_spent", "credits_spent_total", "Credits spent on games."},
    {"credits_cleared", "credits_cleared_total", "Credits cleared unplayed."},
};

static const struct metric game_meters[] = {
    {"games", "games_total", "Games started."},
    {"plays", "plays_total", "Plays made."},
    {"wagered", "wagered_dollars_total", "Play money staked."},
    {"won", "won_dollars_total", "Play money won."},
    {"granted", "granted_dollars_total", "Play money given to new games."},
    {"discarded", "discarded_dollars_total", "Play money left behind by ended games."},
    {"cheats", "cheats_total", "Cheats used."},
    {"cheat_won", "cheat_won_dollars_total", "Play money won by cheats."},
};

struct label {
    const char *name, *value;
};

/* Samples of one metric must stand together, after its one HELP and TYPE. */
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

/* Absent ones are 0, so that the first coin shows as an increase. */
static void print_singles(const struct metric *metrics, size_t count, json_object *group)
{
    for (size_t i = 0; i < count; i++)
        print_single(metrics[i].name, metrics[i].help, report_number(group, metrics[i].field));
}

static void print_by_game(const struct metric *metric, json_object *games)
{
    struct family family = {.name = metric->name, .help = metric->help};
    json_object_iter game;
    json_object_object_foreachC(games, game)
    {
        if (json_object_object_get_ex(game.val, metric->field, NULL))
            family_print(&family, &(struct label){"game", game.key}, 1,
                         report_number(game.val, metric->field));
    }
}

static bool is_among(const char *field, const struct metric *metrics, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (text_equal(field, metrics[i].field))
            return true;
    return false;
}

static bool has_own_metric(const char *game, const char *field)
{
    return is_among(field, game_meters, COUNT_OF(game_meters)) ||
           (text_equal(game, CABINET) && is_among(field, cabinet_meters, COUNT_OF(cabinet_meters)));
}

static void print_other_meters(struct family *family, const char *game, json_object *meters)
{
    json_object_iter meter;
    json_object_object_foreachC(meters, meter)
    {
        const struct label labels[] = {{"game", game}, {"meter", meter.key}};
        if (!has_own_metric(game, meter.key))
            family_print(family, labels, COUNT_OF(labels), json_object_get_int64(meter.val));
    }
}

static void print_meters(json_object *meters)
{
    print_singles(cabinet_meters, COUNT_OF(cabinet_meters),
                  json_object_object_get(meters, CABINET));
    for (size_t i = 0; i < COUNT_OF(game_meters); i++)
        print_by_game(&game_meters[i], meters);
    struct family others = {.name = "meter_total", .help = "Other lifetime meters, by name."};
    json_object_iter game;
    json_object_object_foreachC(meters, game)
    {
        print_other_meters(&others, game.key, game.val);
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
        const struct label labels[] = {{"part", part.key}, {"text", report_text(part.val, "text")}};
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
    print_singles(purse_gauges, COUNT_OF(purse_gauges), report);
    print_by_game(&(struct metric){"balance", "balance_dollars", "Play money in the game."},
                  json_object_object_get(report, "games"));
    print_meters(json_object_object_get(report, "meters"));
}
