/* What has been given is what is counted, so that no edit of a file can bring it back. */
#include "stockroom.h"

#include <kioskade/base/text.h>
#include <kioskade/config/ini.h>

#include <string.h>
#include <sys/param.h>

static int64_t read_amount(json_object *row, const char *name)
{
    return record_number(row, name) == UNLIMITED ? UNLIMITED : record_count(row, name);
}

static void read_book(struct stock *stock, const struct stockroom *room)
{
    json_object *book = stockroom_load(room, stockroom_key(room, "book"));
    json_object *rows = record_rows(book, "items");
    stock->count = MIN(json_object_array_length(rows), STOCK_LIMIT);
    stock->offered = MIN((size_t)record_count(book, "offered"), MIN(stock->count, GIFTS_LIMIT));
    stock->last_item = record_count(book, "last_item");
    stock->last_claim = record_count(book, "last_claim");
    for (size_t i = 0; i < stock->count; i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        struct stock_item *item = &stock->items[i];
        *item = (struct stock_item){.gift.stock = read_amount(row, "stock"),
                                    .gift.per_day = read_amount(row, "per_day"),
                                    .number = record_number(row, "item"),
                                    .total = read_amount(row, "total"),
                                    .given = record_count(row, "given"),
                                    .handed_over = record_count(row, "handed_over"),
                                    .put_back = record_count(row, "put_back")};
        TEXT_COPY(item->gift.name, record_text(row, "name"));
        TEXT_COPY(item->gift.alias, record_text(row, "alias"));
    }
    json_object_put(book);
}

void stock_save(const struct stock *stock, const struct stockroom *room, struct change *change)
{
    json_object *book = json_object_new_object();
    record_set_number(book, "offered", (int64_t)stock->offered);
    record_set_number(book, "last_item", stock->last_item);
    record_set_number(book, "last_claim", stock->last_claim);
    for (const struct stock_item *item = stock->items; item < stock->items + stock->count; item++) {
        json_object *row = json_object_new_object();
        record_set_number(row, "item", item->number);
        record_set_text(row, "name", item->gift.name);
        record_set_text(row, "alias", item->gift.alias);
        record_set_number(row, "stock", item->gift.stock);
        record_set_number(row, "per_day", item->gift.per_day);
        record_set_number(row, "total", item->total);
        record_set_number(row, "given", item->given);
        record_set_number(row, "handed_over", item->handed_over);
        record_set_number(row, "put_back", item->put_back);
        json_object_array_add(record_rows(book, "items"), row);
    }
    stockroom_save(book, room, stockroom_key(room, "book"), change);
}

static bool is_same(const struct gift *gift, const struct gift *old)
{
    return ini_names_equal(gift->name, old->name);
}

/* A wholly new name under the same alias is another prize, put in place of one that ran out. */
static bool is_corrected(const struct gift *gift, const struct gift *old)
{
    return ini_names_equal(gift->alias, old->alias) &&
           (strcasestr(gift->name, old->name) || strcasestr(old->name, gift->name) ||
            text_nearest(gift->name, &(const char *){old->name}, 1));
}

/* Gives each gift that has no item yet the saved one that is like it. A taken one loses its number.
 */
static void take_over(struct stock *stock, struct stock *saved, const struct gift_list *gifts,
                      bool (*is_like)(const struct gift *, const struct gift *))
{
    for (size_t i = 0; i < gifts->count; i++) {
        const struct gift *gift = &gifts->all[i];
        for (struct stock_item *old = saved->items;
             stock->items[i].number == 0 && old < saved->items + saved->count; old++) {
            if (old->number == 0 || !is_like(gift, &old->gift))
                continue;
            stock->items[i] = *old;
            old->number = 0;
        }
    }
}

static void follow_list(struct stock *stock, const struct gift_list *gifts)
{
    struct stock saved = *stock;
    stock->offered = stock->count = gifts->count;
    for (size_t i = 0; i < gifts->count; i++)
        stock->items[i] = (struct stock_item){0};
    take_over(stock, &saved, gifts, is_same);
    take_over(stock, &saved, gifts, is_corrected);
    for (size_t i = 0; i < gifts->count; i++) {
        struct stock_item *item = &stock->items[i];
        if (item->number == 0)
            item->number = ++stock->last_item;
        if (item->gift.stock != gifts->all[i].stock)
            item->total = gifts->all[i].stock;
        item->gift = gifts->all[i];
    }
    for (size_t i = 0; i < saved.count && stock->count < STOCK_LIMIT; i++)
        if (saved.items[i].number != 0 && saved.items[i].given > 0)
            stock->items[stock->count++] = saved.items[i];
}

static void count_today(struct stock *stock, const struct stockroom *room)
{
    json_object *day = stockroom_load(room, stockroom_day_key(room, stockroom_date(room).text));
    json_object *rows = record_rows(day, "prizes");
    for (size_t i = 0; i < json_object_array_length(rows); i++) {
        json_object *row = json_object_array_get_idx(rows, i);
        for (struct stock_item *item = stock->items; item < stock->items + stock->count; item++)
            if (item->number == record_number(row, "item"))
                item->gone_today += record_count(row, "given") - record_count(row, "put_back");
    }
    json_object_put(day);
}

void stock_load(struct stock *stock, const struct stockroom *room)
{
    read_book(stock, room);
    if (room->gifts)
        follow_list(stock, room->gifts);
    count_today(stock, room);
}

static int64_t less(int64_t limit, int64_t given)
{
    return limit == UNLIMITED ? UNLIMITED : MAX(0, limit - given);
}

int64_t stock_left(const struct stock_item *item)
{
    return less(item->total, item->given - item->put_back);
}

int64_t stock_left_today(const struct stock_item *item)
{
    return MIN(stock_left(item), less(item->gift.per_day, item->gone_today));
}

void stock_set_left(struct stock_item *item, int64_t left)
{
    item->total = left == UNLIMITED ? UNLIMITED : item->given - item->put_back + left;
}

void gift_set_amount(json_object *record, const char *name, int64_t amount)
{
    json_object_object_add(record, name,
                           amount == UNLIMITED ? NULL : json_object_new_int64(amount));
}

uint32_t stock_in_hand(const struct stock *stock)
{
    uint32_t gifts = 0;
    for (size_t i = 0; i < stock->offered; i++)
        gifts |= (uint32_t)(stock_left_today(&stock->items[i]) > 0) << i;
    return gifts;
}

bool stock_waits_for_tomorrow(const struct stock *stock)
{
    for (size_t i = 0; i < stock->offered; i++)
        if (stock_left_today(&stock->items[i]) < stock_left(&stock->items[i]))
            return true;
    return false;
}
