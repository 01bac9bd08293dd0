#pragma once

#include "model.h"

/* A grid as the ledger and the history have it. */

enum { GRID_TEXT_SIZE = SLOT_MAX_ROWS * SLOT_MAX_REELS * (SLOT_NAME_SIZE + 3) };

#define GRID_BETWEEN_ROWS " / " /* in a play's outcome */

/* The symbols' names, a row at a time from the top, with ", " between those of a row. */
void grid_name_symbols(const struct slot_rules *rules, const struct slot_grid *grid,
                       const char *between_rows, char out[GRID_TEXT_SIZE]);
void grid_name_stops(const struct slot_rules *rules, const struct slot_grid *grid,
                     char out[GRID_TEXT_SIZE]);

/* From texts with ", " throughout, which may be NULL. False unless this machine can show it. */
bool grid_parse(const struct slot_rules *rules, const char *symbols, const char *stops,
                struct slot_grid *grid);
/* From a play's outcome, with no stops. False unless it has this machine's shape and symbols. */
bool grid_parse_outcome(const struct slot_rules *rules, const char *outcome,
                        struct slot_grid *grid);
