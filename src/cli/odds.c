#include "command.h"

#include <kioskade/base/text.h>
#include <kioskade/games/lineup.h>

#include <json.h>
#include <string.h>

static double probability(const struct odds_sheet *sheet, int64_t ways)
{
    return (double)ways / (double)sheet->outcomes;
}

static double share(const struct odds_sheet *sheet, const struct odds_win *win)
{
    double all = odds_return(sheet);
    return all > 0 ? odds_win_return(sheet, win) / all : 0;
}

static void print_json(const struct odds_sheet *sheet)
{
    struct json_object *wins = json_object_new_array();
    for (const struct odds_win *win = sheet->wins; win < sheet->wins + sheet->count; win++) {
        struct json_object *row = json_object_new_object();
        json_object_object_add(row, "name", json_object_new_string(win->name));
        json_object_object_add(row, "pays", json_object_new_int64(win->pays));
        json_object_object_add(row, "ways", json_object_new_int64(win->ways));
        json_object_object_add(row, "probability",
                               json_object_new_double(probability(sheet, win->ways)));
        json_object_object_add(row, "share", json_object_new_double(share(sheet, win)));
        json_object_array_add(wins, row);
    }
    struct json_object *root = json_object_new_object();
    json_object_object_add(root, "name", json_object_new_string(sheet->title));
    json_object_object_add(root, "stake", json_object_new_int64(sheet->stake));
    json_object_object_add(root, "outcomes", json_object_new_int64(sheet->outcomes));
    json_object_object_add(root, "hits", json_object_new_int64(odds_hits(sheet)));
    json_object_object_add(root, "return", json_object_new_double(odds_return(sheet)));
    json_object_object_add(root, "standard_deviation",
                           json_object_new_double(odds_deviation(sheet)));
    json_object_object_add(root, "wins", wins);
    puts(json_object_to_json_string_ext(root, JSON_C_TO_STRING_PLAIN));
    json_object_put(root);
}

static void print_text(const struct odds_sheet *sheet)
{
    int names = 18;
    for (size_t i = 0; i < sheet->count; i++)
        names = max32(names, (int)strlen(sheet->wins[i].name));
    int ways = max32(8, (int)strlen(figure_count(sheet->outcomes).text));

    printf("%s: %s equally likely outcomes, for a stake of %s\n\n", sheet->title,
           figure_count(sheet->outcomes).text, figure_money(sheet->stake).text);
    printf("%-*s %10s  %*s  %11s  %15s\n", names, "win", "pays", ways, "ways", "probability",
           "share of return");
    for (const struct odds_win *win = sheet->wins; win < sheet->wins + sheet->count; win++)
        printf("%-*s %10s  %*s  %10.6f%%  %14.2f%%\n", names, win->name,
               figure_money(win->pays).text, ways, figure_count(win->ways).text,
               100 * probability(sheet, win->ways), 100 * share(sheet, win));

    int64_t hits = odds_hits(sheet);
    printf("\nhit rate            %.2f%% (%s ways)\n", 100 * probability(sheet, hits),
           figure_count(hits).text);
    printf("return              %.2f%%\n", 100 * odds_return(sheet));
    printf("standard deviation  %.3f stakes a spin\n", odds_deviation(sheet));
}

int command_odds(const struct call *call)
{
    struct problems problems = {0};
    struct settings settings;
    struct odds_sheet sheet;
    if (call_load_settings(call->config, &settings, &problems) &&
        lineup_odds_of(call->operand, &settings, &sheet, &problems))
        (call->json ? print_json : print_text)(&sheet);
    return call_finish(&problems);
}
