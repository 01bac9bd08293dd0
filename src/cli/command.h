#pragma once

#include <kioskade/app/app.h>

enum { EXIT_USAGE = 2 };

/* A command line, parsed and checked. */
struct call {
    const char *operand; /* NULL if there is none */
    const char *config, *state_dir;
    bool csv, json, html, prometheus;
    struct size size;
    bool first_boot;
    bool check, restore;
    const char *stick; /* NULL if there is none */
    bool seeded;
    uint64_t seed;
    int64_t bet; /* 0 if none is given */
};

enum flag {
    FLAG_JSON = 1 << 0,
    FLAG_SIZE = 1 << 1,
    FLAG_SEED = 1 << 2,
    FLAG_CSV = 1 << 3,
    FLAG_PROMETHEUS = 1 << 4,
    FLAG_BET = 1 << 5,
    FLAG_HTML = 1 << 6,
    FLAG_FIRST_BOOT = 1 << 7,
    FLAG_CHECK = 1 << 8,
    FLAG_RESTORE = 1 << 9,
    FLAG_STICK = 1 << 10,
};

struct command {
    const char *name;
    const char *operand; /* as help shows it; in brackets if optional */
    unsigned flags;      /* beside --config and --state-dir, which all commands take */
    const char *summary;
    const char *details;                 /* whole lines */
    int (*run)(const struct call *call); /* returns an exit status */
};

/* The arguments begin with the command's name. False, having said why, for a wrong call. */
bool call_parse(struct call *call, const struct command *command, int count, char **arguments);

/* "replay SCRIPT [--size WxH] [--seed N]" */
void command_synopsis(const struct command *command, char *out, size_t size);

/* What `kioskade COMMAND --help` prints. */
void command_print_help(const struct command *command);

/* The flag's folder, else the cabinet's own. */
const char *call_state_dir(const struct call *call);

/* Reads the call's file; with none named, the cabinet's own if it is there, else the defaults. The
 * ledger's changes are laid over it, unless the file is named and the state is not. */
bool call_load_settings(const struct call *call, const struct ledger *ledger,
                        struct settings *settings, struct problems *problems);

/* Lays the service menu's changes over the file's settings, and takes up their time zone. */
void call_apply_menu(const struct call *call, const struct settings *file,
                     const struct ledger *ledger, struct settings *settings);

/* The file alone, as the daemon would read it: with its memory of coin play, and its sandbox. A
 * file that is not the cabinet's own is spared the sandbox, and unless a state is named, the memory
 * too. Returns NULL if it would be accepted, and otherwise what the daemon would do. */
const char *call_judge_settings(const struct call *call, const char *path,
                                struct settings *settings, struct problems *problems);

/* Logs the problems and returns the exit status they amount to. */
int call_finish(const struct problems *problems);

int command_backup(const struct call *call);
int command_restore(const struct call *call);
int command_check_config(const struct call *call);
int command_doctor(const struct call *call);
int command_errand(const struct call *call);
int command_export(const struct call *call);
int command_history(const struct call *call);
int command_import(const struct call *call);
int command_reload(const struct call *call);
int command_report(const struct call *call);
int command_odds(const struct call *call);
