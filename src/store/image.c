#include "image.h"

#include "format.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { READ_MODE_AT = 19, APPLICATION_ID_AT = 68, HEADER_SIZE = 100 };

void image_mark(struct image *image, enum image_use use)
{
    image->bytes[IMAGE_WRITE_MODE_AT] = image->bytes[READ_MODE_AT] = (unsigned char)use;
}

void image_clear(struct image *image)
{
    sqlite3_free(image->bytes);
    *image = (struct image){0};
}

bool image_file_is_backup(const char *file)
{
    static const char magic[] = "SQLite format 3";
    const uint32_t id = htonl(FORMAT_APPLICATION_ID);
    int fd = open(file, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return false;
    unsigned char header[HEADER_SIZE];
    bool whole = read(fd, header, sizeof(header)) == HEADER_SIZE;
    close(fd);
    return whole && memcmp(header, magic, sizeof(magic)) == 0 &&
           memcmp(header + APPLICATION_ID_AT, &id, sizeof(id)) == 0 &&
           header[IMAGE_WRITE_MODE_AT] == IMAGE_BACKUP;
}
