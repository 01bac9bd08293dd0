#pragma once

#include <kioskade/base/clock.h>
#include <kioskade/base/ledger.h>
#include <kioskade/base/money.h>

/*
 * What one pupil knows of arithmetic, kept apart from the history and never pruned with it.
 *
 *   pupil.KEY.answers   how many they have given
 *   pupil.KEY.SIGN      that operator's facts, each as its record's numbers in order, then ";"
 *   pupil.KEY.stars     a JSON object: the most stars won in each lesson
 */

#define FACT_SIGNS "+-*/"

/* Two numbers and the operator between them. */
struct fact {
    struct operand {
        int32_t num, den;
    } left, right;
    char sign;
};

/* 11 × 3 becomes 3 × 11. */
struct fact fact_make(struct operand left, char sign, struct operand right);
int fact_compare(struct fact one, struct fact other);
/* As the history writes a run, "3 * (-2)"; and with real signs, "3 × (−2)". */
struct figure fact_text(struct fact fact);
struct figure fact_shown(struct fact fact);

enum standing { STANDING_NEW, STANDING_KNOWN, STANDING_SLOW, STANDING_WEAK, STANDING_COUNT };

enum { FACTS_A_SIGN = 400, TIMES_KEPT = 5, MOST_STARS = 3 };

struct fact_record {
    struct fact fact;
    int32_t asked, right, hinted;
    int32_t recent;   /* a bit for each of the last eight that was not right, newest lowest */
    int32_t asked_at; /* in the pupil's count of answers */
    int32_t times[TIMES_KEPT]; /* to find it, in milliseconds, newest first; 0 for none */

    /* These are not saved. For a class, `need` is how many of its pupils are weak at it. */
    enum standing standing;
    int32_t need, pupils, slow_pupils;
};

/* Zeroed, it is empty. */
struct progress {
    int32_t answers;
    millis usual_time; /* the median of its facts' medians; -1 for none */
    size_t count;
    struct fact_record *records; /* in fact_compare's order */
};

/* Clear the result. */
struct progress progress_load(const struct ledger *ledger, const char *key);
void progress_clear(struct progress *progress);
/* NULL if it was never asked. */
const struct fact_record *progress_find(const struct progress *progress, struct fact fact);

struct attempt {
    struct fact fact;
    bool was_found, was_hinted;
    bool was_right; /* found with no hint and no wrong run */
    millis taken;
};

/* Notes it, here and in the change. Past FACTS_A_SIGN, the one asked longest ago is dropped. */
void progress_note(struct progress *progress, const char *key, struct attempt attempt,
                   struct change *change);
void progress_add_to_class(struct progress *class, const struct progress *pupil);

/* -1 if it was never found. */
millis fact_median(const struct fact_record *record);
/* The sums of its records' counts. */
struct fact_record progress_total(const struct progress *progress);
/* The weak facts and then the slow, worst first. Returns how many, up to `most`. */
size_t progress_weakest(const struct progress *progress, const struct fact_record **found,
                        size_t most);

/* An operator's facts as a table, from 1 to MAP_SIDE each way. For − and ÷ the row is the second
 * number, and the column the answer. */
enum { MAP_SIDE = 12 };
struct fact fact_on_map(char sign, int32_t row, int32_t column);
bool progress_has_map(const struct progress *progress, char sign);

int32_t stars_load(const struct ledger *ledger, const char *key, const char *lesson);
/* Adds nothing unless they are more than before. */
void stars_save(const struct ledger *ledger, const char *key, const char *lesson, int32_t stars,
                struct change *change);
/* Put the result. */
struct json_object *stars_load_all(const struct ledger *ledger, const char *key);
