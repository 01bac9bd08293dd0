#include "books.h"
#include "../../slot/save.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/record.h>

const struct meter stand_meters[] = {
    METER_PLAYS(TR_LATER("Visitors")),
    {"prizes", .title = TR_LATER("Prizes won")},
    {0},
};

const char *const stand_columns[] = {"prize", "claim", "stock_left", NULL};

void stand_save_spin(const struct slot_rules *rules, const struct slot_outcome *outcome,
                     const struct claim *claim, int64_t left, struct change *change)
{
    json_object *detail = json_object_new_object();
    record_set_text(detail, "prize", claim->name);
    change_add(change, ledger_key("meter", rules->id, "plays").text, 1);
    if (claim->serial) {
        change_add(change, ledger_key("meter", rules->id, "prizes").text, 1);
        record_set_text(detail, "claim", claim->code);
    }
    if (claim->serial && left != UNLIMITED)
        record_set_number(detail, "stock_left", left);
    slot_save_moneyless_spin(
        rules, outcome, json_object_to_json_string_ext(detail, JSON_C_TO_STRING_PLAIN), change);
    json_object_put(detail);
}

bool stand_word_play(const struct play *play, struct play_words *words)
{
    json_object *detail = json_tokener_parse(play->detail ? play->detail : "");
    if (!json_object_object_get_ex(detail, "prize", NULL)) {
        json_object_put(detail);
        return false;
    }
    const char *prize = record_text(detail, "prize"), *code = record_text(detail, "claim");
    TEXT_FORMAT(words->line, "%s; no prize", play->outcome);
    if (*prize)
        TEXT_FORMAT(words->line, "%s; won %s, claim %s", play->outcome, prize, code);
    if (json_object_object_get_ex(detail, "stock_left", NULL))
        TEXT_APPEND(words->line, ", %s left",
                    figure_count(record_number(detail, "stock_left")).text);
    words->kind = tr("spin");
    TEXT_COPY(words->event, play->outcome);
    TEXT_COPY(words->figures, *prize ? prize : tr("no prize"));
    TEXT_COPY(words->gain, *prize ? code : tr("no win"));
    json_object_put(detail);
    return true;
}
