#include "cabinet_private.h"

#include <json.h>
#include <string.h>

static struct json_object *dump_control(const struct scene *scene, const struct control *control,
                                        const struct transform *transform)
{
    struct json_object *object = json_object_new_object();
    json_object_object_add(object, "id", json_object_new_string(control->id));
    json_object_object_add(object, "label",
                           json_object_new_string(control->label ? control->label : ""));
    json_object_object_add(object, "enabled", json_object_new_boolean(!control->disabled));
    json_object_object_add(object, "focused",
                           json_object_new_boolean(control_is_focused(scene, control)));
    struct rect r = transform_to_dots(transform, transform_to_panel(transform, control->rect));
    const int32_t numbers[] = {r.x, r.y, r.w, r.h};
    struct json_object *rect = json_object_new_array();
    for (size_t i = 0; i < 4; i++)
        json_object_array_add(rect, json_object_new_int(numbers[i]));
    json_object_object_add(object, "rect", rect);
    return object;
}

/* Figures that count are set a character at a time, and are left out. */
static struct json_object *dump_texts(const struct scene *scene)
{
    struct json_object *texts = json_object_new_array();
    for (const struct item *item = scene->items; item < scene->items + scene->item_count; item++)
        if (item->art.text && strlen(item->art.text) > 1)
            json_object_array_add(texts, json_object_new_string(item->art.text));
    return texts;
}

void cabinet_dump(struct cabinet *cabinet, const struct transform *transform, FILE *out)
{
    struct screen top = router_top(&cabinet->router);
    const struct scene *scene = &cabinet->router.scene;
    struct json_object *root = json_object_new_object();
    json_object_object_add(root, "screen", json_object_new_string(top.type->name));
    json_object_object_add(
        root, "credits", json_object_new_int64(ledger_number(cabinet->host.ledger, "credits", 0)));

    json_object_object_add(root, "language", json_object_new_string(language_chosen()));

    struct json_object *controls = json_object_new_array();
    for (size_t i = 0; i < scene->control_count; i++)
        json_object_array_add(controls, dump_control(scene, &scene->controls[i], transform));
    json_object_object_add(root, "controls", controls);

    struct json_object *lamps = json_object_new_array();
    for (size_t lamp = ACTION_UP; lamp < LAMP_COUNT; lamp++)
        if (cabinet_lamps(cabinet) & 1U << lamp)
            json_object_array_add(lamps, json_object_new_string(lamp_name(lamp)));
    json_object_object_add(root, "lamps", lamps);
    json_object_object_add(root, "texts", dump_texts(scene));

    struct json_object *game = json_object_new_object();
    if (top.type->dump)
        top.type->dump(top.self, game);
    json_object_object_add(root, "game", game);

    fprintf(out, "%s\n",
            json_object_to_json_string_ext(root, JSON_C_TO_STRING_PLAIN |
                                                     JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(root);
}
