#include "status_report.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/money.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <stdio.h>

enum { LABEL_WIDTH = 17 };

/* In the order shown. Fields that are not listed follow, under their own names. */
static const struct field {
    const char *name, *label;
    bool is_money;
} fields[] = {
    {"balance", "balance", true},
    {"bet", "bet", true},
    {"win", "last win", true},
    {"symbols", "showing", false},
    {"coins", "coins", false},
    {"credits_bought", "credits bought", false},
    {"service_credits", "service credits", false},
    {"credits_spent", "credits spent", false},
    {"credits_cleared", "credits cleared", false},
    {"games", "games", false},
    {"plays", "plays", false},
    {"wagered", "wagered", true},
    {"won", "won", true},
    {"granted", "granted", true},
    {"discarded", "discarded", true},
    {"cheats", "cheats", false},
    {"cheat_won", "won by cheats", true},
};

static bool is_listed(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (text_equal(name, fields[i].name))
            return true;
    return false;
}

static void print_health(json_object *parts)
{
    printf("\nHealth\n");
    if (json_object_object_length(parts) == 0)
        printf("  not reported\n");
    json_object_iter part;
    json_object_object_foreachC(parts, part)
    {
        printf("  %-10s %-8s %s\n", part.key, report_flag(part.val, "ok") ? "ok" : "PROBLEM",
               report_text(part.val, "text"));
    }
}

static void print_field(const char *label, json_object *value, bool is_money)
{
    printf("  %-*s ", LABEL_WIDTH, label);
    if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(value); i++)
            printf("%s%s", i ? ", " : "",
                   json_object_get_string(json_object_array_get_idx(value, i)));
        printf("\n");
    } else {
        int64_t number = json_object_get_int64(value);
        printf("%s\n", (is_money ? figure_money(number) : figure_count(number)).text);
    }
}

static void print_fields(json_object *group)
{
    json_object *value = NULL;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (json_object_object_get_ex(group, fields[i].name, &value))
            print_field(fields[i].label, value, fields[i].is_money);
    json_object_iter other;
    json_object_object_foreachC(group, other)
    {
        if (!is_listed(other.key))
            print_field(other.key, other.val, false);
    }
}

static void print_groups(const char *heading, json_object *groups)
{
    json_object_iter group;
    json_object_object_foreachC(groups, group)
    {
        if (json_object_object_length(group.val) > 0)
            printf("\n%s: %s\n", heading, group.key);
        print_fields(group.val);
    }
}

/* A slot machine has no stages, and its scores are balances. */
static void print_score(size_t place, json_object *row)
{
    int64_t score = report_number(row, "score"), stage = report_number(row, "stage");
    const char *initials = report_text(row, "initials");
    printf("  %2zu. %-3s %12s  %s", place, *initials ? initials : "---",
           (stage > 0 ? figure_count(score) : figure_money(score)).text, report_text(row, "date"));
    if (stage > 0)
        printf("  stage %" PRId64, stage);
    printf("\n");
}

static void print_scores(json_object *tables)
{
    json_object_iter table;
    json_object_object_foreachC(tables, table)
    {
        if (json_object_array_length(table.val) > 0)
            printf("\nBest scores: %s\n", table.key);
        for (size_t i = 0; i < json_object_array_length(table.val); i++)
            print_score(i + 1, json_object_array_get_idx(table.val, i));
    }
}

void report_print_text(json_object *report, const char *state_dir)
{
    if (!report_flag(report, "has_run")) {
        printf("This cabinet has never run: there is no state in %s.\n", state_dir);
        return;
    }
    bool running = report_flag(report, "running");
    printf("The cabinet is %s.\nCredits: %s", running ? "running" : "not running",
           figure_count(report_number(report, "credits")).text);
    int64_t coins = report_number(report, "coin_part");
    if (coins > 0)
        printf(", and %s coin%s toward the next", figure_count(coins).text, coins == 1 ? "" : "s");
    printf("\n");
    json_object *warnings = json_object_object_get(report, "warnings");
    for (size_t i = 0; i < json_object_array_length(warnings); i++)
        printf("Warning: %s\n", json_object_get_string(json_object_array_get_idx(warnings, i)));
    if (running)
        print_health(json_object_object_get(report, "health"));
    print_groups("Game", json_object_object_get(report, "games"));
    print_groups("Lifetime meters", json_object_object_get(report, "meters"));
    print_scores(json_object_object_get(report, "scores"));
}
