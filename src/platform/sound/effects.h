#pragma once

#include "synth.h"

#include <kioskade/base/sound.h>

const struct effect *effect_for(enum sound sound);
