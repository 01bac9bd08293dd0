#include <kioskade/ui/widgets.h>

const struct theme cabinet_theme = {
    .backdrop_top = RGB(0x231a33),
    .backdrop_bottom = RGB(0x08060e),
    .panel = RGB(0x151021),
    .edge = RGB(0x4a3f68),
    .ink = RGB(0xf6f4ff),
    .faint_ink = RGB(0xbeb5da),
    .accent = RGB(0xffc531),
    .accent_ink = RGB(0x2a1a00),
    .highlight = RGB(0xffc531),
    .button = RGB(0x4b3f78),
    .title_font = FONT_HEAVY,
};

/* Contrasts: WCAG's for small text, and for large. */
static const double readable = 4.5, visible = 3;

void theme_set_accent(struct theme *theme, color accent)
{
    theme->accent = accent;
    theme->highlight = color_readable_on(accent, theme->panel, readable);
    /* White lettering suits a strong red or blue, though black would measure a little better. */
    theme->accent_ink = color_contrast(accent, WHITE) >= visible
                            ? WHITE
                            : color_readable_on(color_mix(theme->panel, BLACK, 0.3), accent, 9);
}

struct theme theme_make(color background, color accent, color text, color trim)
{
    bool is_chosen_here = !text;
    if (is_chosen_here)
        text = color_readable_on(
            color_is_light(background) ? color_mix(background, RGB(0x14101e), 0.9) : RGB(0xfff8e8),
            background, readable);
    bool is_pale = !color_is_light(text);
    color deep = is_pale ? WHITE : BLACK;
    /* Doubling a dark colour lightens it without greying it. */
    color raised = color_mix(RGB(background << 1 & 0xfefefe), text, 0.1);
    if (background & 0x808080 || color_contrast(raised, text) < readable)
        raised = color_mix(background, deep, 0.3);
    struct theme theme = {.backdrop_top = color_mix(background, raised, 0.45),
                          .backdrop_bottom = is_pale ? color_mix(background, text, 0.05)
                                                     : color_mix(background, deep, 0.35),
                          .panel = color_mix(background, deep, is_pale ? 0.65 : 0.45),
                          .edge = color_mix(trim, background, 0.45),
                          .ink = text,
                          .faint_ink = color_mix(text, raised, is_pale ? 0.25 : 0.35),
                          .button = is_pale ? color_mix(raised, trim, 0.2) : raised,
                          .title_font = FONT_HEAVY};
    if (is_chosen_here) {
        theme.faint_ink = color_readable_on(theme.faint_ink, theme.panel, readable);
        theme.faint_ink = color_readable_on(theme.faint_ink, theme.backdrop_top, visible);
    }
    theme_set_accent(&theme, accent);
    return theme;
}
