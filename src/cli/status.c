#include "status.h"

#include <kioskade/health.h>
#include <kioskade/log.h>
#include <kioskade/memory.h>
#include <kioskade/money.h>
#include <kioskade/store.h>
#include <kioskade/text.h>

#include <errno.h>
#include <json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The report is built once, as JSON, and the text is written from that, so the two agree. */

enum { SHOWN_TEXT_SIZE = 1024 };

static json_object *new_text(const char *text, size_t length)
{
    char shown[SHOWN_TEXT_SIZE];
    TEXT_FORMAT(shown, "%.*s", (int)length, text);
    text_make_printable(shown);
    return json_object_new_string(shown);
}

static json_object *new_symbols(const char *joined)
{
    json_object *symbols = json_object_new_array();
    while (*joined) {
        const char *end = strstr(joined, ", ");
        size_t length = end ? (size_t)(end - joined) : strlen(joined);
        json_object_array_add(symbols, new_text(joined, length));
        joined += end ? length + 2 : length;
    }
    return symbols;
}

/* The object under this name, made if need be. */
static json_object *member(json_object *parent, const char *name)
{
    if (!json_object_object_get_ex(parent, name, NULL))
        json_object_object_add(parent, name, json_object_new_object());
    return json_object_object_get(parent, name);
}

static void add_game_field(json_object *game, const char *field, const struct ledger_entry *entry)
{
    if (entry->text && text_equal(field, "symbols"))
        json_object_object_add(game, field, new_symbols(entry->text));
    if (!entry->text &&
        (text_equal(field, "balance") || text_equal(field, "bet") || text_equal(field, "win")))
        json_object_object_add(game, field, json_object_new_int64(entry->number));
}

static void add_entry(json_object *report, const struct ledger_entry *entry)
{
    char key[LEDGER_KEY_SIZE];
    TEXT_COPY(key, entry->key);
    text_make_printable(key);
    char *field = key;
    const char *group = strsep(&field, ".");
    const char *id = strsep(&field, ".");
    if (!field)
        return;
    if (text_equal(group, "game"))
        add_game_field(member(member(report, "games"), id), field, entry);
    else if (text_equal(group, "meter") && !entry->text)
        json_object_object_add(member(member(report, "meters"), id), field,
                               json_object_new_int64(entry->number));
}

static void add_health(json_object *parts, const char *state_dir)
{
    struct health health;
    if (!health_read(&health, state_dir))
        return;
    for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++) {
        const struct health_report *news = &health.parts[part];
        json_object *item = member(parts, health_part_name(part));
        json_object_object_add(item, "ok", json_object_new_boolean(news->ok));
        json_object_object_add(item, "text", new_text(news->text, strlen(news->text)));
    }
}

static json_object *new_report(const char *state_dir, const struct ledger *ledger)
{
    bool running = store_is_in_use(state_dir);
    json_object *report = json_object_new_object();
    json_object_object_add(report, "running", json_object_new_boolean(running));
    json_object_object_add(report, "has_run",
                           json_object_new_boolean(running || store_exists(state_dir)));
    json_object_object_add(report, "credits",
                           json_object_new_int64(ledger_number(ledger, "credits", 0)));
    member(report, "games");
    member(report, "meters");
    for (size_t i = 0; i < ledger->count; i++)
        add_entry(report, &ledger->entries[i]);
    if (running)
        add_health(member(report, "health"), state_dir);
    return report;
}

static bool is_true(json_object *parent, const char *name)
{
    return json_object_get_boolean(json_object_object_get(parent, name));
}

static void print_health(json_object *parts)
{
    printf("\nHealth\n");
    if (json_object_object_length(parts) == 0)
        printf("  not reported\n");
    json_object_iter part;
    json_object_object_foreachC(parts, part)
    {
        printf("  %-10s %-8s %s\n", part.key, is_true(part.val, "ok") ? "ok" : "PROBLEM",
               json_object_get_string(json_object_object_get(part.val, "text")));
    }
}

static bool is_money(const char *name)
{
    static const char *const names[] = {"balance", "bet",     "win",      "wagered",
                                        "won",     "granted", "discarded"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_equal(name, names[i]))
            return true;
    return false;
}

static void print_field(const char *name, json_object *value)
{
    printf("  %-10s ", name);
    if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(value); i++)
            printf("%s%s", i ? ", " : "",
                   json_object_get_string(json_object_array_get_idx(value, i)));
        printf("\n");
    } else {
        int64_t number = json_object_get_int64(value);
        printf("%s\n", (is_money(name) ? figure_money(number) : figure_count(number)).text);
    }
}

static void print_groups(const char *heading, json_object *groups)
{
    json_object_iter group;
    json_object_object_foreachC(groups, group)
    {
        if (json_object_object_length(group.val) > 0)
            printf("\n%s: %s\n", heading, group.key);
        json_object_iter field;
        json_object_object_foreachC(group.val, field)
        {
            print_field(field.key, field.val);
        }
    }
}

static void print_text(json_object *report, const char *state_dir)
{
    if (!is_true(report, "has_run")) {
        printf("This cabinet has never run: there is no state in %s.\n", state_dir);
        return;
    }
    bool running = is_true(report, "running");
    printf("The cabinet is %s.\nCredits: %s\n", running ? "running" : "not running",
           figure_count(json_object_get_int64(json_object_object_get(report, "credits"))).text);
    if (running)
        print_health(member(report, "health"));
    print_groups("Game", member(report, "games"));
    print_groups("Lifetime meters", member(report, "meters"));
}

int status_print(const char *state_dir, enum status_format format)
{
    struct ledger ledger = {0};
    struct problems problems = {0};
    if (!store_read(state_dir, &ledger, &problems)) {
        problems_log(&problems);
        return EXIT_FAILURE;
    }
    json_object *report = new_report(state_dir, &ledger);
    if (format == STATUS_JSON)
        puts(json_object_to_json_string_ext(report, JSON_C_TO_STRING_NOSLASHESCAPE));
    else
        print_text(report, state_dir);
    json_object_put(report);
    ledger_clear(&ledger);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_SUCCESS;
    log_error("standard output: cannot be written (%s)", strerror(errno));
    return EXIT_FAILURE;
}
