#include "status_report.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/money.h>
#include <kioskade/games/catalogue.h>

#include <inttypes.h>
#include <stdio.h>

enum { LABEL_WIDTH = 17 };

static void print_health(json_object *parts)
{
    printf("\nHealth\n");
    if (json_object_object_length(parts) == 0)
        printf("  not reported\n");
    json_object_iter part;
    json_object_object_foreachC(parts, part)
    {
        printf("  %-10s %-8s %s\n", part.key, report_flag(part.val, "ok") ? "ok" : "PROBLEM",
               record_text(part.val, "text"));
    }
}

static void print_field(const char *label, json_object *value, enum unit unit)
{
    printf("  %-*s ", LABEL_WIDTH, label);
    if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(value); i++)
            printf("%s%s", i ? ", " : "",
                   json_object_get_string(json_object_array_get_idx(value, i)));
        printf("\n");
    } else {
        int64_t number = json_object_get_int64(value);
        printf("%s\n", unit_figure(unit, number).text);
    }
}

/* In the table's order. Any that it lacks follow, under their own names. */
static void print_fields(json_object *group, const struct meter *table)
{
    json_object *value = NULL;
    for (const struct meter *meter = table; meter && meter->name; meter++)
        if (json_object_object_get_ex(group, meter->name, &value))
            print_field(meter->label ? meter->label : meter->name, value, meter->unit);
    json_object_iter other;
    json_object_object_foreachC(group, other)
    {
        if (!meter_find(table, other.key))
            print_field(other.key, other.val, UNIT_COUNT);
    }
}

static void print_groups(const char *heading, json_object *groups,
                         const struct meter *(*table_of)(const char *id))
{
    json_object_iter group;
    json_object_object_foreachC(groups, group)
    {
        if (json_object_object_length(group.val) > 0)
            printf("\n%s: %s\n", heading, group.key);
        print_fields(group.val, table_of(group.key));
    }
}

static void print_score(size_t place, json_object *row, enum unit unit)
{
    int64_t score = record_number(row, "score"), stage = record_number(row, "stage");
    const char *initials = record_text(row, "initials");
    printf("  %2zu. %-3s %12s  %s", place, *initials ? initials : "---",
           unit_figure(unit, score).text, record_text(row, "date"));
    if (stage > 0)
        printf("  stage %" PRId64, stage);
    printf("\n");
}

static void print_scores(json_object *tables)
{
    json_object_iter table;
    json_object_object_foreachC(tables, table)
    {
        const struct game_type *type = catalogue_type_of(table.key);
        if (json_object_array_length(table.val) > 0)
            printf("\nBest scores: %s\n", table.key);
        for (size_t i = 0; i < json_object_array_length(table.val); i++)
            print_score(i + 1, json_object_array_get_idx(table.val, i),
                        type ? type->unit : UNIT_COUNT);
    }
}

static struct figure amount_of(json_object *row, const char *name)
{
    return json_object_object_get(row, name) ? figure_count(record_number(row, name))
                                             : (struct figure){"no limit"};
}

static void print_prizes(json_object *games)
{
    json_object_iter game;
    json_object_object_foreachC(games, game)
    {
        printf("\nPrizes: %s\n  %9s  %10s  %9s  %11s  %8s  prize\n", game.key, "left", "left today",
               "given", "handed over", "put back");
        for (size_t i = 0; i < json_object_array_length(game.val); i++) {
            json_object *row = json_object_array_get_idx(game.val, i);
            printf("  %9s  %10s  %9s  %11s  %8s  %s\n", amount_of(row, "left").text,
                   amount_of(row, "left_today").text, amount_of(row, "given").text,
                   amount_of(row, "handed_over").text, amount_of(row, "put_back").text,
                   record_text(row, "name"));
        }
    }
}

static void print_period(json_object *period)
{
    bool is_lifetime = report_flag(period, "is_lifetime");
    if (json_object_object_get(period, "began"))
        printf("\nThe period began on %s.\n", calendar_stamp(record_number(period, "began")).text);
    else
        printf("\nThe period began %s.\n",
               is_lifetime ? "when the cabinet was new" : "on a date that was not recorded");
    if (is_lifetime)
        printf("Its meters are the lifetime meters.\n");
    else
        print_groups("Period meters", json_object_object_get(period, "meters"), report_meters_of);
}

/* Once each, though several games have the meter. */
static void print_notes(json_object *games)
{
    json_object *said = json_object_new_object();
    json_object_iter game;
    json_object_object_foreachC(games, game)
    {
        for (const struct meter *meter = report_meters_of(game.key); meter && meter->name;
             meter++) {
            if (!meter->note || !json_object_object_get_ex(game.val, meter->name, NULL) ||
                json_object_object_get_ex(said, meter->note, NULL))
                continue;
            if (json_object_object_length(said) == 0)
                printf("\nWhat the meters mean\n");
            printf("  \"%s\": %s\n", meter->label ? meter->label : meter->name, meter->note);
            json_object_object_add(said, meter->note, NULL);
        }
    }
    json_object_put(said);
}

void report_print_text(json_object *report, const char *state_dir)
{
    if (!report_flag(report, "has_run")) {
        printf("This cabinet has never run: there is no state in %s.\n", state_dir);
        return;
    }
    bool running = report_flag(report, "running");
    printf("%s\nCredits: %s",
           !state_dir ? "This is a backup."
           : running  ? "The cabinet is running."
                      : "The cabinet is not running.",
           figure_count(record_number(report, "credits")).text);
    int64_t coins = record_number(report, "coin_part");
    if (coins > 0)
        printf(", and %s coin%s toward the next", figure_count(coins).text, coins == 1 ? "" : "s");
    printf("\n");
    printf("Name: %s\n",
           json_object_object_get(report, "name") ? record_text(report, "name") : "not recorded");
    json_object *warnings = json_object_object_get(report, "warnings");
    for (size_t i = 0; i < json_object_array_length(warnings); i++)
        printf("Warning: %s\n", json_object_get_string(json_object_array_get_idx(warnings, i)));
    if (running)
        print_health(json_object_object_get(report, "health"));
    print_groups("Game", json_object_object_get(report, "games"), report_readings_of);
    print_prizes(json_object_object_get(report, "prizes"));
    print_groups("Lifetime meters", json_object_object_get(report, "meters"), report_meters_of);
    print_scores(json_object_object_get(report, "scores"));
    print_period(json_object_object_get(report, "period"));
    print_notes(json_object_object_get(report, "meters"));
}
