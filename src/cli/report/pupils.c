#include "../csv.h"
#include "report.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <inttypes.h>
#include <stdlib.h>

struct class_report class_report_make(struct roll roll, const struct ledger *ledger)
{
    struct class_report report = {roll, memory_zeroed(roll.count + 1, sizeof(struct progress)),
                                  .ledger = ledger};
    for (size_t i = 0; i < roll.count; i++) {
        report.progress[i] = progress_load(ledger, roll.pupils[i].key);
        if (i < roll.listed)
            progress_add_to_class(&report.class, &report.progress[i]);
    }
    return report;
}

void class_report_clear(struct class_report *report)
{
    for (size_t i = 0; i < report->roll.count; i++)
        progress_clear(&report->progress[i]);
    free(report->progress);
    progress_clear(&report->class);
    roll_clear(&report->roll);
}

const char *standing_name(enum standing standing)
{
    static const char *const names[STANDING_COUNT] = {"new", "known", "slow", "weak"};
    return names[standing];
}

struct figure seconds_of(millis time)
{
    struct figure words = {"-"};
    if (time >= 0)
        TEXT_FORMAT(words.text, "%.1f s", (double)time / 1000);
    return words;
}

static json_object *new_fact(const struct fact_record *record)
{
    json_object *row = json_object_new_object();
    millis median = fact_median(record);
    record_set_text(row, "fact", fact_text(record->fact).text);
    record_set_number(row, "asked", record->asked);
    record_set_number(row, "right", record->right);
    record_set_number(row, "hinted", record->hinted);
    json_object_object_add(row, "median_ms", median < 0 ? NULL : json_object_new_int64(median));
    record_set_text(row, "standing", standing_name(record->standing));
    return row;
}

void pupils_add_json(const struct class_report *report, json_object *root)
{
    json_object *listed = record_rows(root, "pupils"), *former = record_rows(root, "former_pupils");
    for (size_t i = 0; i < report->roll.count; i++) {
        const struct pupil *pupil = &report->roll.pupils[i];
        json_object *row = json_object_new_object();
        record_set_text(row, "name", pupil->shown);
        json_object *facts = record_rows(row, "facts");
        for (size_t each = 0; each < report->progress[i].count; each++)
            json_object_array_add(facts, new_fact(&report->progress[i].records[each]));
        json_object_object_add(row, "stars", stars_load_all(report->ledger, pupil->key));
        json_object_array_add(i < report->roll.listed ? listed : former, row);
    }
}

static void print_row(const char *name, const struct fact_record *record, bool is_listed)
{
    fputs(is_listed ? "yes" : "no", stdout);
    csv_print_field(name);
    csv_print_field(record->asked ? fact_text(record->fact).text : "");
    printf(",%d,%d,%d,", (int)record->asked, (int)record->right, (int)record->hinted);
    if (fact_median(record) >= 0)
        printf("%" PRId64, fact_median(record));
    printf(",%s\r\n", standing_name(record->standing));
}

/* A pupil who has not played has one row, with no fact. */
void pupils_print_csv(const struct class_report *report)
{
    fputs("on_list,pupil,fact,asked,right,hinted,median_ms,standing\r\n", stdout);
    for (size_t i = 0; i < report->roll.count; i++) {
        const struct progress *progress = &report->progress[i];
        for (size_t each = 0; each == 0 || each < progress->count; each++)
            print_row(report->roll.pupils[i].shown,
                      progress->count ? &progress->records[each] : &(struct fact_record){0},
                      i < report->roll.listed);
    }
}

static void print_summary(const char *name, const struct progress *progress, bool is_class)
{
    struct fact_record total = progress_total(progress);
    printf("%s: ", name);
    if (total.asked == 0) {
        puts("has not played");
        return;
    }
    printf("%s of %s right, %s hinted", figure_count(total.right).text,
           figure_count(total.asked).text, figure_count(total.hinted).text);
    if (!is_class && progress->usual_time >= 0)
        printf(", usually in %s", seconds_of(progress->usual_time).text);
    putchar('\n');
    const struct fact_record *weakest[WEAKEST_REPORTED];
    for (size_t i = 0, count = progress_weakest(progress, weakest, WEAKEST_REPORTED); i < count;
         i++) {
        const struct fact_record *record = weakest[i];
        printf("  %s  %s: %d of %d right", standing_name(record->standing),
               fact_shown(record->fact).text, (int)record->right, (int)record->asked);
        if (is_class)
            printf("; weak for %d and slow for %d of the %d who were asked\n", (int)record->need,
                   (int)record->slow_pupils, (int)record->pupils);
        else
            printf(", %s\n", seconds_of(fact_median(record)).text);
    }
}

void pupils_print_text(const struct class_report *report)
{
    print_summary("The whole class", &report->class, true);
    for (size_t i = 0; i < report->roll.count; i++) {
        puts(i == report->roll.listed ? "\nNo longer on the list\n" : "");
        print_summary(report->roll.pupils[i].shown, &report->progress[i], false);
    }
    puts("\n" TIMES_CAVEAT);
}
