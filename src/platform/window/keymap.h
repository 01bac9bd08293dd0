#pragma once

#include <SDL_scancode.h>
#include <stdint.h>

/* The evdev code of the key in that place on the keyboard; 0 if it has none. */
uint16_t keymap_code(SDL_Scancode scancode);
