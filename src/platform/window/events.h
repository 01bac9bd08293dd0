#pragma once

#include <kioskade/app/app.h>

#include <SDL_events.h>

/* Passes on a key, a click or a touch in a window of that size. Other events are ignored. */
void event_deliver(const SDL_Event *event, struct app *app, struct size size);
