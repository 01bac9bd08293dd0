/* The latest plays, newest first, for settling an argument. */
#include "page.h"

#include <kioskade/games/catalogue.h>

static void list_play(const struct service *service, const struct play *play, struct sheet *sheet)
{
    const struct instance *game = shelf_with_id(service->parts.shelf, play->game);
    const struct game_type *type = catalogue_type_of(play->game);
    struct play_words words = catalogue_word_play(play);
    char line[TEXT_SIZE], won[TEXT_SIZE];
    /* TRANSLATORS: a game and a kind of play, like "Orbit spin". */
    TEXT_FORMAT(line, tr("%s %s"), game ? instance_poster(game).title : play->game, words.kind);
    TEXT_FORMAT(won, "+%s", unit_shown(type ? type->unit : UNIT_COUNT, play->payout).text);
    sheet_entry(sheet, line, "", *words.gain ? words.gain : won,
                play->payout > 0 || (play->wins && *play->wins) ? GOOD_INK
                                                                : cabinet_theme.faint_ink);
    sheet_note(sheet, words.event);
    /* TRANSLATORS: as for strftime. %b is the month in English, so prefer its number, %m.
       xgettext:no-c-format */
    TEXT_FORMAT(line, "%s, %s", shown_time(tr("%b %d %H:%M"), play->time).text, words.figures);
    sheet_note(sheet, line);
}

static void list(const struct service *service, struct sheet *sheet)
{
    const struct play *play = NULL;
    for (size_t age = 0; (play = store_recent_play(service->parts.store, age)); age++)
        list_play(service, play, sheet);
    if (sheet->count == 0)
        sheet_note(sheet, tr("Nothing has been played yet."));
}

const struct page plays_page = {.name = "plays", .title = TR_LATER("LAST PLAYS"), .list = list};
