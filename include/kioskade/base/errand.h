#pragma once

#include <kioskade/base/problems.h>

/* What the service menu asks of `kioskade errand`, which has root, and what comes back. Each is
 * plain data, and goes over the socket as one packet. */

#define ERRAND_SOCKET "/run/kioskade-errand.socket"
/* Beside the state: why an import was not finished. The next start shows it, and removes it. */
#define IMPORT_FAILURE_FILE "import-failed.txt"

enum errand_kind {
    ERRAND_SET_CLOCK,
    ERRAND_RESTART,
    ERRAND_SHUT_DOWN,
    /* The rest use the USB stick. */
    ERRAND_EXPORT,
    ERRAND_LIST_FOLDERS,
    ERRAND_PLAN_IMPORT,
    ERRAND_IMPORT,
    ERRAND_IMPORT_WITH_BACKUP,
    ERRAND_KIND_COUNT
};

enum { FOLDER_NAME_SIZE = 256, FOLDERS_LIMIT = 100 };

struct errand {
    enum errand_kind kind;
    int64_t unix_seconds;          /* for the clock */
    char folder[FOLDER_NAME_SIZE]; /* to import; empty for the top of the stick */
};

enum errand_outcome {
    OUTCOME_NONE,
    OUTCOME_PENDING,
    OUTCOME_DONE,
    OUTCOME_DONE_UNTIL_POWER_OFF, /* there is no hardware clock */
    /* The rest are failures. */
    OUTCOME_FAILED,
    OUTCOME_NO_HELPER,
    OUTCOME_NO_ANSWER,
    OUTCOME_NETWORK_TIME,
    OUTCOME_NO_STICK,
    OUTCOME_ONLY_SYSTEM_DISK,
    OUTCOME_MANY_STICKS,
    OUTCOME_STICK_BUSY,
    OUTCOME_STICK_UNFORMATTED,
    OUTCOME_STICK_READ_ONLY,
    OUTCOME_STICK_FULL,
    OUTCOME_STICK_DAMAGED,
    OUTCOME_STICK_PULLED,
    OUTCOME_NOTHING_TO_IMPORT,
    OUTCOME_IMPORT_REFUSED,
    OUTCOME_COUNT
};

enum pin_change { PIN_STAYS, PIN_CHANGES, PIN_GOES, PIN_STAYS_ABSENT };

/* What importing a folder would do. A list of names is joined by ", ", and cut if it is long. */
struct import_plan {
    int32_t changed_settings, new_files, replaced_files;
    char changed_keys[512], machines[256];
    enum pin_change pin;
    char class_list[FOLDER_NAME_SIZE]; /* empty unless one comes alone */
    int32_t pupils;                    /* in that */
    int32_t backups;                   /* 1 if it has a sound one */
    int64_t last_play_at;              /* in that, in Unix seconds; 0 if it has none */
};

struct errand_report {
    enum errand_kind kind;
    enum errand_outcome outcome;
    char detail[PROBLEM_TEXT_SIZE]; /* a cause or a warning, as a command prints it; may be empty */
    uint32_t folder_count;
    char folders[FOLDERS_LIMIT][FOLDER_NAME_SIZE]; /* those to choose from, or the one written */
    struct import_plan plan;
};

bool errand_uses_stick(enum errand_kind kind);
bool errand_is_pending(const struct errand_report *report);
bool errand_is_done(const struct errand_report *report);
bool errand_has_failed(const struct errand_report *report);

/* How it stands, for the screen; empty if nothing was asked. */
const char *errand_words(const struct errand_report *report);

/* Takes the answer off a socket. Anything but a whole report is OUTCOME_NO_ANSWER. */
void errand_receive_report(int fd, struct errand_report *report);
