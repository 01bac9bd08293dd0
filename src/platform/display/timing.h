#pragma once

#include <kioskade/config/settings.h>

#include <xf86drmMode.h>

enum { USUAL_HZ = 60 };

/* Makes up a mode that no monitor has listed. */
drmModeModeInfo timing_make(struct display_mode wanted);

/* From one refresh to the next. Where that is nonsense, as on SPI panels, it is that of 60 Hz. */
int64_t timing_period_us(const drmModeModeInfo *mode);
