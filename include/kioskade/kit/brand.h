#pragma once

#include <kioskade/config/settings.h>
#include <kioskade/kit/soundtrack.h>
#include <kioskade/ui/widgets.h>

enum { SLIDES_LIMIT = 16 };

/* What the settings make of the cabinet's own look and sound. */
struct brand {
    struct theme theme;
    char title[TITLE_SIZE];
    const struct picture *logo; /* or NULL */
    size_t slide_count;
    const struct picture *slides[SLIDES_LIMIT];
    struct soundtrack soundtrack;
};

/* It blocks. A file that cannot be used is reported and left out. */
void brand_load(struct brand *brand, const struct settings *settings, struct assets *assets,
                struct problems *problems);

/* Warns if the colour that is mentioned would be hard to read on the background. */
void brand_check_text_color(const struct mention *mention, color text, color background);

static inline bool brand_has_name(const struct brand *brand)
{
    return brand->logo || brand->title[0];
}
