#include "command.h"
#include "csv.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/text.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/kit/nameplate.h>
#include <kioskade/kit/pupils.h>
#include <kioskade/kit/record.h>
#include <kioskade/kit/wins.h>
#include <kioskade/store/backup.h>

#include <inttypes.h>
#include <stdlib.h>

/* The games' own columns: their names, or with a play, its values. */
static void print_details(const struct play *play)
{
    json_object *detail = play ? json_tokener_parse(play->detail) : NULL;
    for (size_t i = 0; catalogue_type(i); i++)
        for (const char *const *column = catalogue_type(i)->columns; column && *column; column++)
            csv_print_field(play ? record_text(detail, *column) : *column);
    json_object_put(detail);
    fputs("\r\n", stdout);
}

static void print_row(const struct play *play, const char *player)
{
    printf("%" PRId64 ",%s", play->sequence, calendar_stamp(play->time).text);
    csv_print_field(play->game);
    csv_print_field(play->kind);
    printf(",%" PRId64 ",%" PRId64 ",%" PRId64, play->stake, play->payout, play->balance);
    csv_print_field(play->outcome);
    csv_print_field(play->answer);
    if (*play->answer)
        printf(",%" PRId64 ",%" PRId64, play->misses, play->duration_ms);
    else
        fputs(",,", stdout);
    csv_print_field(player);
    char *wins = wins_names(play->wins);
    csv_print_field(wins);
    free(wins);
    print_details(play);
}

static void print_line(const struct play *play, const char *player)
{
    struct play_words words = catalogue_word_play(play);
    char line[sizeof(words.line) + 512];
    TEXT_FORMAT(line, "%s  %-9s %-10s %s", calendar_stamp(play->time).text, play->game, play->kind,
                words.line);
    if (*player)
        TEXT_APPEND(line, "; %s", player);
    text_make_printable(line);
    puts(line);
}

int command_history(const struct call *call)
{
    struct problems problems = {0};
    struct contents saved = {0};
    if (!(call->operand ? backup_read(call->operand, &saved, &problems)
                        : store_read_contents(call_state_dir(call), &saved, &problems)))
        return call_finish(&problems);
    nameplate_use_zone(&saved.ledger);
    if (call->csv) {
        fputs("sequence,time,game,kind,stake,payout,balance,outcome,answer,misses,duration_ms,"
              "player,win",
              stdout);
        print_details(NULL);
    } else if (saved.history.count == 0) {
        printf("Nothing has been played yet in %s.\n",
               call->operand ? call->operand : call_state_dir(call));
    }
    /* An account that may not read the names gets the keys. */
    struct roll roll =
        roll_call(NULL, saved.private_text ? saved.private_text : "", &(struct ledger){0});
    for (size_t i = 0; i < saved.history.count; i++) {
        const struct play *play = saved.history.plays[i];
        const struct pupil *pupil = roll_find(&roll, play->player);
        (call->csv ? print_row : print_line)(play, pupil ? pupil->shown : play->player);
    }
    roll_clear(&roll);
    contents_clear(&saved);
    return EXIT_SUCCESS;
}
