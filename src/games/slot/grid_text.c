#include "grid_text.h"

#include <kioskade/base/text.h>

#include <stdlib.h>
#include <string.h>

static const char separator[] = ", ";

void grid_name_symbols(const struct slot_rules *rules, const struct slot_grid *grid,
                       const char *between_rows, char out[GRID_TEXT_SIZE])
{
    out[0] = '\0';
    for (size_t row = 0; row < rules->rows; row++) {
        for (size_t reel = 0; reel < rules->reels; reel++) {
            char name[SLOT_NAME_SIZE];
            rules->name(rules->machine, grid->rows[row].symbols[reel], name);
            text_append(out, GRID_TEXT_SIZE, "%s%s",
                        reel  ? separator
                        : row ? between_rows
                              : "",
                        name);
        }
    }
}

void grid_name_stops(const struct slot_rules *rules, const struct slot_grid *grid,
                     char out[GRID_TEXT_SIZE])
{
    out[0] = '\0';
    for (size_t reel = 0; reel < rules->reels; reel++)
        text_append(out, GRID_TEXT_SIZE, "%s%u", reel ? separator : "",
                    (unsigned)grid->stops[reel]);
}

static bool find_symbol(const struct slot_rules *rules, const char *text, size_t length,
                        uint16_t *symbol)
{
    for (*symbol = 0; *symbol < rules->symbol_count; ++*symbol) {
        char name[SLOT_NAME_SIZE];
        rules->name(rules->machine, *symbol, name);
        if (strlen(name) == length && memcmp(name, text, length) == 0)
            return true;
    }
    return false;
}

static bool parse_symbols(const struct slot_rules *rules, const char *text,
                          const char *between_rows, struct slot_grid *grid)
{
    *grid = (struct slot_grid){0};
    size_t cells = rules->rows * rules->reels;
    for (size_t cell = 0; cell < cells; cell++) {
        const char *after = (cell + 1) % rules->reels ? separator : between_rows;
        const char *end = cell + 1 < cells ? strstr(text, after) : strchr(text, '\0');
        if (!end || !find_symbol(rules, text, (size_t)(end - text),
                                 &grid->rows[cell / rules->reels].symbols[cell % rules->reels]))
            return false;
        text = *end ? end + strlen(after) : end;
    }
    return true;
}

bool grid_parse_outcome(const struct slot_rules *rules, const char *outcome, struct slot_grid *grid)
{
    return parse_symbols(rules, outcome, GRID_BETWEEN_ROWS, grid);
}

bool grid_parse(const struct slot_rules *rules, const char *symbols, const char *stops,
                struct slot_grid *grid)
{
    if (!parse_symbols(rules, symbols ? symbols : "", separator, grid))
        return false;
    for (size_t reel = 0; stops && reel < rules->reels; reel++) {
        char *end = NULL;
        grid->stops[reel] = (uint16_t)strtoul(stops, &end, 10);
        stops = end + strspn(end, separator);
    }
    return !rules->fits_strips || rules->fits_strips(rules->machine, grid);
}
