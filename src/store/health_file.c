#include <kioskade/store/health_file.h>

#include "folder.h"
#include "health_socket.h"

#include <kioskade/base/text.h>

#include <fcntl.h>
#include <json.h>
#include <sys/socket.h>
#include <unistd.h>

/* A full disk has no room for a new file just when there is news, but the old file has some. */
static bool overwrite(const char *file, const char *text, size_t size)
{
    int fd = open(file, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool written = write(fd, text, size) == (ssize_t)size && ftruncate(fd, (off_t)size) == 0;
    close(fd);
    return written;
}

static json_object *to_json(const struct health *health)
{
    json_object *parts = json_object_new_object();
    for (enum health_part part = 0; part < HEALTH_PART_COUNT; part++) {
        json_object *report = json_object_new_object();
        json_object_object_add(report, "ok", json_object_new_boolean(health->parts[part].ok));
        json_object_object_add(report, "text", json_object_new_string(health->parts[part].text));
        json_object_object_add(parts, health_part_name(part), report);
    }
    return parts;
}

void health_write(const struct health *health, const char *dir)
{
    json_object *parts = to_json(health);
    size_t size = 0;
    const char *text = json_object_to_json_string_length(parts, JSON_C_TO_STRING_PLAIN, &size);
    struct path file = folder_path(dir, HEALTH_FILE);
    /* No report is better than a stale one. */
    if (!folder_put(dir, HEALTH_FILE, text, size, WRITE_CACHED) &&
        !overwrite(file.text, text, size))
        unlink(file.text);
    json_object_put(parts);
}

struct order {
    struct health health;
    const char *dir;
};

static void serve(struct mailbox *mailbox)
{
    struct order order;
    for (uint32_t flags = 0; mailbox_take(mailbox, true, &order, &flags);)
        health_write(&order.health, order.dir);
}

struct mailbox *health_writer_open(void)
{
    return mailbox_open("health", sizeof(struct order), serve);
}

void health_writer_post(struct mailbox *writer, const struct health *health, const char *dir)
{
    mailbox_post(writer, &(struct order){*health, dir}, 0);
}

void health_answer(int listener, const struct health *health)
{
    int asker = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    if (asker < 0)
        return;
    json_object *parts = to_json(health);
    json_object_object_add(parts, "awaits_verdict",
                           json_object_new_boolean(health->awaits_verdict));
    size_t size = 0;
    const char *text = json_object_to_json_string_length(parts, JSON_C_TO_STRING_PLAIN, &size);
    send(asker, text, size, MSG_DONTWAIT | MSG_NOSIGNAL);
    json_object_put(parts);
    close(asker);
}

/* Frees the parts, which may be NULL. */
static bool from_json(struct health *health, json_object *parts)
{
    *health = (struct health){0};
    health->awaits_verdict =
        json_object_get_boolean(json_object_object_get(parts, "awaits_verdict"));
    bool whole = true;
    for (enum health_part part = 0; part < HEALTH_PART_COUNT && whole; part++) {
        json_object *report = json_object_object_get(parts, health_part_name(part));
        /* After an upgrade, a daemon that knows nothing of this part may still be running. */
        health->parts[part].ok = true;
        if (!report && part == HEALTH_FILES)
            continue;
        json_object *ok = json_object_object_get(report, "ok");
        json_object *text = json_object_object_get(report, "text");
        whole = json_object_is_type(ok, json_type_boolean) &&
                json_object_is_type(text, json_type_string);
        if (whole) {
            health->parts[part].ok = json_object_get_boolean(ok);
            TEXT_COPY(health->parts[part].text, json_object_get_string(text));
        }
    }
    json_object_put(parts);
    return whole;
}

bool health_ask(struct health *health, const char *dir, pid_t *daemon)
{
    int fd = health_connect(dir, daemon);
    if (fd < 0)
        return false;
    json_object *parts = json_object_from_fd(fd);
    close(fd);
    return from_json(health, parts);
}

bool health_read(struct health *health, const char *dir)
{
    return health_ask(health, dir, &(pid_t){0}) ||
           from_json(health, json_object_from_file(folder_path(dir, HEALTH_FILE).text));
}
