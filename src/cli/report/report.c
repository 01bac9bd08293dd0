#include "report.h"
#include "../command.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>
#include <kioskade/games/lineup.h>
#include <kioskade/store/store.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool has_keys(const struct ledger *ledger, const char *group)
{
    char id[LEDGER_KEY_SIZE] = "";
    while (ledger_next_id(ledger, group, id))
        if (!text_equal(id, GUEST_KEY))
            return true;
    return false;
}

/* With no class list, everyone who has played counts as being on it. */
static bool call_roll(const struct call *call, const struct ledger *ledger, struct roll *roll,
                      struct problems *problems)
{
    char *private_text = store_read_private(call_state_dir(call));
    if (!private_text) {
        problems_error(problems, call_state_dir(call), 0,
                       "the pupils' names cannot be read (%s); run this with sudo",
                       strerror(errno));
        return false;
    }
    struct settings settings;
    struct lineup lineup = {0};
    if (call_load_settings(call, ledger, &settings, problems))
        lineup_load(&lineup, &settings, LOAD_TO_PLAY, problems);
    const struct class_list *list = NULL;
    for (size_t i = 0; !list && i < lineup.count; i++)
        list = lineup.games[i].class;
    *roll = roll_call(list, private_text, ledger);
    roll->listed = list ? roll->listed : roll->count;
    lineup_clear(&lineup);
    free(private_text);
    return list || problems->errors == 0;
}

static int print(const struct call *call, const struct class_report *class, json_object *root)
{
    json_object *prizes = record_rows(root, "prizes");
    bool has_prizes = json_object_array_length(prizes) > 0, has_pupils = class->roll.count > 0;
    if (call->json) {
        pupils_add_json(class, root);
        puts(json_object_to_json_string_ext(root, JSON_C_TO_STRING_NOSLASHESCAPE));
    } else if (call->html) {
        report_print_html(class, prizes);
    } else if (call->csv && has_prizes && has_pupils) {
        log_error("kioskade report: a CSV holds one table, and this cabinet has two; write "
                  "report prizes --csv or report pupils --csv");
        return EXIT_USAGE;
    } else if (call->csv &&
               (has_pupils || (call->operand && text_equal(call->operand, "pupils")))) {
        pupils_print_csv(class);
    } else if (call->csv) {
        prizes_print_csv(prizes);
    } else {
        prizes_print_text(prizes);
        fputs(has_prizes && has_pupils ? "\n" : "", stdout);
        if (has_pupils)
            pupils_print_text(class);
        else if (!has_prizes)
            printf("There are no pupils or prizes to report in %s.\n", call_state_dir(call));
    }
    return EXIT_SUCCESS;
}

int command_report(const struct call *call)
{
    const char *topic = call->operand ? call->operand : "";
    if (*topic && !text_equal(topic, "prizes") && !text_equal(topic, "pupils")) {
        log_error("kioskade report: there is no report of \"%s\"; write prizes or pupils", topic);
        return EXIT_USAGE;
    }
    struct problems problems = {0};
    struct ledger ledger = {0};
    if (!store_read(call_state_dir(call), &ledger, &problems))
        return call_finish(&problems);
    json_object *root = json_object_new_object();
    if (!text_equal(topic, "pupils"))
        prizes_list(&ledger, record_rows(root, "prizes"));
    /* A stand that never had a pupil owes its report to anyone, whatever its settings. */
    bool needs_pupils = *topic || has_keys(&ledger, "pupil") || !has_keys(&ledger, "prizes");
    struct roll roll = {0};
    bool is_known = text_equal(topic, "prizes") || call_roll(call, &ledger, &roll, &problems);
    struct class_report class = class_report_make(roll, &ledger);
    int status = is_known || !needs_pupils ? print(call, &class, root) : call_finish(&problems);
    class_report_clear(&class);
    json_object_put(root);
    ledger_clear(&ledger);
    return status;
}
