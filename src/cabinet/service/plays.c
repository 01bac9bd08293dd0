/* The latest plays, newest first, for settling an argument. */
#include "page.h"

#include <kioskade/games/catalogue.h>

/* As a game's draw_play, which only a game that is on offer can do. */
static int32_t draw_play(const struct service *service, const struct play *play,
                         struct scene *scene, struct rect rect)
{
    const struct instance *game = shelf_with_id(service->parts.shelf, play->game);
    return game && instance_type(game)->draw_play
               ? instance_type(game)->draw_play(game->self, play, scene, rect)
               : 0;
}

static void draw_by_age(const void *context, size_t age, struct scene *scene, struct rect rect)
{
    const struct service *service = context;
    draw_play(service, store_recent_play(service->parts.store, age), scene, rect);
}

static void list_play(const struct service *service, size_t age, struct sheet *sheet)
{
    const struct play *play = store_recent_play(service->parts.store, age);
    const struct instance *game = shelf_with_id(service->parts.shelf, play->game);
    const struct game_type *type = catalogue_type_of(play->game);
    struct play_words words = catalogue_word_play(play);
    char line[TEXT_SIZE];
    /* TRANSLATORS: a game and a kind of play, like "Orbit spin". */
    TEXT_FORMAT(line, tr("%s %s"), game ? instance_poster(game).title : play->game, words.kind);
    char gain[sizeof(struct figure)];
    TEXT_COPY(gain, words.gain);
    if (!*gain && play->payout > 0)
        TEXT_FORMAT(gain, "+%s", unit_shown(type ? type->unit : UNIT_COUNT, play->payout).text);
    bool is_win = play->payout > play->stake || (play->payout == 0 && *play->wins);
    sheet_entry(sheet, line, "", gain, is_win ? GOOD_INK : cabinet_theme.faint_ink);
    int32_t rows = draw_play(service, play, NULL, (struct rect){0});
    if (rows > 0)
        sheet_picture(sheet,
                      (struct sheet_picture){draw_by_age, service, age, rows, play->outcome});
    else
        sheet_note(sheet, words.event);
    /* TRANSLATORS: as for strftime. %b is the month in English, so prefer its number, %m.
       xgettext:no-c-format */
    TEXT_FORMAT(line, "%s, %s", shown_time(tr("%b %d %H:%M"), play->time).text, words.figures);
    sheet_note(sheet, line);
}

static void list(const struct service *service, struct sheet *sheet)
{
    for (size_t age = 0; store_recent_play(service->parts.store, age); age++)
        list_play(service, age, sheet);
    if (sheet->count == 0)
        sheet_note(sheet, tr("Nothing has been played yet."));
}

const struct page plays_page = {.name = "plays", .title = TR_LATER("LAST PLAYS"), .list = list};
