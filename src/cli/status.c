#include "status.h"

#include "status_report.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/health.h>
#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/kit/gifts.h>
#include <kioskade/kit/nameplate.h>
#include <kioskade/kit/period.h>
#include <kioskade/store/backup.h>
#include <kioskade/store/health_file.h>
#include <kioskade/store/store.h>

#include <errno.h>
#include <json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SHOWN_TEXT_SIZE = 1024 };

static json_object *new_text(const char *text, size_t length)
{
    char shown[SHOWN_TEXT_SIZE];
    TEXT_FORMAT(shown, "%.*s", (int)length, text);
    text_make_printable(shown);
    return json_object_new_string(shown);
}

static json_object *new_names(const char *joined)
{
    json_object *names = json_object_new_array();
    while (*joined) {
        const char *end = strstr(joined, ", ");
        size_t length = end ? (size_t)(end - joined) : strlen(joined);
        json_object_array_add(names, new_text(joined, length));
        joined += end ? length + 2 : length;
    }
    return names;
}

/* The object under this name, made if need be. */
static json_object *member(json_object *parent, const char *name)
{
    if (!json_object_object_get_ex(parent, name, NULL))
        json_object_object_add(parent, name, json_object_new_object());
    return json_object_object_get(parent, name);
}

const struct meter *report_meters_of(const char *id)
{
    const struct game_type *type = catalogue_type_of(id);
    return text_equal(id, CABINET_ID) ? cabinet_meters : type ? type->meters : NULL;
}

const struct meter *report_readings_of(const char *id)
{
    const struct game_type *type = catalogue_type_of(id);
    return type ? type->readings : NULL;
}

static void add_reading(json_object *game, const struct meter *reading,
                        const struct ledger_entry *entry)
{
    if (!reading)
        return;
    if (entry->text && reading->unit == UNIT_NAMES)
        json_object_object_add(game, reading->name, new_names(entry->text));
    if (!entry->text && reading->unit != UNIT_NAMES)
        json_object_object_add(game, reading->name, json_object_new_int64(entry->number));
}

static json_object *new_score(json_object *saved)
{
    const char *initials = record_text(saved, "initials"), *date = record_text(saved, "date");
    json_object *row = json_object_new_object();
    json_object_object_add(row, "initials", new_text(initials, strlen(initials)));
    json_object_object_add(row, "score", json_object_new_int64(record_number(saved, "score")));
    json_object_object_add(row, "stage", json_object_new_int64(record_number(saved, "stage")));
    json_object_object_add(row, "date", new_text(date, strlen(date)));
    return row;
}

static json_object *new_score_table(const char *text)
{
    json_object *table = json_object_new_array();
    json_object *saved = json_tokener_parse(text);
    if (json_object_is_type(saved, json_type_array))
        for (size_t i = 0; i < json_object_array_length(saved); i++)
            json_object_array_add(table, new_score(json_object_array_get_idx(saved, i)));
    json_object_put(saved);
    return table;
}

/* A key's parts: "group.id.field". Those that it lacks are NULL. */
struct key_parts {
    const char *group, *id, *field;
};

static struct key_parts split_key(const struct ledger_entry *entry, char room[LEDGER_KEY_SIZE])
{
    text_copy(room, LEDGER_KEY_SIZE, entry->key);
    text_make_printable(room);
    const char *group = strsep(&room, ".");
    const char *id = strsep(&room, ".");
    return (struct key_parts){group, id, room};
}

static void add_entry(json_object *report, const struct ledger_entry *entry)
{
    struct key_parts key = split_key(entry, (char[LEDGER_KEY_SIZE]){""});
    if (key.id && !key.field && entry->text && text_equal(key.group, "scores"))
        json_object_object_add(member(report, "scores"), key.id, new_score_table(entry->text));
    if (key.field && text_equal(key.group, "game"))
        add_reading(member(member(report, "games"), key.id),
                    meter_find(report_readings_of(key.id), key.field), entry);
}

static void add_meters(json_object *games, const struct ledger *ledger, bool of_period)
{
    for (size_t i = 0; i < ledger->count; i++) {
        const struct ledger_entry *entry = &ledger->entries[i];
        struct key_parts key = split_key(entry, (char[LEDGER_KEY_SIZE]){""});
        if (key.field && !entry->text && text_equal(key.group, "meter"))
            record_set_number(member(games, key.id), key.field,
                              of_period ? period_reading(ledger, entry->key) : entry->number);
    }
}

static void add_period(json_object *period, const struct ledger *ledger)
{
    int64_t began = period_began(ledger);
    json_object_object_add(period, "began",
                           began == PERIOD_UNDATED ? NULL : json_object_new_int64(began));
    json_object_object_add(period, "is_lifetime",
                           json_object_new_boolean(period_is_lifetime(ledger)));
    add_meters(member(period, "meters"), ledger, true);
}

