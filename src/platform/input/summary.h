#pragma once

#include "device.h"

/* Tells the application how the devices are doing, and which buttons its controls should name. */
void summary_report(const struct input_listener *listener, const struct device *devices);
