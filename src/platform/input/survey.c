/* A device's codes are read from sysfs, which needs no group. */
#include <kioskade/input/survey.h>

#include "classify.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <grp.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_SIZE = 512, WORD_BITS = sizeof(long) * CHAR_BIT };

static void read_attribute(const char *node, const char *name, char line[LINE_SIZE])
{
    char path[160];
    TEXT_FORMAT(path, "/sys/class/input/%s/device/%s", basename(node), name);
    FILE *file = fopen(path, "re");
    if (!file || !fgets(line, LINE_SIZE, file))
        line[0] = '\0';
    if (file)
        fclose(file);
}

/* Words in hexadecimal, the highest first. */
static void read_bits(const char *node, const char *name, bool *bits, size_t count)
{
    char line[LINE_SIZE];
    read_attribute(node, name, line);
    for (size_t first = 0; line[0]; first += WORD_BITS) {
        char *space = strrchr(line, ' ');
        char *last = space ? space : line;
        unsigned long word = strtoul(last, NULL, 16);
        *last = '\0';
        for (size_t bit = 0; bit < WORD_BITS && first + bit < count; bit++)
            bits[first + bit] = (word >> bit) & 1;
    }
}

static int read_id(const char *node, const char *name)
{
    char line[LINE_SIZE];
    read_attribute(node, name, line);
    return (int)strtol(line, NULL, 16);
}

static void classify_unopened(struct surveyed_input *input)
{
    const char *node = input->about.node;
    bool motions[REL_CNT] = {0}, switches[SW_CNT] = {0}, properties[INPUT_PROP_CNT] = {0};
    read_bits(node, "capabilities/rel", motions, REL_CNT);
    read_bits(node, "capabilities/sw", switches, SW_CNT);
    read_bits(node, "properties", properties, INPUT_PROP_CNT);
    struct libevdev *codes = libevdev_new();
    if (!codes)
        return;
    libevdev_set_id_bustype(codes, read_id(node, "id/bustype"));
    libevdev_set_id_vendor(codes, read_id(node, "id/vendor"));
    for (unsigned code = 0; code < KEY_CNT; code++) {
        if (input->keys[code])
            libevdev_enable_event_code(codes, EV_KEY, code, NULL);
        if (code < ABS_CNT && input->axes[code])
            libevdev_enable_event_code(codes, EV_ABS, code, &(struct input_absinfo){.maximum = 1});
        if (code < REL_CNT && motions[code])
            libevdev_enable_event_code(codes, EV_REL, code, NULL);
        if (code < SW_CNT && switches[code])
            libevdev_enable_event_code(codes, EV_SW, code, NULL);
        if (code < INPUT_PROP_CNT && properties[code])
            libevdev_enable_property(codes, code);
    }
    classify_by_codes(&input->about, codes);
    libevdev_free(codes);
}

/* The service is in the group input, even if whoever asks is not. */
static bool is_shut_only_to_us(const char *node)
{
    if (access(node, R_OK | W_OK) == 0 || errno != EACCES)
        return false;
    struct stat status;
    const struct group *group = getgrnam("input");
    return group && stat(node, &status) == 0 && status.st_gid == group->gr_gid &&
           (status.st_mode & S_IRGRP) && (status.st_mode & S_IWGRP);
}

struct surveyed_input *survey_inputs(const struct input_settings *settings, size_t *count)
{
    struct input_device *devices = input_devices_list(settings, count);
    struct surveyed_input *inputs = memory_zeroed(*count + 1, sizeof(*inputs));
    for (size_t i = 0; i < *count; i++) {
        struct surveyed_input *input = &inputs[i];
        const char *node = devices[i].node;
        input->about = devices[i];
        input->is_ps2 = read_id(node, "id/bustype") == BUS_I8042;
        read_bits(node, "capabilities/key", input->keys, KEY_CNT);
        read_bits(node, "capabilities/abs", input->axes, ABS_CNT);
        if (is_shut_only_to_us(node)) {
            input->about.problem[0] = '\0';
            classify_unopened(input);
        }
    }
    free(devices);
    return inputs;
}

static bool is_button(unsigned code)
{
    return (code >= BTN_MISC && code <= BTN_GEAR_UP) ||
           (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT) || code >= BTN_TRIGGER_HAPPY;
}

bool surveyed_input_sends(const struct surveyed_input *input, struct signal signal)
{
    const struct input_device *about = &input->about;
    if (about->problem[0] || about->owner == OWNER_NONE)
        return false;
    if (signal.kind != SIGNAL_KEY)
        return about->owner == OWNER_LIBEVDEV && signal.code < ABS_MT_SLOT &&
               input->axes[signal.code];
    if (signal.code >= KEY_CNT || !input->keys[signal.code])
        return false;
    /* libinput passes on only a pointer's buttons, and a panel's left one is a touch. */
    return about->owner == OWNER_LIBEVDEV || !is_button(signal.code) || about->role == ROLE_MOUSE ||
           (about->role == ROLE_ABSOLUTE_POINTER && signal.code != BTN_LEFT);
}
