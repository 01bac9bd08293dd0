#include "command.h"

#include <kioskade/base/money.h>
#include <kioskade/base/text.h>
#include <kioskade/store/store.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct stamp {
    char text[32];
};

/* Local time, in the form that spreadsheets read in any language. */
static struct stamp stamp_of(const struct play *play)
{
    struct stamp stamp = {""};
    time_t seconds = (time_t)play->time;
    struct tm local;
    if (localtime_r(&seconds, &local))
        strftime(stamp.text, sizeof(stamp.text), "%Y-%m-%d %H:%M:%S", &local);
    return stamp;
}

static bool is_question(const struct play *play)
{
    return play->answer[0] != '\0';
}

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
static void print_field(const char *text)
{
    bool is_marked = *text && !isalpha((unsigned char)*text) && !is_plain_number(text);
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    printf(",%s%s", quote, is_marked ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    fputs(quote, stdout);
}

static void print_row(const struct play *play)
{
    printf("%" PRId64 ",%s", play->sequence, stamp_of(play).text);
    print_field(play->game);
    print_field(play->kind);
    printf(",%" PRId64 ",%" PRId64 ",%" PRId64, play->stake, play->payout, play->balance);
    print_field(play->outcome);
    print_field(play->answer);
    if (is_question(play))
        printf(",%" PRId64 ",%" PRId64 "\r\n", play->misses, play->duration_ms);
    else
        fputs(",,\r\n", stdout);
}

static void print_line(const struct play *play)
{
    printf("%s  %-9s %-10s ", stamp_of(play).text, play->game, play->kind);
    if (is_question(play)) {
        printf("%s = %s; %.1f s, %" PRId64 " %s, %s points, score %s\n", play->outcome,
               play->answer, (double)play->duration_ms / 1000, play->misses,
               play->misses == 1 ? "miss" : "misses", figure_count(play->payout).text,
               figure_count(play->balance).text);
        return;
    }
    if (*play->outcome)
        printf("%s; ", play->outcome);
    if (play->stake || play->payout)
        printf("bet %s, won %s, ", figure_money(play->stake).text, figure_money(play->payout).text);
    printf("balance %s\n", figure_money(play->balance).text);
}

int command_history(const struct call *call)
{
    struct problems problems = {0};
    struct history history = {0};
    if (!store_read_history(call_state_dir(call), &history, &problems))
        return call_finish(&problems);
    tzset();
    if (call->csv)
        fputs("sequence,time,game,kind,stake,payout,balance,outcome,answer,misses,duration_ms\r\n",
              stdout);
    else if (history.count == 0)
        printf("Nothing has been played yet in %s.\n", call_state_dir(call));
    for (size_t i = 0; i < history.count; i++) {
        struct play *play = &history.plays[i];
        text_make_printable(play->game);
        text_make_printable(play->kind);
        text_make_printable(play->outcome);
        text_make_printable(play->answer);
        (call->csv ? print_row : print_line)(play);
    }
    free(history.plays);
    return EXIT_SUCCESS;
}
