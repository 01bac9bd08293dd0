/* A picture file is refused with its cause, or its header gives a size within the limit. */
#include "draw/picture_private.h"
#include "fuzz.h"

#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    int fd = memfd_create("picture", MFD_CLOEXEC);
    REQUIRE(fd >= 0 && write(fd, bytes, size) == (ssize_t)size);
    struct picture_header header;
    struct complaint why = {0};
    bool accepted = picture_header_read(&header, fd, &why);
    close(fd);
    REQUIRE(accepted == (why.text[0] == '\0'));
    if (accepted) {
        uint64_t pixels = (uint64_t)header.w * header.h;
        REQUIRE((pixels == 0) == text_equal(header.format, "svg"));
        REQUIRE(pixels <= PICTURE_MAX_MEGAPIXELS * UINT64_C(1000000));
    }
    return 0;
}
