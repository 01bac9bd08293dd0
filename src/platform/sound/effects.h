#pragma once

#include "synth.h"

#include <kioskade/sound.h>

const struct effect *effect_for(enum sound sound);
