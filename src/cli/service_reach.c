#include "service_reach.h"

#include <kioskade/base/paths.h>
#include <kioskade/base/text.h>
#include <kioskade/games/lineup.h>

#include <errno.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define ACCOUNT "kioskade"

struct survey {
    uid_t user;
    gid_t group;
    struct problems *problems;
    char last_obstacle[PATH_MAX];
};

/* Asked by a child, which can give up root for good. */
static bool account_may(const struct survey *survey, const char *path, int what)
{
    pid_t child = fork();
    if (child == 0) {
        bool is_account = initgroups(ACCOUNT, survey->group) == 0 && setgid(survey->group) == 0 &&
                          setuid(survey->user) == 0;
        _exit(is_account && access(path, what) != 0 && errno == EACCES);
    }
    int status = 0;
    return child < 0 || waitpid(child, &status, 0) < 0 || status == 0;
}

/* Cuts the path to its first part that is shut, and says whether that is a folder. */
static bool cut_to_obstacle(const struct survey *survey, char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!account_may(survey, path, X_OK))
            return true;
        *slash = '/';
    }
    return false;
}

static void check_file(struct survey *survey, const char *file)
{
    char real[PATH_MAX];
    if (!realpath(file, real))
        return;
    const char *hidden = paths_hidden_from_service(real);
    hidden = hidden ? hidden : paths_hidden_from_service(file);
    bool is_folder = false;
    if (hidden)
        TEXT_COPY(real, hidden);
    else if (geteuid() != 0 || account_may(survey, real, R_OK))
        return;
    else
        is_folder = cut_to_obstacle(survey, real);
    if (text_equal(real, survey->last_obstacle))
        return;
    TEXT_COPY(survey->last_obstacle, real);
    if (hidden)
        problems_error(
            survey->problems, file, 0,
            "the service cannot see anything under %s; copy the file, and any that it names, "
            "to the folder of %s",
            hidden, paths_config_file());
    else
        problems_error(survey->problems, file, 0,
                       "the service's account may not read it; run: sudo chgrp " ACCOUNT
                       " '%s' && sudo chmod g+r%s '%s'",
                       real, is_folder ? "x" : "", real);
}

void service_reach_check(const struct settings *settings, struct problems *problems)
{
    const struct passwd *account = getpwnam(ACCOUNT);
    /* The service cannot be the one that runs from such a prefix. */
    if (!account || paths_hidden_from_service(paths_config_file()))
        return;
    struct survey survey = {account->pw_uid, account->pw_gid, problems, ""};
    check_file(&survey, settings->origin.file);
    struct lineup lineup;
    lineup_load(&lineup, settings, LOAD_TO_PLAY, &(struct problems){0});
    for (size_t i = 0; i < lineup.count + assets_count(lineup.assets); i++) {
        const char *file =
            i < lineup.count ? lineup.games[i].file : assets_path(lineup.assets, i - lineup.count);
        /* A build that runs where it is has its own copies of the shipped ones. */
        if (!text_starts_with(file, paths_data_dir()))
            check_file(&survey, file);
    }
    lineup_clear(&lineup);
}