static json_object *new_prizes(const struct stockroom *room)
{
    struct stock stock;
    stock_load(&stock, room);
    json_object *rows = json_object_new_array();
    for (size_t i = 0; i < stock.count; i++) {
        struct stock_item *item = &stock.items[i];
        if (i >= stock.offered)
            stock_set_left(item, 0);
        json_object *row = json_object_new_object();
        json_object_object_add(row, "name", new_text(item->gift.name, strlen(item->gift.name)));
        record_set_number(row, "given", item->given);
        record_set_number(row, "handed_over", item->handed_over);
        record_set_number(row, "put_back", item->put_back);
        gift_set_amount(row, "left", stock_left(item));
        gift_set_amount(row, "left_today", stock_left_today(item));
        json_object_array_add(rows, row);
    }
    return rows;
}

static void add_health(json_object *parts, const char *state_dir)
{
    struct health health;
    if (!health_read(&health, state_dir))
        return;
    /* A report that could not be replaced still says that all is well. */
    const char *fault = store_read_disk_fault(state_dir);
    if (fault && health.parts[HEALTH_STATE].ok) {
        health.parts[HEALTH_STATE].ok = false;
        TEXT_COPY(health.parts[HEALTH_STATE].text, fault);
    }
    for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++) {
        const struct health_report *news = &health.parts[part];
        json_object *item = member(parts, health_part_name(part));
        json_object_object_add(item, "ok", json_object_new_boolean(news->ok));
        json_object_object_add(item, "text", new_text(news->text, strlen(news->text)));
    }
}

static void add_warnings(json_object *texts, const char *state_dir)
{
    struct store_warnings warnings = store_read_warnings(state_dir);
    /* On such a disk the daemon may be unable to report its own health. */
    const char *const news[] = {store_read_disk_fault(state_dir), warnings.restored,
                                warnings.volatility, calendar_doubt()};
    for (size_t i = 0; i < COUNT_OF(news); i++)
        if (news[i] && news[i][0])
            json_object_array_add(texts, new_text(news[i], strlen(news[i])));
}

/* A backup has no folder: this computer's daemon, disk and clock say nothing about it. */
static json_object *new_report(const char *state_dir, const struct ledger *ledger)
{
    bool running = state_dir && store_is_in_use(state_dir);
    json_object *report = json_object_new_object();
    json_object_object_add(report, "running", json_object_new_boolean(running));
    json_object_object_add(
        report, "has_run",
        json_object_new_boolean(running || !state_dir || store_exists(state_dir)));
    json_object_object_add(report, "credits",
                           json_object_new_int64(ledger_number(ledger, "credits", 0)));
    json_object_object_add(report, "coin_part",
                           json_object_new_int64(ledger_number(ledger, "coin_part", 0)));
    member(report, "games");
    add_meters(member(report, "meters"), ledger, false);
    member(report, "scores");
    for (size_t i = 0; i < ledger->count; i++)
        add_entry(report, &ledger->entries[i]);
    if (running)
        add_health(member(report, "health"), state_dir);
    json_object *warnings = record_rows(report, "warnings");
    if (state_dir)
        add_warnings(warnings, state_dir);
    json_object *prizes = member(report, "prizes");
    for (char id[LEDGER_KEY_SIZE] = ""; ledger_next_id(ledger, "prizes", id);)
        json_object_object_add(
            prizes, id, new_prizes(&(struct stockroom){id, .time = time(NULL), .ledger = ledger}));
    const char *name = ledger_text(ledger, NAMEPLATE_NAME_KEY);
    json_object_object_add(report, "name", name ? new_text(name, strlen(name)) : NULL);
    add_period(member(report, "period"), ledger);
    return report;
}

static int print_report(const char *state_dir, const struct ledger *ledger, bool readable,
                        enum status_format format)
{
    nameplate_use_zone(ledger);
    json_object *report = new_report(state_dir, ledger);
    if (format == STATUS_PROMETHEUS)
        report_print_metrics(report, readable);
    else if (readable && format == STATUS_JSON)
        puts(json_object_to_json_string_ext(report, JSON_C_TO_STRING_NOSLASHESCAPE));
    else if (readable)
        report_print_text(report, state_dir);
    json_object_put(report);

    if (fflush(stdout) == 0 && !ferror(stdout))
        return readable ? EXIT_SUCCESS : EXIT_FAILURE;
    log_error("standard output: cannot be written (%s)", strerror(errno));
    return EXIT_FAILURE;
}

int status_print(const char *state_dir, enum status_format format)
{
    struct ledger ledger = {0};
    struct problems problems = {0};
    bool readable = store_read(state_dir, &ledger, &problems);
    problems_log(&problems);
    int exit_status = print_report(state_dir, &ledger, readable, format);
    ledger_clear(&ledger);
    return exit_status;
}

int status_print_backup(const char *file, enum status_format format)
{
    struct contents backup = {0};
    struct problems problems = {0};
    bool readable = backup_read(file, &backup, &problems);
    problems_log(&problems);
    int exit_status = readable ? print_report(NULL, &backup.ledger, true, format) : EXIT_FAILURE;
    contents_clear(&backup);
    return exit_status;
}
