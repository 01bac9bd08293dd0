#include "command.h"
#include "errand/stick_work.h"
#include "status.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/daemon/daemon.h>
#include <kioskade/replay/replay.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int run(const struct call *call)
{
    return daemon_run(&(struct app_options){
        .config_path = call->config ? call->config : paths_config_file(),
        .config_optional = !call->config || call->first_boot,
        .state_dir = call_state_dir(call),
        .is_unattended = true,
        .asks_how_to_set_up = call->first_boot,
    });
}

static void use_folder_as_stick(void *context, const struct errand *errand,
                                struct errand_report *report, millis now)
{
    (void)now;
    const struct call *call = context;
    if (call->stick)
        stick_work(call, call->stick, errand, report);
}

static int replay(const struct call *call)
{
    struct app_options options = {.config_path = call->config,
                                  .config_optional = call->first_boot,
                                  .state_dir = call->state_dir,
                                  .asks_how_to_set_up = call->first_boot,
                                  .seeded = call->seeded,
                                  .seed = call->seed};
    struct problems problems = {0};
    if (call->stick && !(call->config && call->state_dir)) {
        log_error("kioskade replay: --stick needs --config and --state-dir");
        return EXIT_USAGE;
    }
    struct call for_stick = *call;
    replay_run(&options, call->operand, call->size,
               (struct errand_runner){use_folder_as_stick, &for_stick}, &problems);
    return call_finish(&problems);
}

static int status(const struct call *call)
{
    enum status_format format = call->prometheus ? STATUS_PROMETHEUS
                                : call->json     ? STATUS_JSON
                                                 : STATUS_TEXT;
    return call->operand ? status_print_backup(call->operand, format)
                         : status_print(call_state_dir(call), format);
}

static const struct command commands[] = {
    {"run", NULL, FLAG_FIRST_BOOT, "Run the cabinet.",
     "systemd usually starts this. SIGHUP reloads the settings.\n", run},
    {"doctor", NULL, 0, "Check the screen, controls, sound and state.",
     "Each problem comes with its cure, and makes the exit status 1.\n"
     "It is safe while the cabinet runs, and sees more with sudo.\n",
     command_doctor},
    {"check-config", "[FILE]", 0, "Check the settings and print them all.",
     "Each fault is named with its line, and makes the exit status 1.\n", command_check_config},
    {"reload", NULL, 0, "Have the running cabinet read its settings again.",
     "If it refuses them, this prints why, and the exit status is 1. It needs sudo.\n",
     command_reload},
    {"odds", "GAME", FLAG_JSON | FLAG_BET, "Print a slot machine's exact odds.",
     "GAME is a name as [cabinet] games takes it, or a machine's file.\n"
     "A prize machine's odds are for the stock in hand.\n",
     command_odds},
    {"status", "[FILE]", FLAG_JSON | FLAG_PROMETHEUS, "Print balances, credits, meters and health.",
     "It changes nothing, and works while the cabinet runs.\n"
     "FILE is a backup, to read in place of this cabinet's state.\n",
     status},
    {"history", "[FILE]", FLAG_CSV, "Print past plays, oldest first.",
     "Old plays are pruned; the meters still count them.\n"
     "FILE is a backup, to read in place of this cabinet's state.\n",
     command_history},
    {"report", "[WHAT]", FLAG_CSV | FLAG_JSON | FLAG_HTML,
     "Print pupils' progress, and prizes by day.",
     "WHAT is pupils or prizes; by default, both. Pupils' names need sudo.\n"
     "It changes nothing, and works while the cabinet runs.\n",
     command_report},
    {"backup", "FILE", 0, "Copy the state, also while the cabinet runs.",
     "The settings and machine files are not in the copy.\n", command_backup},
    {"restore", "FILE", 0, "Put a backup in the state's place.",
     "Stop the cabinet first. The replaced state is kept in the state's folder.\n",
     command_restore},
    {"export", "FOLDER", 0, "Copy the meters, reports, settings and state.",
     "They go in a folder named for the cabinet, inside FOLDER, and include the PIN and\n"
     "pupils' names, so this needs sudo. It works while the cabinet runs.\n",
     command_export},
    {"import", "[FOLDER]", FLAG_CHECK | FLAG_RESTORE,
     "Take settings from a folder, all or nothing.",
     "FOLDER is an export, or has a kioskade.ini, a machines folder or a class list.\n"
     "Stop the cabinet first. With no FOLDER, this finishes an import that was cut short.\n",
     command_import},
    {"replay", "SCRIPT", FLAG_SIZE | FLAG_SEED | FLAG_FIRST_BOOT | FLAG_STICK,
     "Play a script on a panel in memory.",
     "A SCRIPT of - is standard input. Its lines are like: open GAME, press spin,\n"
     "tap X Y, wait MS, shot FILE.png, dump. Unless flags name them, the cabinet's\n"
     "own settings and state are not used.\n",
     replay},
    {"errand", NULL, 0, "Do what needs root for the service menu.",
     "systemd starts this, with the request on standard input.\n", command_errand},
};

static const struct command *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_equal(name, commands[i].name))
            return &commands[i];
    return NULL;
}

static void print_help(FILE *out)
{
    fputs("usage: kioskade COMMAND [--config FILE] [--state-dir DIR]\n\n", out);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char synopsis[128];
        command_synopsis(&commands[i], synopsis, sizeof(synopsis));
        fprintf(out, "  %-40s %s\n", synopsis, commands[i].summary);
    }
    fprintf(out,
            "\n  %-40s Settings; by default %s\n  %-40s Saved state; by default %s\n"
            "  --help, --version\n\nSee kioskade COMMAND --help, and man kioskade.\n",
            "--config FILE", paths_config_file(), "--state-dir DIR", paths_state_dir());
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    for (int i = 1; i < argc && !text_equal(argv[i], "--"); i++) {
        if (text_equal(argv[i], "--help") || text_equal(argv[i], "-h") ||
            text_equal(argv[1], "help")) {
            const struct command *topic =
                find_command(argv[argc > 2 && text_equal(argv[1], "help") ? 2 : 1]);
            if (topic)
                command_print_help(topic);
            else
                print_help(stdout);
            return EXIT_SUCCESS;
        }
    }
    if (text_equal(argv[1], "--version")) {
        printf("kioskade %s\n", kioskade_version());
        return EXIT_SUCCESS;
    }

    const struct command *command = find_command(argv[1]);
    struct call call;
    if (command)
        return call_parse(&call, command, argc - 1, argv + 1) ? command->run(&call) : EXIT_USAGE;

    const char *names[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        names[i] = commands[i].name;
    if (argv[1][0] == '-')
        log_error("kioskade: %s is not a command; put the command first, and its flags after it",
                  argv[1]);
    else
        log_error("kioskade: there is no command \"%s\" (see kioskade --help); %s", argv[1],
                  text_guess(argv[1], names, COUNT_OF(names)).text);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    int status = dispatch(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS) {
        log_error("kioskade: the output could not be written: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
