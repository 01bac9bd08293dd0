#include "command.h"
#include "service_reach.h"

#include <kioskade/app/setup.h>
#include <kioskade/base/calendar.h>
#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>
#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/config/overrides.h>
#include <kioskade/games/catalogue.h>
#include <kioskade/store/store.h>

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALLEST_SIDE = 64, LARGEST_SIDE = 8192 };

/* Each returns NULL, or what a right value looks like. */
static const char *set_config(struct call *call, const char *value)
{
    call->config = value;
    return *value ? NULL : "a file's name";
}

static const char *set_state_dir(struct call *call, const char *value)
{
    call->state_dir = value;
    return *value ? NULL : "a folder's name";
}

static const char *set_json(struct call *call, const char *value)
{
    (void)value;
    call->json = true;
    return NULL;
}

static const char *set_csv(struct call *call, const char *value)
{
    (void)value;
    call->csv = true;
    return NULL;
}

static const char *set_html(struct call *call, const char *value)
{
    (void)value;
    call->html = true;
    return NULL;
}

static const char *set_prometheus(struct call *call, const char *value)
{
    (void)value;
    call->prometheus = true;
    return NULL;
}

static const char *set_first_boot(struct call *call, const char *value)
{
    (void)value;
    call->first_boot = true;
    return NULL;
}

static const char *set_check(struct call *call, const char *value)
{
    (void)value;
    call->check = true;
    return NULL;
}

static const char *set_restore(struct call *call, const char *value)
{
    (void)value;
    call->restore = true;
    return NULL;
}

static const char *set_stick(struct call *call, const char *value)
{
    call->stick = value;
    return *value ? NULL : "a folder's name";
}

static const char *set_size(struct call *call, const char *value)
{
    size_t split = strcspn(value, "xX");
    char width[16];
    TEXT_FORMAT(width, "%.*s", (int)split, value);
    int64_t w = 0, h = 0;
    if (value[split] == '\0' || !text_to_integer(width, SMALLEST_SIDE, LARGEST_SIDE, &w) ||
        !text_to_integer(value + split + 1, SMALLEST_SIDE, LARGEST_SIDE, &h))
        return "a size such as 1920x1080, each side from 64 to 8192";
    call->size = (struct size){(int32_t)w, (int32_t)h};
    return NULL;
}

static const char *set_seed(struct call *call, const char *value)
{
    char *end = NULL;
    errno = 0;
    call->seed = strtoull(value, &end, 10);
    call->seeded = isdigit((unsigned char)value[0]) && *end == '\0' && errno == 0;
    return call->seeded ? NULL : "a whole number from 0 to 18446744073709551615";
}

static const char *set_bet(struct call *call, const char *value)
{
    return value_amount(value, 1, MONEY_MAX, &call->bet, &(struct complaint){0})
               ? NULL
               : "one of the machine's bets, such as 3";
}

static const struct call_option {
    const char *name, *value;
    unsigned flag; /* 0: every command takes it */
    const char *(*set)(struct call *call, const char *value);
    const char *help;
} options[] = {
    {"--config", "FILE", 0, set_config, "Read the settings from FILE."},
    {"--state-dir", "DIR", 0, set_state_dir, "Use the saved state in DIR."},
    {"--json", NULL, FLAG_JSON, set_json, "Print JSON."},
    {"--bet", "N", FLAG_BET, set_bet, "Give the odds at this bet."},
    {"--size", "WxH", FLAG_SIZE, set_size, "The panel's size; by default 1920x1080."},
    {"--seed", "N", FLAG_SEED, set_seed, "Make the same draws every time."},
    {"--csv", NULL, FLAG_CSV, set_csv, "Print CSV, for a spreadsheet."},
    {"--html", NULL, FLAG_HTML, set_html, "Print one page, for a browser or a printer."},
    {"--prometheus", NULL, FLAG_PROMETHEUS, set_prometheus, "Print Prometheus metrics."},
    {"--first-boot", NULL, FLAG_FIRST_BOOT, set_first_boot,
     "With no settings file, ask on screen how to set up."},
    {"--check", NULL, FLAG_CHECK, set_check, "Only say what would change."},
    {"--restore", NULL, FLAG_RESTORE, set_restore, "Restore the folder's backup too."},
    {"--stick", "DIR", FLAG_STICK, set_stick, "DIR stands for a USB stick."},
};

static bool takes(const struct command *command, const struct call_option *option)
{
    return !option->flag || (option->flag & command->flags);
}

void command_synopsis(const struct command *command, char *out, size_t size)
{
    text_format(out, size, "%s%s%s", command->name, command->operand ? " " : "",
                command->operand ? command->operand : "");
    for (const struct call_option *option = options; option < options + COUNT_OF(options); option++)
        if (option->flag & command->flags)
            text_append(out, size, " [%s%s%s]", option->name, option->value ? " " : "",
                        option->value ? option->value : "");
}

