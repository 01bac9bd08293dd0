#include <kioskade/kit/host.h>

const char *host_price(const struct host *host)
{
    if (!host_takes_coins(host))
        return NULL;
    return host_can_start(host) ? tr("1 CREDIT") : tr("INSERT COIN");
}
