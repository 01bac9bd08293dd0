#include <kioskade/base/text.h>
#include <kioskade/ui/layout.h>
#include <kioskade/ui/widgets.h>

#include <string.h>

/* A cap standing on a darker side, which shows less when the button is down. */
static void paint_button(const struct canvas *canvas, const struct art *art)
{
    color face = art->args[0];
    double radius = art->args[1], depth = art->args[2], sunk = art->args[3];
    double h = canvas->h - depth;
    canvas_round_rect(canvas, 0, sunk, canvas->w, canvas->h - sunk, radius);
    canvas_color(canvas, color_mix(face, RGB(0x12041c), 0.5));
    cairo_fill(canvas->cr);

    canvas_round_rect(canvas, 0, sunk, canvas->w, h, radius);
    /* More gloss would wash out pale lettering. */
    double gloss = color_is_light(face) ? 0.24 : 0.1;
    canvas_gradient(
        canvas, sunk, sunk + h,
        (const color[]){color_mix(face, WHITE, gloss), face, color_mix(face, RGB(0x501000), 0.14)},
        3);
    cairo_fill(canvas->cr);

    double line = depth / 4;
    canvas_round_rect(canvas, line / 2, sunk + line / 2, canvas->w - line, h - line,
                      radius - line / 2);
    canvas_gradient(canvas, sunk, sunk + h, (const color[]){0x70ffffff, 0x10ffffff, 0x18ffffff}, 3);
    cairo_set_line_width(canvas->cr, line);
    cairo_stroke(canvas->cr);
}

void ui_focus_ring(struct scene *scene, struct rect rect, int32_t radius)
{
    int32_t width = scene_units(scene, 0.5);
    int32_t reach = width + scene_units(scene, 0.4);
    /* The dark edge keeps it in sight on a pale background. */
    int32_t edge = scene_units(scene, 0.45), outer = reach + edge;
    ui_round_outline(scene, rect_inset(rect, -outer, -outer), radius + outer, edge + 1,
                     color_fade(BLACK, 0.85));
    ui_round_outline(scene, rect_inset(rect, -reach, -reach), radius + reach, width, WHITE);
}

/* A font's are too thin to be read in a badge. */
static const struct pad_mark {
    const char *label;
    enum icon icon;
    color ink;
} pad_marks[] = {
    {"✕", ICON_CROSS, RGB(0x8fb8ff)},
    {"○", ICON_PAD_CIRCLE, RGB(0xff7a7a)},
    {"□", ICON_PAD_SQUARE, RGB(0xff9ae6)},
    {"△", ICON_PAD_TRIANGLE, RGB(0x5fe8b8)},
    {0},
};

static int32_t count_characters(const char *text)
{
    int32_t count = 0;
    for (; *text; text++)
        count += (*text & 0xc0) != 0x80;
    return count;
}

static struct rect badge_on(const struct scene *scene, struct rect control, enum action action)
{
    int32_t h = max32(11, scene_units(scene, 4)), overhang = scene_units(scene, 1);
    int32_t letters = count_characters(scene->context.button_labels[action]);
    int32_t w = min32(control.w + overhang * 2,
                      h + scaled(h, scene->is_serif ? 0.52 : 0.42) * (letters - 1));
    return (struct rect){control.x + control.w - w + overhang, control.y - overhang, w, h};
}

void ui_badge(struct scene *scene, struct rect control, enum action action, bool dimmed)
{
    const char *label = scene->context.button_labels[action];
    if (label[0] == '\0')
        return;
    struct rect badge = badge_on(scene, control, action);
    int32_t h = badge.h;
    ui_round_fill(scene, badge, h / 2, RGB(0x14121f));
    color ink = dimmed ? RGB(0x6d6a80) : WHITE;
    ui_round_outline(scene, badge, h / 2, scene_units(scene, 0.25), color_fade(ink, 0.75));
    const struct pad_mark *mark = pad_marks;
    while (mark->label && strcmp(mark->label, label) != 0)
        mark++;
    if (mark->label)
        ui_icon(scene, badge, mark->icon, dimmed ? ink : mark->ink);
    else
        scene_text(
            scene, rect_inset(badge, h / 8, 0),
            (struct text_style){font_for(FONT_BOLD), max32(5, scaled(h, 0.42)), ink, ALIGN_CENTER},
            label);
}

/* Draws the body, and returns the face that the label goes on. */
static struct rect draw_body(struct scene *scene, const struct theme *theme,
                             const struct control *control, bool pressed, int32_t radius)
{
    struct rect rect = control->rect;
    color face = control->primary ? theme->accent : theme->button;
    if (control->disabled)
        face = color_mix(theme->button, theme->backdrop_bottom, 0.6);
    if (theme->flat) {
        ui_round_fill(scene, rect, radius, pressed ? color_mix(face, WHITE, 0.3) : face);
        if (!control->primary || control->disabled)
            ui_round_outline(scene, rect, radius, scene_units(scene, 0.25),
                             color_fade(theme->faint_ink, control->disabled ? 0.25 : 0.8));
        return rect;
    }

    int32_t depth = scene_units(scene, control->primary ? 1.3 : 0.8);
    int32_t sunk = pressed || control->disabled ? depth - depth / 4 : 0;
    if (pressed)
        face = color_mix(face, color_is_light(face) ? WHITE : BLACK, 0.2);
    if (control->primary && !control->disabled)
        ui_glow(scene, rect, radius, scene_units(scene, 2.4), color_fade(theme->accent, 0.4));
    struct art art = {paint_button,
                      .args = {face, (uint32_t)radius, (uint32_t)depth, (uint32_t)sunk}};
    scene_slices(scene, rect, (struct size){radius + 1, 0}, art, WHITE);
    return (struct rect){rect.x, rect.y + sunk, rect.w, rect.h - depth};
}

