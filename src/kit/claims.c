/* Turns, what they won, and the count of both by day. */
#include "stockroom.h"

#include <kioskade/base/text.h>

#include <inttypes.h>
#include <string.h>
#include <sys/param.h>

static struct ledger_key claim_key(const struct stockroom *room, int64_t serial)
{
    struct ledger_key key = stockroom_key(room, "claim-");
    TEXT_APPEND(key.text, "%03" PRId64, serial % CLAIMS_KEPT);
    return key;
}

struct claim claim_load(const struct stockroom *room, int64_t serial)
{
    json_object *record = stockroom_load(room, claim_key(room, serial));
    struct claim claim = {.serial = record_number(record, "serial"),
                          .item = record_number(record, "item"),
                          .time = record_number(record, "time"),
                          .fate =
                              (enum claim_fate)MIN(record_count(record, "fate"), CLAIM_PUT_BACK)};
    TEXT_COPY(claim.code, record_text(record, "code"));
    TEXT_COPY(claim.date, record_text(record, "date"));
    TEXT_COPY(claim.name, record_text(record, "name"));
    json_object_put(record);
    return claim.serial == serial ? claim : (struct claim){0};
}

static void save_claim(const struct claim *claim, const struct stockroom *room,
                       struct change *change)
{
    json_object *record = json_object_new_object();
    record_set_number(record, "serial", claim->serial);
    record_set_number(record, "item", claim->item);
    record_set_number(record, "time", claim->time);
    record_set_number(record, "fate", claim->fate);
    record_set_text(record, "code", claim->code);
    record_set_text(record, "date", claim->date);
    record_set_text(record, "name", claim->name);
    stockroom_save(record, room, claim_key(room, claim->serial), change);
}

static json_object *row_for(json_object *day, const struct claim *claim)
{
    json_object *rows = record_rows(day, "prizes");
    for (size_t i = 0; i < json_object_array_length(rows); i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        if (json_object_is_type(row, json_type_object) &&
            record_number(row, "item") == claim->item &&
            text_equal(record_text(row, "name"), claim->name))
            return row;
    }
    json_object *row = json_object_new_object();
    record_set_number(row, "item", claim->item);
    record_set_text(row, "name", claim->name);
    json_object_array_add(rows, row);
    return row;
}

void claim_settle(const struct stockroom *room, int64_t serial, enum claim_fate fate,
                  struct change *change)
{
    struct claim claim = claim_load(room, serial);
    if (claim.serial == 0 || claim.fate == CLAIM_PUT_BACK)
        return;
    int64_t handed_over = (fate == CLAIM_HANDED_OVER) - (claim.fate == CLAIM_HANDED_OVER);
    int64_t put_back = fate == CLAIM_PUT_BACK;
    claim.fate = fate;
    save_claim(&claim, room, change);

    json_object *day = stockroom_load(room, stockroom_day_key(room, claim.date));
    record_add(row_for(day, &claim), "handed_over", handed_over);
    record_add(row_for(day, &claim), "put_back", put_back);
    stockroom_save(day, room, stockroom_day_key(room, claim.date), change);

    struct stock stock;
    stock_load(&stock, room);
    for (struct stock_item *item = stock.items; item < stock.items + stock.count; item++) {
        item->handed_over += item->number == claim.item ? handed_over : 0;
        item->put_back += item->number == claim.item ? put_back : 0;
    }
    stock_save(&stock, room, change);
}

/* The digits let staff find it, and the letters keep it from being guessed. They spell nothing, and
 * none looks like a digit. */
static void make_code(struct claim *claim, struct random *random)
{
    static const char letters[] = "CHKMNPRTVX";
    char first = letters[random_below(random, sizeof(letters) - 1)];
    char second = letters[random_below(random, sizeof(letters) - 1)];
    TEXT_FORMAT(claim->code, "%c%c%03" PRId64, first, second, claim->serial % CLAIMS_KEPT);
}

static struct claim give(const struct stockroom *room, int32_t gift, struct random *random,
                         struct change *change)
{
    struct stock stock;
    stock_load(&stock, room);
    struct stock_item *item = &stock.items[gift];
    struct claim claim = {.serial = ++stock.last_claim, .item = item->number, .time = room->time};
    make_code(&claim, random);
    TEXT_COPY(claim.date, stockroom_date(room).text);
    TEXT_COPY(claim.name, item->gift.name);
    item->given++;
    stock_save(&stock, room, change);
    save_claim(&claim, room, change);
    return claim;
}

struct claim turn_take(const struct stockroom *room, int32_t gift, struct random *random,
                       struct change *change)
{
    struct claim claim = gift == NO_GIFT ? (struct claim){0} : give(room, gift, random, change);
    struct ledger_key today = stockroom_day_key(room, stockroom_date(room).text);
    json_object *day = stockroom_load(room, today), *turn = json_object_new_object();
    record_add(day, "visitors", 1);
    if (claim.serial)
        record_add(row_for(day, &claim), "given", 1);
    stockroom_save(day, room, today, change);
    record_set_number(turn, "claim", claim.serial);
    stockroom_save(turn, room, stockroom_key(room, "turn"), change);
    return claim;
}

bool turn_is_taken(const struct stockroom *room, struct claim *claim)
{
    if (claim) {
        json_object *turn = stockroom_load(room, stockroom_key(room, "turn"));
        *claim = claim_load(room, record_number(turn, "claim"));
        json_object_put(turn);
    }
    return stockroom_text(room, stockroom_key(room, "turn")) != NULL;
}

void turn_end(const struct stockroom *room, struct change *change)
{
    change_remove(change, stockroom_key(room, "turn").text);
}

json_object *gift_days(const struct ledger *ledger, const char *id)
{
    const struct stockroom room = {.id = id, .ledger = ledger};
    struct ledger_key prefix = stockroom_day_key(&room, "");
    json_object *days = json_object_new_array();
    for (size_t i = 0; i < ledger->count; i++) {
        if (!text_starts_with(ledger->entries[i].key, prefix.text))
            continue;
        const char *date = ledger->entries[i].key + strlen(prefix.text);
        json_object *day = stockroom_load(&room, stockroom_day_key(&room, date));
        record_set_text(day, "date", date);
        json_object_array_add(days, day);
    }
    return days;
}
