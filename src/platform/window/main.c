#include "window.h"

#include <kioskade/base/log.h>
#include <kioskade/base/text.h>

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2, SHORTEST_SIDE = 120, LONGEST_SIDE = 8192 };

static const char usage[] =
    "usage: kioskade-window [--config FILE] [--state-dir DIR] [--size WxH]\n"
    "Plays Kioskade in a desktop window.\n"
    "\n"
    "  --config FILE    the settings; without it, the defaults\n"
    "  --state-dir DIR  where balances are kept; without it, they are thrown away\n"
    "  --size WxH       the window's first size (1280x720)\n";

static bool size_parse(const char *text, struct size *size)
{
    char width[32];
    TEXT_COPY(width, text);
    char *cross = strpbrk(width, "xX");
    if (!cross)
        return false;
    *cross = '\0';
    int64_t w = 0;
    int64_t h = 0;
    if (!text_to_integer(width, SHORTEST_SIDE, LONGEST_SIDE, &w) ||
        !text_to_integer(cross + 1, SHORTEST_SIDE, LONGEST_SIDE, &h))
        return false;
    *size = (struct size){(int32_t)w, (int32_t)h};
    return true;
}

int main(int argc, char **argv)
{
    static const struct option flags[] = {
        {"config", required_argument, NULL, 'c'},
        {"state-dir", required_argument, NULL, 'd'},
        {"size", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    struct app_options options = {0};
    struct size size = {1280, 720};
    for (int flag; (flag = getopt_long(argc, argv, "h", flags, NULL)) != -1;) {
        if (flag == 'c') {
            options.config_path = optarg;
        } else if (flag == 'd') {
            options.state_dir = optarg;
        } else if (flag != 's') {
            fputs(usage, flag == 'h' ? stdout : stderr);
            return flag == 'h' ? EXIT_SUCCESS : EXIT_WRONG_CALL;
        } else if (!size_parse(optarg, &size)) {
            log_error("--size: \"%s\" is not a size; give one like 800x480, each side %d to %d",
                      optarg, SHORTEST_SIDE, LONGEST_SIDE);
            return EXIT_WRONG_CALL;
        }
    }
    if (optind < argc) {
        fprintf(stderr, "kioskade-window: unexpected argument '%s'\n%s", argv[optind], usage);
        return EXIT_WRONG_CALL;
    }
    return window_run(&options, size);
}