struct rect ui_blank_button(struct scene *scene, const struct theme *theme, struct control control)
{
    struct control_look look = scene_control(scene, control);
    int32_t radius = theme->flat ? scene_units(scene, 0.8)
                                 : min32(scene_units(scene, 4), scaled(control.rect.h, 0.2));
    struct rect face = draw_body(scene, theme, &control, look.pressed, radius);
    if (look.focused)
        ui_focus_ring(scene, control.rect, radius);
    return face;
}

void ui_icon_button(struct scene *scene, const struct theme *theme, struct control control,
                    enum icon icon)
{
    struct rect face = ui_blank_button(scene, theme, control);
    ui_icon(scene, layout_fit(rect_inset(face, face.h / 10, face.h / 10), 1), icon,
            control.disabled ? color_fade(theme->faint_ink, 0.45) : theme->ink);
    ui_badge(scene, control.rect, control.action, control.disabled);
}

/* A round badge is in the way only of a long first line of two. */
static struct rect beside_badge(const struct scene *scene, struct rect face, struct rect badge,
                                struct text_style style, const char *label)
{
    char first[TEXT_SIZE];
    TEXT_FORMAT(first, "%.*s", (int)strcspn(label, " "), label);
    struct rect beside = {face.x, face.y, badge.x - face.x, face.h};
    int32_t letter = scaled(style.cap, 0.85);
    bool wraps = !text_equal(first, label) && letter * (int32_t)text_width(label) > face.w;
    bool is_reached = face.y + face.h / 2 - scaled(style.cap, 1.35) < badge.y + badge.h &&
                      letter * (int32_t)text_width(first) > 2 * beside.w - face.w;
    return wraps && is_reached && beside.w < face.w && text_is_legible(scene, beside, style, label)
               ? beside
               : face;
}

struct rect ui_button(struct scene *scene, const struct theme *theme, struct control control,
                      const char *note)
{
    struct rect face = ui_blank_button(scene, theme, control);

    color ink = control.disabled  ? color_fade(theme->faint_ink, note ? 0.9 : 0.45)
                : control.primary ? theme->accent_ink
                                  : theme->ink;
    face = rect_inset(
        face,
        min32(face.w / (face.w < 48 ? 40 : 12), scene_units(scene, control.primary ? 2.5 : 1.2)),
        0);
    int32_t cap = scene_units(scene, theme->flat ? 3.7 : 3.1);
    if (control.primary)
        cap = max32(scaled(face.h, 0.33), min32(scaled(face.h, 0.42), scene_units(scene, 6)));

    /* A badge with a word on it reaches over the label, which must then begin below it. */
    struct rect badge = badge_on(scene, control.rect, control.action);
    int32_t intrusion = badge.y + badge.h + 1 - face.y;
    if (badge.w > badge.h && intrusion > 0) {
        cut_top(&face, intrusion, 0);
        /* With height to spare, the label stays in the middle. */
        face.h -= note ? 0 : clamp32(face.h - cap * 3 / 2, 0, intrusion);
    }

    char line[TEXT_SIZE];
    TEXT_COPY(line, control.label);
    struct rect aside = {0};
    if (note && note[0] && face.w > face.h * 5) {
        /* Isolated, an amount reads as it does when it stands alone. */
        TEXT_FORMAT(line, language_is_right_to_left() ? "%s%s\u2068%s\u2069" : "%s%s%s",
                    control.disabled ? "" : control.label, control.disabled ? "" : "  ", note);
    } else if (note && !note[0] && face.w * 2 > face.h * 5) {
        face = rect_centered(face, min32(face.w, face.h * 3), face.h);
        aside = cut_right(&face, face.w / 2, 0);
    } else if (note) {
        face = rect_inset(face, 0, scaled(face.h, 0.06));
        aside = cut_bottom(&face, max32(face.h / 3, min32(face.h < 42 ? 11 : 18, face.h / 2)), 0);
        scene_text(scene, aside,
                   ui_heading(theme, max32(6, scaled(cap, control.primary ? 0.45 : 0.7)),
                              color_fade(ink, 0.85)),
                   note);
    }
    struct text_style style = ui_heading(theme, cap, ink);
    if (*scene->context.button_labels[control.action])
        face = beside_badge(scene, face, badge, style, line);
    scene_text(scene, face, style, line);
    ui_badge(scene, control.rect, control.action, control.disabled);
    return aside;
}

void ui_way_out(struct scene *scene, const struct theme *theme, struct control back, bool is_narrow)
{
    enum way_out way = scene->context.way_out;
    back.action = ACTION_BACK;
    if (way != WAY_OUT_LOBBY)
        back.label = way == WAY_OUT_LANGUAGE ? tr("LANGUAGE") : tr("ACCESS");
    if (way == WAY_OUT_LOBBY && !is_narrow)
        ui_button(scene, theme, back, NULL);
    else
        ui_icon_button(scene, theme, back,
                       way == WAY_OUT_LOBBY      ? ICON_LEFT
                       : way == WAY_OUT_LANGUAGE ? ICON_GLOBE
                                                 : ICON_PERSON);
}

void ui_button_row(struct scene *scene, const struct theme *theme, struct rect row,
                   const struct control *controls, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct control control = controls[i];
        control.rect = layout_column(row, (int32_t)count, ui_gap(scene), (int32_t)i);
        ui_button(scene, theme, control, NULL);
    }
}
