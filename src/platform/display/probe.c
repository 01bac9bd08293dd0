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
    const struct probe_terms *terms;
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

int32_t probe_rank(const drmModeConnector *connector, bool lid_is_shut)
{
    uint32_t type = connector->connector_type;
    bool is_built_in = type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS ||
                       type == DRM_MODE_CONNECTOR_DSI;
    /* A monitor that answers, on any card, comes before a socket that cannot tell. A hidden panel
     * is better than nothing, since some lid switches are broken. */
    if (connector->connection == DRM_MODE_CONNECTED)
        return is_built_in && lid_is_shut ? 1 : 0;
    return connector->connection == DRM_MODE_UNKNOWNCONNECTION ? 2 : 3;
}

static void probe_insert(struct probe *probe, struct candidate candidate)
{
    bool is_shut = probe->terms->lid_is_shut;
    size_t at = probe->candidate_count++;
    for (; at > 0 && probe_rank(probe->candidates[at - 1].connector, is_shut) >
                         probe_rank(candidate.connector, is_shut);
         at--)
        probe->candidates[at] = probe->candidates[at - 1];
    probe->candidates[at] = candidate;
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
            probe_insert(probe, (struct candidate){card, connector});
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
    const struct card *held = probe->terms->held;
    int error = text_equal(path, held->path) && card_share(card, held) ? 0 : card_open(card, path);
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

static bool probe_may_light(const struct probe *probe, const drmModeConnector *connector)
{
    return probe->settings->force ||
           (connector->connection != DRM_MODE_DISCONNECTED && connector->count_modes > 0);
}

static uint64_t probe_favourite(const struct probe *probe)
{
    for (size_t i = 0; i < probe->candidate_count; i++) {
        struct candidate each = probe->candidates[i];
        if (probe_may_light(probe, each.connector))
            return hash_bytes(HASH_START + each.connector->connector_id, each.card->path,
                              strlen(each.card->path));
    }
    return 0;
}

static void probe_finish(struct probe *probe)
{
    for (size_t i = 0; i < probe->candidate_count; i++)
        drmModeFreeConnector(probe->candidates[i].connector);
    for (size_t i = 0; i < probe->card_count; i++)
        card_close(&probe->cards[i]);
}

static struct output *probe_try(struct probe *probe, struct candidate candidate)
{
    char name[CARD_NAME_SIZE];
    connector_name(candidate.connector, name);
    const char *card = card_name(candidate.card);
    if (!probe_may_light(probe, candidate.connector)) {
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

struct output *probe_outputs(const struct probe_terms *terms, char *why, size_t why_size)
{
    struct probe probe = {.settings = terms->settings, .terms = terms};
    probe_add_cards(&probe);
    uint64_t first_choice = probe_favourite(&probe);
    struct output *output = NULL;
    for (size_t i = 0; i < probe.candidate_count && !output; i++)
        output = probe_try(&probe, probe.candidates[i]);
    if (output)
        output->first_choice = first_choice;
    probe_finish(&probe);
    text_copy(why, why_size, probe.why);
    return output;
}

uint64_t probe_first_choice(const struct probe_terms *terms)
{
    struct probe probe = {.settings = terms->settings, .terms = terms};
    probe_add_cards(&probe);
    uint64_t choice = probe_favourite(&probe);
    probe_finish(&probe);
    return choice;
}
