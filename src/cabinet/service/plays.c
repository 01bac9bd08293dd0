/* The latest plays, newest first, for settling an argument. */
#include "page.h"

#include <time.h>

static void list_play(const struct service *service, const struct play *play, struct sheet *sheet)
{
    const char *title = shelf_title(service->parts.shelf, play->game);
    bool is_puzzle = text_equal(play->game, "crosssum");
    char when[32] = "", line[TEXT_SIZE], note[512];
    struct tm local;
    if (localtime_r(&(time_t){(time_t)play->time}, &local))
        strftime(when, sizeof(when), "%b %d %H:%M", &local);

    TEXT_FORMAT(line, "%s %s", title ? title : play->game, play->kind);
    struct figure (*figure)(int64_t) = is_puzzle ? figure_count : figure_money;
    char won[48];
    TEXT_FORMAT(won, "+%s", figure(play->payout).text);
    sheet_entry(sheet, line, "", won, play->payout > 0 ? GOOD_INK : cabinet_theme.faint_ink);

    TEXT_FORMAT(note, "%s%s%s%s", is_puzzle ? "Target " : "", play->outcome,
                play->answer[0] ? ", answer " : "", play->answer);
    sheet_note(sheet, note);
    if (is_puzzle)
        TEXT_FORMAT(note, "%s, score %s", when, figure(play->balance).text);
    else
        TEXT_FORMAT(note, "%s, bet %s, balance %s", when, figure(play->stake).text,
                    figure(play->balance).text);
    sheet_note(sheet, note);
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
