#include "tally.h"

#include "folder.h"

#include <kioskade/base/text.h>

#include <endian.h>
#include <fcntl.h>
#include <unistd.h>

struct record {
    uint64_t commits, checksum; /* low byte first */
};

static struct record record_of(int64_t commits)
{
    uint64_t stored = htole64((uint64_t)commits);
    return (struct record){stored, htole64(hash_bytes(HASH_START, &stored, sizeof(stored)))};
}

int tally_open(const char *dir)
{
    struct path file = folder_path(dir, TALLY_FILE);
    struct record none = record_of(0);
    if (access(file.text, W_OK) != 0)
        folder_put(dir, TALLY_FILE, &none, sizeof(none), WRITE_CACHED);
    return open(file.text, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
}

void tally_write(int fd, int64_t commits)
{
    struct record record = record_of(commits);
    if (fd >= 0 && pwrite(fd, &record, sizeof(record), 0) < 0)
        return; /* it only lags further */
}

int64_t tally_read(const char *dir)
{
    int fd = open(folder_path(dir, TALLY_FILE).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return 0;
    struct record record = {0};
    bool whole = read(fd, &record, sizeof(record)) == (ssize_t)sizeof(record);
    close(fd);
    int64_t commits = (int64_t)le64toh(record.commits);
    return whole && record.checksum == record_of(commits).checksum ? commits : 0;
}
