#include "command.h"

#include <kioskade/base/calendar.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/kit/wins.h>
#include <kioskade/store/store.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* One that a spreadsheet keeps digit for digit. */
static bool is_plain_number(const char *text)
{
    enum { SPREADSHEET_DIGITS = 15 };
    const char *digits = text + (*text == '-');
    size_t count = strspn(digits, "0123456789");
    return count > 0 && count <= SPREADSHEET_DIGITS && digits[count] == '\0' &&
           (*digits != '0' || text_equal(text, "0"));
}

/* An apostrophe keeps a spreadsheet from running =x or -7/4, and from dating 1/2 or 5 - 3. */
static void print_field(const char *saved)
{
    char *copy = memory_copy_text(saved);
    text_make_printable(copy);
    const char *text = copy;
    bool is_marked = *text && !isalpha((unsigned char)*text) && !is_plain_number(text);
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    printf(",%s%s", quote, is_marked ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    fputs(quote, stdout);
    free(copy);
}

static void print_row(const struct play *play)
{
    printf("%" PRId64 ",%s", play->sequence, calendar_stamp(play->time).text);
    print_field(play->game);
    print_field(play->kind);
    printf(",%" PRId64 ",%" PRId64 ",%" PRId64, play->stake, play->payout, play->balance);
    print_field(play->outcome);
    print_field(play->answer);
    if (*play->answer)
        printf(",%" PRId64 ",%" PRId64, play->misses, play->duration_ms);
    else
        fputs(",,", stdout);
    print_field(play->player);
    char *wins = wins_names(play->wins);
    print_field(wins);
    free(wins);
    fputs("\r\n", stdout);
}

static void print_line(const struct play *play)
{
    struct play_words words = catalogue_word_play(play);
    char line[sizeof(words.line) + 128];
    TEXT_FORMAT(line, "%s  %-9s %-10s %s", calendar_stamp(play->time).text, play->game, play->kind,
                words.line);
    text_make_printable(line);
    puts(line);
}

int command_history(const struct call *call)
{
    struct problems problems = {0};
    struct history history = {0};
    if (!store_read_history(call_state_dir(call), &history, &problems))
        return call_finish(&problems);
    tzset();
    if (call->csv)
        fputs("sequence,time,game,kind,stake,payout,balance,outcome,answer,misses,duration_ms,"
              "player,win\r\n",
              stdout);
    else if (history.count == 0)
        printf("Nothing has been played yet in %s.\n", call_state_dir(call));
    for (size_t i = 0; i < history.count; i++)
        (call->csv ? print_row : print_line)(history.plays[i]);
    history_clear(&history);
    return EXIT_SUCCESS;
}
