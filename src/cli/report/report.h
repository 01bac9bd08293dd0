#pragma once

#include <kioskade/kit/progress.h>
#include <kioskade/kit/pupils.h>
#include <kioskade/kit/record.h>

/* prizes.c: the rows are those of the JSON. */
void prizes_list(const struct ledger *ledger, json_object *rows);
void prizes_print_csv(json_object *rows);
void prizes_print_text(json_object *rows);

/* A class, with everyone's progress. Clear it. */
struct class_report {
    struct roll roll;
    struct progress *progress; /* for each on the roll */
    struct progress class;     /* of those on the list */
    const struct ledger *ledger;
};

/* pupils.c: the first takes the roll. */
struct class_report class_report_make(struct roll roll, const struct ledger *ledger);
void class_report_clear(struct class_report *report);
void pupils_add_json(const struct class_report *report, json_object *root);
void pupils_print_csv(const struct class_report *report);
void pupils_print_text(const struct class_report *report);

enum { WEAKEST_REPORTED = 8 };

#define TIMES_CAVEAT "Times include searching the grid, so they are longer than recall alone."

const char *standing_name(enum standing standing);
/* "4.2 s", or "-" for none. */
struct figure seconds_of(millis time);

/* page.c: one HTML page, which needs no other file. */
void report_print_html(const struct class_report *report, json_object *prizes);
