#include "stockroom.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/game.h>

#include <string.h>

struct stockroom stockroom_of(const struct host *host)
{
    return (struct stockroom){host->game->id, host->game->gifts, host->time(host), host, NULL};
}

struct ledger_key stockroom_key(const struct stockroom *room, const char *field)
{
    return ledger_key("prizes", room->id, field);
}

struct stamp stockroom_date(const struct stockroom *room)
{
    struct stamp stamp = calendar_stamp(room->time);
    stamp.text[strcspn(stamp.text, " ")] = '\0';
    return stamp;
}

struct ledger_key stockroom_day_key(const struct stockroom *room, const char *date)
{
    struct ledger_key key = stockroom_key(room, "day-");
    TEXT_APPEND(key.text, "%s", date);
    return key;
}

const char *stockroom_text(const struct stockroom *room, struct ledger_key key)
{
    return room->host ? room->host->promised_text(room->host, key.text)
                      : ledger_text(room->ledger, key.text);
}

json_object *stockroom_load(const struct stockroom *room, struct ledger_key key)
{
    return record_parse(stockroom_text(room, key));
}

void stockroom_save(json_object *record, const struct stockroom *room, struct ledger_key key,
                    struct change *change)
{
    const char *saved = stockroom_text(room, key);
    const char *text = json_object_to_json_string_ext(record, JSON_C_TO_STRING_PLAIN);
    if (!saved || !text_equal(saved, text))
        change_set_text(change, key.text, text);
    json_object_put(record);
}
