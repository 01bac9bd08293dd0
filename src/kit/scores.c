#include "scores_private.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/record.h>

static const char unsigned_mark[] = "---";

static struct ledger_key key_for(const struct host *host)
{
    struct ledger_key key;
    TEXT_FORMAT(key.text, "scores.%s", host->game->id);
    return key;
}

struct score_table scores_load(const struct host *host)
{
    struct score_table table = {.unit = host->game->type->unit};
    const char *text = host->promised_text(host, key_for(host).text);
    struct json_object *rows = text ? json_tokener_parse(text) : NULL;
    size_t count = json_object_is_type(rows, json_type_array) ? json_object_array_length(rows) : 0;
    for (; table.count < count && table.count < SCORES_KEPT; table.count++) {
        struct json_object *row = json_object_array_get_idx(rows, table.count);
        struct score *score = &table.rows[table.count];
        TEXT_COPY(score->initials, record_text(row, "initials"));
        TEXT_COPY(score->date, record_text(row, "date"));
        score->points = record_number(row, "score");
        score->stage = json_object_get_int(json_object_object_get(row, "stage"));
    }
    json_object_put(rows);
    return table;
}

struct score_table scores_to_show(const struct host *host)
{
    struct score_table table = scores_load(host);
    for (struct score *score = table.rows; score < table.rows + table.count; score++)
        if (initials_are_refused(score->initials, &host->settings->scores))
            TEXT_COPY(score->initials, unsigned_mark);
    return table;
}

bool score_is_signed(const struct score *score)
{
    return !text_equal(score->initials, unsigned_mark);
}

void scores_delete(const struct host *host, size_t index, const struct score *score,
                   struct change *change)
{
    struct score_table table = scores_load(host);
    if (index >= table.count || table.rows[index].points != score->points)
        return;
    for (table.count--; index < table.count; index++)
        table.rows[index] = table.rows[index + 1];
    scores_save(&table, host, change);
}

void scores_save(const struct score_table *table, const struct host *host, struct change *change)
{
    struct json_object *rows = json_object_new_array();
    for (const struct score *score = table->rows; score < table->rows + table->count; score++) {
        struct json_object *row = json_object_new_object();
        json_object_object_add(row, "initials", json_object_new_string(score->initials));
        json_object_object_add(row, "score", json_object_new_int64(score->points));
        json_object_object_add(row, "stage", json_object_new_int(score->stage));
        json_object_object_add(row, "date", json_object_new_string(score->date));
        json_object_array_add(rows, row);
    }
    change_set_text(change, key_for(host).text,
                    json_object_to_json_string_ext(rows, JSON_C_TO_STRING_PLAIN));
    json_object_put(rows);
}

int32_t scores_enter(struct score_table *table, int64_t points, int32_t stage, int64_t time)
{
    size_t rank = 0;
    while (rank < table->count && table->rows[rank].points >= points)
        rank++;
    if (points <= 0 || rank == SCORES_KEPT)
        return -1;
    if (table->count < SCORES_KEPT)
        table->count++;
    for (size_t i = table->count - 1; i > rank; i--)
        table->rows[i] = table->rows[i - 1];

    struct score *score = &table->rows[rank];
    *score = (struct score){.points = points, .stage = stage};
    TEXT_COPY(score->initials, unsigned_mark);
    TEXT_COPY(score->date, calendar_stamp(time).text); /* only the date fits */
    return (int32_t)rank;
}
