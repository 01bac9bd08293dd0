#pragma once

#include <kioskade/app/app.h>
#include <kioskade/input/input.h>

/* Passes all that the input devices do on to the application. */
struct input_listener controls_listener(struct app *app);
