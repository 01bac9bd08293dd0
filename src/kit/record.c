#include <kioskade/kit/record.h>

int64_t record_number(json_object *record, const char *name)
{
    return json_object_get_int64(json_object_object_get(record, name));
}

const char *record_text(json_object *record, const char *name)
{
    const char *text = json_object_get_string(json_object_object_get(record, name));
    return text ? text : "";
}

json_object *record_rows(json_object *record, const char *name)
{
    if (!json_object_is_type(json_object_object_get(record, name), json_type_array))
        json_object_object_add(record, name, json_object_new_array());
    return json_object_object_get(record, name);
}

void record_set_number(json_object *record, const char *name, int64_t number)
{
    json_object_object_add(record, name, json_object_new_int64(number));
}

void record_set_text(json_object *record, const char *name, const char *text)
{
    json_object_object_add(record, name, json_object_new_string(text));
}

void record_add(json_object *record, const char *name, int64_t amount)
{
    record_set_number(record, name, record_number(record, name) + amount);
}
