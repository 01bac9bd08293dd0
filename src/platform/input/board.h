#pragma once

#include "device.h"

#include <systemd/sd-event.h>

/* Reads a joystick encoder, a gamepad or GPIO buttons through libevdev. NULL on failure. */
struct board *board_open(sd_event *loop, struct device *device);
void board_close(struct board *board);
