/* Shows what is bound, and chooses what to bind. */
#include "page.h"

#include <string.h>

enum { NAME_SIZE = 48 };

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (control->action == ACTION_BACK)
        return false;
    service->to_bind = (enum action)control->value;
    service_show(service, &bind_page, NULL, now);
    return true;
}

static struct wording lack_of_button(enum action action)
{
    struct wording note;
    TEXT_COPY(note.text, tr("NO BUTTON"));
    if (action_info(action)->stand_in)
        /* TRANSLATORS: it shares the button of another action, like "AS HINT". */
        TEXT_FORMAT(note.text, tr("AS %s"), action_title(action_info(action)->stand_in));
    return note;
}

struct wording binding_sentence(const struct service *service, enum action action)
{
    const struct binding *binding = &service->settings->buttons[action];
    struct wording list = binding->count ? (struct wording){""} : lack_of_button(action), sentence;
    for (size_t i = 0; i < binding->count; i++) {
        char name[NAME_SIZE];
        signal_name(binding->signals[i], name, sizeof(name));
        TEXT_APPEND(list.text, "%s%s", i ? ", " : "", name);
    }
    /* TRANSLATORS: an action and its buttons, like "SPIN: KEY_SPACE, BTN_X". */
    TEXT_FORMAT(sentence.text, tr("%s: %s"), action_title(action), list.text);
    return sentence;
}

/* The first button, which is the latest to be bound, and how many more there are: "SPACE +2". A
 * name of one character keeps its prefix, or it would read as a sum. */
static struct wording summary(const struct binding *binding)
{
    static const char *const prefixes[] = {"KEY_", "BTN_TRIGGER_"};
    char name[NAME_SIZE];
    signal_name(binding->signals[0], name, sizeof(name));
    struct wording note;
    TEXT_COPY(note.text, name);
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (text_starts_with(name, prefixes[i]) && strlen(name) > strlen(prefixes[i]) + 1)
            TEXT_COPY(note.text, name + strlen(prefixes[i]));
    if (binding->count > 1)
        TEXT_APPEND(note.text, " +%zu", binding->count - 1);
    return note;
}

static struct control tile_for(enum action action)
{
    struct control tile = {.label = action_title(action), .value = (int32_t)action};
    TEXT_FORMAT(tile.id, "bind-%s", action_name(action));
    return tile;
}

static void draw_tile(const struct service *service, struct scene *scene, struct control tile)
{
    enum action action = (enum action)tile.value;
    const struct binding *binding = &service->settings->buttons[action];
    const struct theme *theme = &cabinet_theme;
    struct rect face = rect_inset(ui_blank_button(scene, theme, tile), scene_units(scene, 0.8),
                                  scene_units(scene, 0.5));
    struct rect below = cut_bottom(&face, scaled(face.h, 0.46), 0);
    struct text_style style = ui_body(max32(scene_least_cap(scene), scene_units(scene, 2.3)),
                                      binding->count ? GOOD_INK : theme->faint_ink, ALIGN_CENTER);
    struct wording note = binding->count ? summary(binding) : lack_of_button(action);
    scene_text(scene, below, style, text_shortened(scene, below, style, note.text).text);
    style = ui_heading(theme, scene_units(scene, 3.1), theme->ink);
    scene_text(scene, face, style, text_shortened(scene, face, style, tile.label).text);
}

/* With a stick, it spells out the tile that has the focus. */
static struct wording hint(const struct service *service, const struct scene *scene)
{
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
        if (scene->context.show_focus && text_equal(scene->context.focus, tile_for(action).id))
            return binding_sentence(service, action);
    struct wording advice;
    TEXT_COPY(advice.text, tr("Choose an action, to see all its buttons or to add one."));
    return advice;
}

static void view(const struct service *service, struct scene *scene)
{
    struct rect area = page_frame(service, scene, hint(service, scene).text);
    const struct control controls[] = {CONTROL_DONE,
                                       {.id = "all", .label = tr("ALL IN TURN"), .primary = true}};
    page_buttons(scene, &area, controls, COUNT_OF(controls));
    struct size grid = page_action_grid(scene);
    for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
        struct control tile = tile_for(action);
        tile.rect = page_cell(scene, area, grid, (int32_t)action - 1);
        draw_tile(service, scene, tile);
    }
}

const struct page buttons_page = {
    .name = "buttons", .title = TR_LATER("BIND BUTTONS"), .activate = activate, .view = view};
