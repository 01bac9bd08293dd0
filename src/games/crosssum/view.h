#pragma once

#include "art.h"
#include "view_model.h"

void crosssum_view_welcome(const struct crosssum_snapshot *shown, struct scene *scene);

/* The grid and all around it: in play, while a run is revealed, and at the end. */
void crosssum_view_board(const struct crosssum_snapshot *shown, struct scene *scene);

/* The screens that hide the grid. */
void crosssum_view_announcement(const struct crosssum_snapshot *shown, struct scene *scene);
void crosssum_view_pause(const struct crosssum_snapshot *shown, struct scene *scene);

/* A small grid with a run chosen on it, for the lobby. */
void crosssum_view_emblem(struct scene *scene, struct rect rect);
