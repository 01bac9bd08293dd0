#pragma once

#include "preferences.h"
#include "shelf.h"

/* The screen on which a player chooses a language, and what helps them. */
struct options {
    struct router *router;
    const struct shelf *shelf;
    struct on_offer offer;
    struct preferences chosen;
    bool shows_access;
    const char *hint; /* for tr */
};

extern const struct screen_type options_screen;

/* On its first page. */
void options_open(struct options *options, millis now);

/* The ways into it, along the bottom of the lobby. With nothing on offer, they take no room. */
struct rect options_cut_bar(const struct options *options, const struct scene *scene,
                            struct rect *area);
void options_view_bar(const struct options *options, struct scene *scene, struct rect bar);
/* True if the control is one of those. */
bool options_activate_bar(struct options *options, const struct control *control, millis now);
