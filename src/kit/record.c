#include <kioskade/kit/record.h>

#include <sys/param.h>

json_object *record_parse(const char *text)
{
    json_object *record = text ? json_tokener_parse(text) : NULL;
    if (json_object_is_type(record, json_type_object))
        return record;
    json_object_put(record);
    return json_object_new_object();
}

int64_t record_number(json_object *record, const char *name)
{
    return json_object_get_int64(json_object_object_get(record, name));
}

int64_t record_count(json_object *record, const char *name)
{
    return MIN(MAX(0, record_number(record, name)), INT64_C(1) << 40);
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
    record_set_number(record, name, record_count(record, name) + amount);
}
