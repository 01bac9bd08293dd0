/* The end of a game, as every game shows it. */
#include "scores_private.h"

#include <kioskade/base/text.h>
#include <kioskade/kit/sounds.h>

#include <json.h>

enum { RECORD_SHOWN_MS = 3600 };

struct ending ending_make(const struct host *host, const struct goal *goal, int32_t stage,
                          struct change *change)
{
    struct score_table table = scores_load(host);
    struct ending ending = {.has_happened = true,
                            .shown_at = NEVER,
                            .unit = table.unit,
                            .score = {.points = goal->score},
                            .caption = goal->caption,
                            .bar = goal->bar,
                            .to_beat = goal->least};
    if (table.count == SCORES_KEPT && table.rows[SCORES_KEPT - 1].points > goal->least)
        ending.to_beat = table.rows[SCORES_KEPT - 1].points;
    if (goal->bar == BAR_NONE && goal->score > goal->least && !host->is_demo)
        ending.place = scores_enter(&table, goal->score, stage, host->time(host)) + 1;
    if (ending.place > 0) {
        ending.score = table.rows[ending.place - 1];
        ending.awaits_initials = host->visit.has_scored && !host->visit.is_away;
        scores_save(&table, host, change);
    }
    return ending;
}

void ending_check(struct ending *ending, const struct host *host)
{
    if (ending->place == 0)
        return;
    struct score row = scores_load(host).rows[ending->place - 1];
    if (row.points != ending->score.points || (ending->awaits_initials && score_is_signed(&row)))
        *ending = (struct ending){0};
}

void ending_announce(struct ending *ending, struct host *host, millis now)
{
    ending->shown_at = now;
    host->sound(host, ending->place == 1 ? &record_sound : &game_over_sound);
}

static bool is_celebrated(const struct ending *ending, millis now)
{
    return ending->place == 1 && now >= ending->shown_at &&
           now - ending->shown_at < RECORD_SHOWN_MS;
}

struct pace ending_pace(const struct ending *ending, millis now)
{
    return is_celebrated(ending, now) ? (struct pace){true, ending->shown_at + RECORD_SHOWN_MS}
                                      : PACE_STILL;
}

static void word_place(const struct ending *ending, char out[TEXT_SIZE])
{
    if (ending->bar == BAR_CHEAT)
        text_copy(out, TEXT_SIZE, tr("Cheat was used, so it earns no place"));
    else if (ending->bar == BAR_PRACTICE)
        text_copy(out, TEXT_SIZE, tr("That was practice"));
    else if (ending->bar == BAR_MORE_TIME)
        text_copy(out, TEXT_SIZE, tr("With more time, it earns no place"));
    else if (ending->place == 1)
        text_copy(out, TEXT_SIZE, tr("No. 1: a new record!"));
    else if (ending->place > 0)
        text_format(out, TEXT_SIZE, tr("No. %d in the top ten!"), (int)ending->place);
    else if (ending->to_beat == 0)
        text_copy(out, TEXT_SIZE, tr("Any points earn a place in the top ten"));
    else
        text_format(out, TEXT_SIZE, tr("Beat %s for a place in the top ten"),
                    unit_shown(ending->unit, ending->to_beat).text);
}

struct rect ending_view(const struct ending *ending, struct scene *scene, const struct theme *theme,
                        struct rect area, bool has_buttons)
{
    char place[TEXT_SIZE];
    word_place(ending, place);
    struct figure score = unit_shown(ending->unit, ending->score.points);
    struct rect buttons =
        ui_card(scene, theme, area,
                (struct card_words){theme->flat ? tr("Game over") : tr("GAME OVER"),
                                    ending->caption ? tr(ending->caption) : tr("YOUR SCORE"),
                                    score.text, place, ending->place > 0, has_buttons});
    if (is_celebrated(ending, scene->context.now)) {
        scene->flashes_lamps = true;
        ui_confetti(scene, area, 90, scene->context.now - ending->shown_at, RECORD_SHOWN_MS);
    }
    return buttons;
}

void ending_offer_to_sign(struct scene *scene, const struct theme *theme, struct control control)
{
    struct theme lit = *theme;
    lit.button = theme->panel;
    lit.faint_ink = lit.ink = color_readable_on(theme->accent, lit.button, 4.5);
    ui_glow(scene, control.rect, scene_units(scene, 2), scene_units(scene, 2.4), theme->accent);
    ui_button(scene, &lit, control, NULL);
}

void ending_dump(const struct ending *ending, struct json_object *game)
{
    struct json_object *over = NULL;
    if (ending) {
        over = json_object_new_object();
        json_object_object_add(over, "score", json_object_new_int64(ending->score.points));
        json_object_object_add(over, "place", json_object_new_int(ending->place));
    }
    json_object_object_add(game, "game_over", over);
}
