/* The latest plays, newest first, for settling an argument. */
#include "page.h"

#include <kioskade/games/catalogue.h>

#include <time.h>

static void list_play(const struct service *service, const struct play *play, struct sheet *sheet)
{
    const struct instance *game = shelf_with_id(service->parts.shelf, play->game);
    const struct game_type *type = catalogue_type_of(play->game);
    char when[32] = "", line[TEXT_SIZE];
    struct tm local;
    if (localtime_r(&(time_t){(time_t)play->time}, &local))
        strftime(when, sizeof(when), "%b %d %H:%M", &local);

    TEXT_FORMAT(line, "%s %s", game ? instance_poster(game).title : play->game, play->kind);
    char won[48];
    TEXT_FORMAT(won, "+%s", unit_figure(type ? type->unit : UNIT_COUNT, play->payout).text);
    sheet_entry(sheet, line, "", won, play->payout > 0 ? GOOD_INK : cabinet_theme.faint_ink);

    struct play_words words = catalogue_word_play(play);
    sheet_note(sheet, words.event);
    TEXT_FORMAT(line, "%s, %s", when, words.figures);
    sheet_note(sheet, line);
}

static void list(const struct service *service, struct sheet *sheet)
{
    const struct play *play = NULL;
    for (size_t age = 0; (play = store_recent_play(service->parts.store, age)); age++)
        list_play(service, play, sheet);
    if (sheet->count == 0)
        sheet_note(sheet, "Nothing has been played yet.");
}

const struct page plays_page = {.name = "plays", .title = "LAST PLAYS", .list = list};
