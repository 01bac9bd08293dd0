#include <kioskade/input/lamps.h>

#include "lamp.h"
#include "probe.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LOOK_AGAIN = 1 };

struct order {
    struct wiring {
        char names[LAMP_COUNT][LAMP_NAMES_SIZE];
        struct input_settings input;
    } wiring;
    uint32_t lit;
};

/* A name in [lamps]. It may serve several actions, and an LED may be on several devices. */
struct circuit {
    char name[LAMP_NAMES_SIZE];
    int led_code;    /* -1 in the LED class */
    uint32_t serves; /* a bit for each key that lists it */
    struct lamp *lamps;
    size_t lamp_count;
    enum { UNKNOWN, DARK, LIT } state;
    int error;
};

struct panel {
    struct wiring wiring;
    struct circuit *circuits;
    size_t count;
    bool has_news;
};

static struct circuit *panel_circuit(struct panel *panel, const char *name)
{
    for (size_t i = 0; i < panel->count; i++)
        if (text_equal(panel->circuits[i].name, name))
            return &panel->circuits[i];
    panel->circuits = memory_resize(panel->circuits, panel->count + 1, sizeof(*panel->circuits));
    struct circuit *circuit = &panel->circuits[panel->count++];
    *circuit = (struct circuit){.led_code = libevdev_event_code_from_name(EV_LED, name)};
    TEXT_COPY(circuit->name, name);
    return circuit;
}

static void panel_add_lamp(struct panel *panel, size_t lamp)
{
    char names[LAMP_NAMES_SIZE];
    TEXT_COPY(names, panel->wiring.names[lamp]);
    char *rest = NULL;
    for (char *name = strtok_r(names, ",", &rest); name; name = strtok_r(NULL, ",", &rest))
        panel_circuit(panel, name + strspn(name, " "))->serves |= UINT32_C(1) << lamp;
}

static void circuit_connect(struct circuit *circuit, const struct libevdev *evdev)
{
    struct lamp lamp;
    circuit->error = evdev ? lamp_open_evdev(&lamp, evdev, circuit->led_code)
                           : lamp_open_class(&lamp, circuit->name);
    if (circuit->error != 0)
        return;
    circuit->lamps = memory_resize(circuit->lamps, circuit->lamp_count + 1, sizeof(lamp));
    circuit->lamps[circuit->lamp_count++] = lamp;
}

static void connect_device(struct udev_device *node, void *data)
{
    struct panel *panel = data;
    struct input_device about;
    struct libevdev *evdev = probe_open(node, &panel->wiring.input, &about);
    for (size_t i = 0; evdev && i < panel->count; i++) {
        struct circuit *circuit = &panel->circuits[i];
        if (circuit->led_code >= 0 &&
            libevdev_has_event_code(evdev, EV_LED, (unsigned)circuit->led_code))
            circuit_connect(circuit, evdev);
    }
    probe_close(evdev);
}

static void panel_connect(struct panel *panel)
{
    for (size_t lamp = ACTION_UP; lamp < LAMP_COUNT; lamp++)
        panel_add_lamp(panel, lamp);
    bool wants_devices = false;
    for (size_t i = 0; i < panel->count; i++) {
        panel->circuits[i].error = ENOENT;
        if (panel->circuits[i].led_code < 0)
            circuit_connect(&panel->circuits[i], NULL);
        else
            wants_devices = true;
    }
    if (wants_devices) {
        struct udev *udev = udev_new();
        probe_each(udev, connect_device, panel);
        udev_unref(udev);
    }
    panel->has_news = true;
}

static void panel_disconnect(struct panel *panel)
{
    for (size_t i = 0; i < panel->count; i++) {
        for (size_t j = 0; j < panel->circuits[i].lamp_count; j++)
            lamp_close(&panel->circuits[i].lamps[j]);
        free(panel->circuits[i].lamps);
    }
    free(panel->circuits);
    panel->circuits = NULL;
    panel->count = 0;
}

static void panel_show(struct panel *panel, uint32_t lit)
{
    for (size_t i = 0; i < panel->count; i++) {
        struct circuit *circuit = &panel->circuits[i];
        bool is_lit = (circuit->serves & lit) != 0;
        if (circuit->lamp_count == 0 || circuit->state == (is_lit ? LIT : DARK))
            continue;
        circuit->state = is_lit ? LIT : DARK;
        int error = 0;
        for (size_t j = 0; j < circuit->lamp_count; j++) {
            int result = lamp_set(&circuit->lamps[j], is_lit);
            error = error != 0 ? error : result;
        }
        panel->has_news = panel->has_news || error != circuit->error;
        circuit->error = error;
    }
}

static const char *cure(const struct circuit *circuit)
{
    if (circuit->error == EACCES)
        return "install 70-kioskade-lamps.rules, then run `udevadm trigger -s leds`";
    if (circuit->error == EROFS)
        return "add ReadWritePaths=/sys/devices to the service";
    return circuit->led_code < 0 ? "plug it in, or choose a name from /sys/class/leds"
                                 : "plug in a device that has it, and check ignore in [input]";
}

static struct health_report panel_report(const struct panel *panel)
{
    struct health_report report = {true, "none in the settings"};
    if (panel->count > 0)
        TEXT_FORMAT(report.text, "%zu connected", panel->count);
    for (size_t i = 0; i < panel->count && report.ok; i++) {
        const struct circuit *circuit = &panel->circuits[i];
        report.ok = circuit->error == 0;
        bool is_missing = circuit->error == ENOENT || circuit->error == ENODEV;
        if (!report.ok)
            TEXT_FORMAT(report.text, "%s cannot be lit (%s): %s", circuit->name,
                        is_missing ? "not found" : strerror(circuit->error), cure(circuit));
    }
    return report;
}

static bool wiring_equal(const struct wiring *a, const struct wiring *b)
{
    return memcmp(a->names, b->names, sizeof(a->names)) == 0 &&
           input_settings_equal(&a->input, &b->input);
}

static void serve(struct mailbox *mailbox)
{
    struct panel panel = {.has_news = true};
    struct order order;
    uint32_t flags = 0;
    while (mailbox_take(mailbox, true, &order, &flags)) {
        bool rewired = !wiring_equal(&order.wiring, &panel.wiring);
        if (rewired)
            panel_show(&panel, 0);
        if (rewired || (flags & LOOK_AGAIN)) {
            panel_disconnect(&panel);
            panel.wiring = order.wiring;
            panel_connect(&panel);
        }
        /* Putting an LED out also takes it from a trigger, such as the heartbeat. */
        if (rewired)
            panel_show(&panel, 0);
        panel_show(&panel, order.lit);
        if (panel.has_news) {
            struct health_report report = panel_report(&panel);
            mailbox_report(mailbox, &report);
            panel.has_news = false;
        }
    }
    panel_show(&panel, 0);
    panel_disconnect(&panel);
}

struct mailbox *lamps_open(void)
{
    return mailbox_open("lamps", sizeof(struct order), serve);
}

void lamps_show(struct mailbox *lamps, const struct settings *settings, uint32_t lit)
{
    struct order order = {.wiring.input = settings->input, .lit = lit};
    memcpy(order.wiring.names, settings->lamps, sizeof(order.wiring.names));
    mailbox_post(lamps, &order, 0);
}

void lamps_look_again(struct mailbox *lamps)
{
    mailbox_post(lamps, NULL, LOOK_AGAIN);
}
