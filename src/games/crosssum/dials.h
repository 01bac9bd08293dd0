#pragma once

#include <kioskade/kit/choices.h>

extern const struct dial crosssum_dials[];
extern const struct preset crosssum_presets[];
