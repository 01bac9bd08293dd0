#include "save.h"

#include "game_json.h"

#include <kioskade/base/log.h>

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

static void meter(struct change *change, const char *name, int64_t amount)
{
    change_add(change, ledger_key("meter", "crosssum", name).text, amount);
}

void crosssum_save_start(struct change *change)
{
    meter(change, "games", 1);
}

void crosssum_save_verdict(const struct grid *grid, const struct verdict *verdict, int64_t score,
                           struct change *change)
{
    if (verdict->kind == RUN_IGNORED || verdict->kind == RUN_MISSED)
        return;
    const char *kind = verdict->kind == RUN_FOUND      ? "found"
                       : verdict->kind == TIME_RAN_OUT ? "timed-out"
                       : verdict->is_quit              ? "quit"
                                                       : "skipped";
    struct play *play = change_record(change, "crosssum", kind);
    rational_format(verdict->target, play->outcome, sizeof(play->outcome));
    grid_format_run(grid, verdict->run, play->answer, sizeof(play->answer));
    play->payout = verdict->points;
    play->balance = score;
    play->misses = verdict->misses;
    play->duration_ms = verdict->taken;

    meter(change, "plays", 1);
    meter(change, verdict->kind == TIME_RAN_OUT ? "timed_out" : kind, 1);
    meter(change, "misses", verdict->misses);
    meter(change, "hints", verdict->was_hinted);
    meter(change, "points", verdict->points);
}
