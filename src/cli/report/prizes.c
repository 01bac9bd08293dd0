/* Each prize, by day. */
#include "../csv.h"
#include "report.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/gifts.h>

#include <inttypes.h>

static json_object *new_row(const char *game, json_object *day, json_object *prize)
{
    char name[GIFT_NAME_SIZE];
    TEXT_COPY(name, record_text(prize, "name"));
    text_make_printable(name);
    json_object *row = json_object_new_object();
    record_set_text(row, "date", record_text(day, "date"));
    record_set_text(row, "game", game);
    record_set_text(row, "prize", name);
    record_set_number(row, "given", record_number(prize, "given"));
    record_set_number(row, "handed_over", record_number(prize, "handed_over"));
    record_set_number(row, "put_back", record_number(prize, "put_back"));
    record_set_number(row, "visitors_that_day", record_number(day, "visitors"));
    return row;
}

/* A day on which nothing was won has one row, with no prize. */
static void add_game(json_object *rows, const struct ledger *ledger, const char *game)
{
    json_object *days = gift_days(ledger, game);
    for (size_t i = 0; i < json_object_array_length(days); i++) {
        json_object *day = json_object_array_get_idx(days, i), *won = record_rows(day, "prizes");
        for (size_t each = 0; each == 0 || each < json_object_array_length(won); each++)
            json_object_array_add(rows, new_row(game, day, json_object_array_get_idx(won, each)));
    }
    json_object_put(days);
}

void prizes_print_csv(json_object *rows)
{
    fputs("date,game,prize,given,handed_over,put_back,visitors_that_day\r\n", stdout);
    for (size_t i = 0; i < json_object_array_length(rows); i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        fputs(record_text(row, "date"), stdout);
        csv_print_field(record_text(row, "game"));
        csv_print_field(record_text(row, "prize"));
        printf(",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "\r\n", record_number(row, "given"),
               record_number(row, "handed_over"), record_number(row, "put_back"),
               record_number(row, "visitors_that_day"));
    }
}

static bool differs(json_object *row, json_object *before, const char *name)
{
    return !text_equal(record_text(row, name), record_text(before, name));
}

void prizes_print_text(json_object *rows)
{
    json_object *before = NULL;
    for (size_t i = 0; i < json_object_array_length(rows); i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        bool is_new_game = differs(row, before, "game");
        bool is_new_day = is_new_game || differs(row, before, "date");
        if (is_new_game)
            printf("%sPrizes: %s\n  %-10s  %8s  %7s  %11s  %8s  prize\n", before ? "\n" : "",
                   record_text(row, "game"), "date", "visitors", "given", "handed over",
                   "put back");
        printf("  %-10s  %8s  %7s  %11s  %8s  %s\n", is_new_day ? record_text(row, "date") : "",
               is_new_day ? figure_count(record_number(row, "visitors_that_day")).text : "",
               figure_count(record_number(row, "given")).text,
               figure_count(record_number(row, "handed_over")).text,
               figure_count(record_number(row, "put_back")).text,
               *record_text(row, "prize") ? record_text(row, "prize") : "-");
        before = row;
    }
}

void prizes_list(const struct ledger *ledger, json_object *rows)
{
    for (char id[LEDGER_KEY_SIZE] = ""; ledger_next_id(ledger, "prizes", id);)
        add_game(rows, ledger, id);
}