void command_print_help(const struct command *command)
{
    char synopsis[128];
    command_synopsis(command, synopsis, sizeof(synopsis));
    printf("usage: kioskade %s\n\n%s\n%s\n", synopsis, command->summary, command->details);
    for (const struct call_option *option = options; option < options + COUNT_OF(options);
         option++) {
        char flag[32];
        TEXT_FORMAT(flag, "%s %s", option->name, option->value ? option->value : "");
        if (takes(command, option))
            printf("  %-17s %s\n", flag, option->help);
    }
    puts("\nSee man kioskade.");
}

__attribute__((format(printf, 2, 3))) static bool refuse(const struct command *command,
                                                         const char *format, ...)
{
    char reason[512], synopsis[128];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(reason, sizeof(reason), format, arguments);
    va_end(arguments);
    command_synopsis(command, synopsis, sizeof(synopsis));
    log_error("kioskade %s: %s", command->name, reason);
    log_error("usage: kioskade %s [--config FILE] [--state-dir DIR]", synopsis);
    return false;
}

/* The word is the flag as it was typed. getopt_long would take any start of a name, and a script
 * that relied on that would break when a flag is added. */
static bool take_option(struct call *call, const struct command *command, const char *word,
                        int found)
{
    char name[64];
    TEXT_FORMAT(name, "%.*s", (int)strcspn(word, "="), word);
    const char *offered[COUNT_OF(options)];
    const struct call_option *option = NULL;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (!takes(command, &options[i]))
            continue;
        offered[count++] = options[i].name;
        option = text_equal(name, options[i].name) ? &options[i] : option;
    }
    if (!option)
        return refuse(command, "there is no flag %s here; %s", name,
                      text_guess(name, offered, count).text);
    if (found == '?')
        return refuse(command, "%s takes no value", name);
    if (found == ':')
        return refuse(command, "%s needs a value: %s %s", name, name, option->value);
    const char *expected = option->set(call, optarg);
    return !expected || refuse(command, "%s is \"%s\"; it must be %s", name, optarg, expected);
}

static bool take_operand(struct call *call, const struct command *command, const char *word)
{
    if (!command->operand || call->operand)
        return refuse(command, "\"%s\" is one argument too many", word);
    call->operand = word;
    return true;
}

bool call_parse(struct call *call, const struct command *command, int count, char **arguments)
{
    *call = (struct call){.size = {1920, 1080}};
    struct option known[COUNT_OF(options) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        known[i] = (struct option){options[i].name + strlen("--"),
                                   options[i].value ? required_argument : no_argument, NULL, 0};
    /* The - gives operands in their place, as 1, and the : leaves the complaining to us. */
    for (int at = optind, found; (found = getopt_long(count, arguments, "-:", known, NULL)) != -1;
         at = optind)
        if (!(found == 1 ? take_operand(call, command, optarg)
                         : take_option(call, command, arguments[at], found)))
            return false;
    for (int at = optind; at < count; at++)
        if (!take_operand(call, command, arguments[at]))
            return false;
    if (call->json + call->csv + call->html + call->prometheus > 1)
        return refuse(command, "%s and %s do not go together; choose one",
                      call->json ? "--json" : "--csv",
                      call->prometheus ? "--prometheus"
                      : call->html     ? "--html"
                                       : "--csv");
    if (command->operand && command->operand[0] != '[' && !call->operand)
        return refuse(command, "%s is missing", command->operand);
    return true;
}

const char *call_state_dir(const struct call *call)
{
    return call->state_dir ? call->state_dir : paths_state_dir();
}

void call_apply_menu(const struct call *call, const struct settings *file,
                     const struct ledger *ledger, struct settings *settings)
{
    char *private_text = store_read_private(call_state_dir(call));
    overrides_apply(file, ledger, private_text ? private_text : "", settings, NULL);
    free(private_text);
    calendar_choose_zone(settings->cabinet.time_zone);
}

bool call_load_settings(const struct call *call, const struct ledger *ledger,
                        struct settings *settings, struct problems *problems)
{
    struct settings file;
    settings_defaults(&file, catalogue_schema());
    if (!call->config && access(paths_config_file(), F_OK) != 0 && errno == ENOENT)
        settings_lack_file(&file, paths_config_file());
    else if (!settings_load(&file, call->config ? call->config : paths_config_file(), problems))
        return false;
    call_apply_menu(call, &file, call->config && !call->state_dir ? &(struct ledger){0} : ledger,
                    settings);
    return true;
}

static bool is_cabinets_own(const char *path)
{
    struct stat named, own;
    return !path || (stat(path, &named) == 0 && stat(paths_config_file(), &own) == 0 &&
                     named.st_dev == own.st_dev && named.st_ino == own.st_ino);
}

const char *call_judge_settings(const struct call *call, const char *path,
                                struct settings *settings, struct problems *problems)
{
    bool is_own = is_cabinets_own(path);
    struct app_options daemon = {.config_path = path ? path : paths_config_file(),
                                 .config_optional = !path,
                                 .state_dir = call_state_dir(call),
                                 .is_unattended = is_own || call->state_dir};
    const char *upshot = setup_judge_settings(&daemon, settings, problems);
    if (!upshot && is_own)
        service_reach_check(settings, problems);
    return upshot;
}

int call_finish(const struct problems *problems)
{
    problems_log(problems);
    return problems->errors ? EXIT_FAILURE : EXIT_SUCCESS;
}
