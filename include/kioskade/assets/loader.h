#pragma once

#include <kioskade/assets/assets.h>
#include <kioskade/base/health.h>

/* Decodes pictures and sounds on threads of its own, and watches for files that go missing. Only
 * loader_settle and loader_close wait. */
struct loader;

struct loader *loader_open(void);
void loader_close(struct loader *loader);

/* Turns to other assets, and starts on their sounds. What is unchanged is taken over from the last
 * ones, which may be closed afterwards. */
void loader_adopt(struct loader *loader, struct assets *assets);
/* Starts on the pictures that are not yet of the size for this screen. False if it has
 * been told already. */
bool loader_fit(struct loader *loader, struct size screen);
/* Puts one ahead of the others. */
void loader_hurry(struct loader *loader, const struct picture *picture);

/* Readable when there may be something to collect. */
int loader_fd(const struct loader *loader);
/* Puts what has been decoded in its places. True if there was any news. */
bool loader_collect(struct loader *loader);
/* Whether there is work under way, or still to be collected. */
bool loader_is_busy(struct loader *loader);
/* Waits for the work to end. True if there is something to collect. */
bool loader_settle(struct loader *loader);

struct health_report loader_report(struct loader *loader);
