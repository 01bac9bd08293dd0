#include "probe.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_CARDS = 16, MOST_CONNECTORS = 64 };

struct probe {
    const struct display_settings *settings;
    size_t card_count, candidate_count;
    struct card cards[MOST_CARDS];
    struct candidate {
        struct card *card;
        drmModeConnector *connector;
    } candidates[MOST_CONNECTORS];
    char why[600];
};

__attribute__((format(printf, 2, 3))) static void probe_note(struct probe *probe,
                                                             const char *format, ...)
{
    char note[sizeof(probe->why)];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(note, sizeof(note), format, arguments);
    va_end(arguments);
    TEXT_APPEND(probe->why, "%s%s", probe->why[0] ? "; " : "", note);
}

static void probe_add_connectors(struct probe *probe, struct card *card)
{
    const char *wanted = probe->settings->connector;
    char others[256] = "";
    size_t before = probe->candidate_count;
    for (int i = 0; i < card->resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, card->resources->connectors[i]);
        if (!connector)
            continue;
        char name[CARD_NAME_SIZE];
        connector_name(connector, name);
        if ((!wanted[0] || strcasecmp(wanted, name) == 0) &&
            probe->candidate_count < MOST_CONNECTORS) {
            probe->candidates[probe->candidate_count++] = (struct candidate){card, connector};
        } else {
            TEXT_APPEND(others, "%s%s", others[0] ? ", " : "", name);
            drmModeFreeConnector(connector);
        }
    }
    if (wanted[0] && probe->candidate_count == before)
        probe_note(probe, "%s has no connector %s, only %s", card_name(card), wanted, others);
}

static void probe_add_card(struct probe *probe, const char *path)
{
    struct card *card = &probe->cards[probe->card_count++];
    int error = card_open(card, path);
    const char *wanted = probe->settings->card;
    if (error)
        probe_note(probe, "cannot open %s: %s%s", path, strerror(error),
                   error == EACCES ? " (the account must be in the group video)" : "");
    else if (wanted[0] && !card_is_called(card, wanted))
        probe_note(probe, "%s (%s) is not the card named, %s", card_name(card), card->driver,
                   wanted);
    else if (!card->resources || card->resources->count_connectors == 0)
        probe_note(probe, "%s (%s) has no outputs", card_name(card), card->driver);
    else if (!card_take_master(card))
        probe_note(probe, "another program, such as a desktop or a boot splash, is using %s",
                   card_name(card));
    else
        probe_add_connectors(probe, card);
}

static void probe_add_cards(struct probe *probe)
{
    glob_t paths = {0};
    if (glob(DRM_DIR_NAME "/card[0-9]*", 0, NULL, &paths) != 0)
        probe_note(probe, "there is no graphics card in " DRM_DIR_NAME);
    for (size_t i = 0; i < paths.gl_pathc && i < MOST_CARDS; i++)
        probe_add_card(probe, paths.gl_pathv[i]);
    globfree(&paths);
}

static struct output *probe_try(struct probe *probe, struct candidate candidate)
{
    char name[CARD_NAME_SIZE];
    connector_name(candidate.connector, name);
    const char *card = card_name(candidate.card);
    if (!probe->settings->force && (candidate.connector->connection == DRM_MODE_DISCONNECTED ||
                                    candidate.connector->count_modes == 0)) {
        probe_note(probe, "no monitor on %s %s", card, name);
        return NULL;
    }
    int error = 0;
    struct output *output =
        output_open(candidate.card, candidate.connector, probe->settings, &error);
    if (!output)
        probe_note(probe, "cannot set a mode on %s %s: %s", card, name, strerror(error));
    return output;
}

struct output *probe_outputs(const struct display_settings *settings, char *why, size_t why_size)
{
    /* A monitor that answers, on any card, comes before a socket that cannot tell. */
    static const drmModeConnection order[] = {DRM_MODE_CONNECTED, DRM_MODE_UNKNOWNCONNECTION,
                                              DRM_MODE_DISCONNECTED};
    struct probe probe = {.settings = settings};
    probe_add_cards(&probe);

    struct output *output = NULL;
    for (size_t pass = 0; pass < COUNT_OF(order); pass++)
        for (size_t i = 0; i < probe.candidate_count && !output; i++)
            if (probe.candidates[i].connector->connection == order[pass])
                output = probe_try(&probe, probe.candidates[i]);

    for (size_t i = 0; i < probe.candidate_count; i++)
        drmModeFreeConnector(probe.candidates[i].connector);
    for (size_t i = 0; i < probe.card_count; i++)
        card_close(&probe.cards[i]);
    text_copy(why, why_size, probe.why);
    return output;
}
