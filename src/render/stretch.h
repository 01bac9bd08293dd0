#pragma once

#include <kioskade/base/surface.h>
#include <kioskade/base/transform.h>

/* Copies what was painted in square pixels onto a panel whose own are not, and leaves in `painted`
 * the parts of that. It is never read. */
void stretch_onto(const struct surface *panel, const struct surface *square,
                  const struct transform *transform, struct damage *painted);
