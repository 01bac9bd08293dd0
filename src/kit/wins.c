#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>
#include <kioskade/kit/wins.h>

#include <json.h>
#include <string.h>

char *wins_to_json(const struct win *wins, size_t count)
{
    struct json_object *rows = json_object_new_array();
    for (size_t i = 0; i < count; i++) {
        struct json_object *row = json_object_new_object();
        json_object_object_add(row, "name", json_object_new_string(wins[i].name));
        json_object_object_add(row, "pays", json_object_new_int64(wins[i].pays));
        json_object_array_add(rows, row);
    }
    char *text = memory_copy_text(json_object_to_json_string_ext(rows, JSON_C_TO_STRING_PLAIN));
    json_object_put(rows);
    return text;
}

char *wins_names(const char *json)
{
    size_t size = strlen(json) + 1;
    char *names = memory_zeroed(size, 1);
    struct json_object *rows = json_tokener_parse(json);
    size_t count = json_object_is_type(rows, json_type_array) ? json_object_array_length(rows) : 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = json_object_get_string(
            json_object_object_get(json_object_array_get_idx(rows, i), "name"));
        text_append(names, size, "%s%s", i ? ", " : "", name ? name : "");
    }
    json_object_put(rows);
    return names;
}
