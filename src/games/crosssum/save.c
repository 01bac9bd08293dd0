#include "save.h"

#include "game_json.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/record.h>

#include <inttypes.h>
#include <stdlib.h>

static const char game_key[] = "game.crosssum.state";
static const char score_key[] = "game.crosssum.score";
static const char stage_key[] = "game.crosssum.stage";

bool crosssum_is_saved(const struct ledger *ledger)
{
    return ledger_find(ledger, game_key) != NULL;
}

bool crosssum_load(struct crosssum *game, const struct ledger *ledger)
{
    if (!crosssum_is_saved(ledger))
        return false;
    const char *text = ledger_text(ledger, game_key);
    int64_t stage = ledger_number(ledger, stage_key, 0);
    struct crosssum loaded = {.score = ledger_number(ledger, score_key, -1)};
    if (!text || !game_json_read(&loaded, text) || loaded.score < 0 || stage < 1 ||
        stage > STAGE_MAX) {
        log_warning("the saved game of CrossSum cannot be played; a new game will replace it");
        return false;
    }
    loaded.stage = (int32_t)stage;
    *game = loaded;
    return true;
}

void crosssum_save(const struct crosssum *game, struct change *change)
{
    change_set_number(change, score_key, game->score);
    change_set_number(change, stage_key, game->stage);
    if (game->is_over) {
        change_remove(change, game_key);
        return;
    }
    char *text = game_json_write(game);
    change_set_text(change, game_key, text);
    free(text);
}

const struct meter crosssum_meters[] = {
    METER_GAMES(TR_LATER("Games")),
    METER_PLAYS(TR_LATER("Puzzles")),
    {"found", .title = TR_LATER("Found")},
    {"hints", .title = TR_LATER("Hints")},
    {"misses", .title = TR_LATER("Wrong answers")},
    {"points", .title = TR_LATER("Points")},
    {"quit", .title = TR_SENSE("meter", "Quit")},
    {"skipped", .title = TR_SENSE("meter", "Skipped")},
    {"timed_out", .title = TR_LATER("Timed out")},
    {0},
};

static void meter(struct change *change, const char *name, int64_t amount)
{
    change_add(change, ledger_key("meter", "crosssum", name).text, amount);
}

/* A duel is a game for each player, as it takes a credit from each. */
void crosssum_save_start(const struct crosssum *game, struct change *change)
{
    meter(change, "games", game->is_duel ? SEAT_COUNT : 1);
}

const char *const crosssum_columns[] = {"stage", "hints", "wrong_runs", "lesson", NULL};

void crosssum_save_verdict(const struct crosssum *before, const struct verdict *verdict,
                           int64_t score, struct change *change)
{
    if (verdict->kind == RUN_IGNORED || verdict->kind == RUN_MISSED)
        return;
    const char *kind = verdict->kind == RUN_FOUND      ? "found"
                       : verdict->kind == TIME_RAN_OUT ? "timed-out"
                       : verdict->is_quit              ? "quit"
                                                       : "skipped";
    char target[RATIONAL_TEXT_SIZE], answer[96];
    rational_format(verdict->target, target, sizeof(target));
    grid_format_run(&before->grid, verdict->run, answer, sizeof(answer));
    json_object *detail = json_object_new_object();
    record_set_number(detail, "stage", verdict->stage);
    record_set_number(detail, "hints", verdict->was_hinted);
    if (*verdict->wrong_runs)
        record_set_text(detail, "wrong_runs", verdict->wrong_runs);
    if (*before->lesson)
        record_set_text(detail, "lesson", before->lesson);
    change_record(
        change,
        &(struct play){.game = "crosssum",
                       .kind = kind,
                       .payout = verdict->points,
                       .balance = score,
                       .outcome = target,
                       .answer = answer,
                       .misses = verdict->misses,
                       .duration_ms = verdict->taken,
                       .player = text_equal(before->pupil, GUEST_KEY) ? "" : before->pupil,
                       .detail = json_object_to_json_string_ext(detail, JSON_C_TO_STRING_PLAIN)});
    json_object_put(detail);

    meter(change, "plays", 1);
    meter(change, verdict->kind == TIME_RAN_OUT ? "timed_out" : kind, 1);
    meter(change, "misses", verdict->misses);
    meter(change, "hints", verdict->was_hinted);
    meter(change, "points", verdict->points);
}

void crosssum_word_play(const struct play *play, struct play_words *words)
{
    static const char *const kinds[][2] = {{"found", TR_LATER("found")},
                                           {"timed-out", TR_LATER("timed out")},
                                           {"quit", TR_LATER("quit")},
                                           {"skipped", TR_LATER("skipped")}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_equal(play->kind, kinds[i][0]))
            words->kind = tr(kinds[i][1]);
    TEXT_FORMAT(words->event, tr("Target %s, answer %s"), play->outcome, play->answer);
    TEXT_FORMAT(words->figures, tr("score %s"), shown_count(play->balance).text);
    TEXT_FORMAT(words->line, "%s = %s; %.1f s, %" PRId64 " %s, %s points, score %s", play->outcome,
                play->answer, (double)play->duration_ms / 1000, play->misses,
                play->misses == 1 ? "miss" : "misses", figure_count(play->payout).text,
                figure_count(play->balance).text);
}
