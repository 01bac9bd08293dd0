/* A pupil's records, to and from the ledger. */
#include "standing.h"

#include <kioskade/base/memory.h>
#include <kioskade/kit/record.h>

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* So that a class's sums fit too. */
enum { MOST_COUNTED = 1000000, FIELD_COUNT = 9 + TIMES_KEPT };

static void list_fields(struct fact_record *record, int32_t *fields[FIELD_COUNT])
{
    int32_t *const named[] = {
        &record->fact.left.num,  &record->fact.left.den, &record->fact.right.num,
        &record->fact.right.den, &record->asked,         &record->right,
        &record->hinted,         &record->recent,        &record->asked_at};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        fields[i] = i < COUNT_OF(named) ? named[i] : &record->times[i - COUNT_OF(named)];
}

static struct ledger_key key_of(const char *key, char sign)
{
    return ledger_key("pupil", key, (const char[]){sign, '\0'});
}

/* Where it is, or would go. */
static size_t place_of(const struct progress *progress, struct fact fact)
{
    size_t low = 0, high = progress->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (fact_compare(progress->records[middle].fact, fact) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct fact_record *progress_find(const struct progress *progress, struct fact fact)
{
    size_t place = place_of(progress, fact);
    return place < progress->count && fact_compare(progress->records[place].fact, fact) == 0
               ? &progress->records[place]
               : NULL;
}

struct fact_record *progress_record(struct progress *progress, struct fact fact)
{
    size_t place = place_of(progress, fact);
    if (!progress_find(progress, fact)) {
        progress->records =
            memory_resize(progress->records, progress->count + 1, sizeof(*progress->records));
        memmove(&progress->records[place + 1], &progress->records[place],
                (progress->count++ - place) * sizeof(*progress->records));
        progress->records[place] = (struct fact_record){.fact = fact};
    }
    return &progress->records[place];
}

static bool is_operand(struct operand operand)
{
    return operand.den > 0 && operand.num > INT32_MIN;
}

struct progress progress_load(const struct ledger *ledger, const char *key)
{
    struct progress progress = {
        .answers = (int32_t)ledger_number(ledger, ledger_key("pupil", key, "answers").text, 0)};
    for (const char *sign = FACT_SIGNS; *sign; sign++) {
        const char *text = ledger_text(ledger, key_of(key, *sign).text);
        for (const char *end; text && (end = strchr(text, ';')); text = end + 1) {
            struct fact_record record = {.fact.sign = *sign};
            int32_t *fields[FIELD_COUNT];
            list_fields(&record, fields);
            for (size_t i = 0; i < FIELD_COUNT; i++)
                *fields[i] = (int32_t)strtol(text, (char **)&text, 10);
            record.asked = CLAMP(record.asked, 0, MOST_COUNTED);
            record.right = CLAMP(record.right, 0, record.asked);
            record.hinted = CLAMP(record.hinted, 0, record.asked);
            record.recent &= 0xff;
            if (is_operand(record.fact.left) && is_operand(record.fact.right))
                *progress_record(&progress, record.fact) = record;
        }
    }
    progress_judge(&progress);
    return progress;
}

void progress_clear(struct progress *progress)
{
    free(progress->records);
    *progress = (struct progress){0};
}

static void save_sign(struct progress *progress, const char *key, char sign, struct change *change)
{
    GString *text = g_string_new("");
    for (size_t i = 0; i < progress->count; i++) {
        if (progress->records[i].fact.sign != sign)
            continue;
        int32_t *fields[FIELD_COUNT];
        list_fields(&progress->records[i], fields);
        size_t count = FIELD_COUNT;
        while (count > 1 && *fields[count - 1] == 0)
            count--;
        for (size_t field = 0; field < count; field++)
            g_string_append_printf(text, "%d%c", (int)*fields[field],
                                   field + 1 < count ? ' ' : ';');
    }
    change_set_text(change, key_of(key, sign).text, text->str);
    g_string_free(text, TRUE);
}

static void keep_within_limit(struct progress *progress, char sign)
{
    struct fact_record *oldest = NULL, *end = progress->records + progress->count;
    size_t count = 0;
    for (struct fact_record *record = progress->records; record < end; record++) {
        count += record->fact.sign == sign;
        if (record->fact.sign == sign && (!oldest || record->asked_at < oldest->asked_at))
            oldest = record;
    }
    if (!oldest || count <= FACTS_A_SIGN)
        return;
    memmove(oldest, oldest + 1, (size_t)(end - oldest - 1) * sizeof(*oldest));
    progress->count--;
}

void progress_note(struct progress *progress, const char *key, struct attempt attempt,
                   struct change *change)
{
    struct fact_record *record = progress_record(progress, attempt.fact);
    if (record->asked < MOST_COUNTED) {
        record->asked++;
        record->right += attempt.was_right;
        record->hinted += attempt.was_hinted;
    }
    record->recent = (record->recent * 2 + !attempt.was_right) & 0xff;
    record->asked_at = ++progress->answers;
    if (attempt.was_found) {
        memmove(record->times + 1, record->times, (TIMES_KEPT - 1) * sizeof(*record->times));
        record->times[0] = (int32_t)CLAMP(attempt.taken, 1, INT32_MAX);
    }
    keep_within_limit(progress, attempt.fact.sign);
    progress_judge(progress);
    save_sign(progress, key, attempt.fact.sign, change);
    change_set_number(change, ledger_key("pupil", key, "answers").text, progress->answers);
}

json_object *stars_load_all(const struct ledger *ledger, const char *key)
{
    return record_parse(ledger_text(ledger, ledger_key("pupil", key, "stars").text));
}

int32_t stars_load(const struct ledger *ledger, const char *key, const char *lesson)
{
    json_object *all = stars_load_all(ledger, key);
    int32_t stars = (int32_t)record_number(all, lesson);
    json_object_put(all);
    return stars;
}

void stars_save(const struct ledger *ledger, const char *key, const char *lesson, int32_t stars,
                struct change *change)
{
    json_object *all = stars_load_all(ledger, key);
    if (stars > record_number(all, lesson)) {
        record_set_number(all, lesson, stars);
        change_set_text(change, ledger_key("pupil", key, "stars").text,
                        json_object_to_json_string_ext(all, JSON_C_TO_STRING_PLAIN));
    }
    json_object_put(all);
}
