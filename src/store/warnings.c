#include <kioskade/store/store.h>

#include "disk.h"
#include "folder.h"

#include <kioskade/base/text.h>

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void read_notice(const char *dir, char *out, size_t size)
{
    struct path file = folder_path(dir, NOTICE_FILE);
    int fd = open(file.text, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0)
        return;
    ssize_t length = read(fd, out, size - 1);
    close(fd);
    out[length > 0 ? length : 0] = '\0';
    out[strcspn(out, "\n")] = '\0';
    text_make_printable(out);
    if (!out[0])
        text_format(out, size,
                    "the state was restored from a backup; check the disk, then delete %s",
                    file.text);
}

struct store_warnings store_read_warnings(const char *dir)
{
    struct store_warnings warnings = {0};
    read_notice(dir, warnings.restored, sizeof(warnings.restored));
    const char *volatility = disk_volatility(dir);
    if (volatility)
        TEXT_FORMAT(
            warnings.volatility,
            "the state is on %s, and will be lost when the power goes; put %s on a real disk",
            volatility, dir);
    return warnings;
}

const char *store_read_disk_fault(const char *dir)
{
    return disk_visible_fault(dir);
}
