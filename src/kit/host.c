#include <kioskade/base/text.h>
#include <kioskade/kit/host.h>

void host_charge(const struct host *host, struct change *change)
{
    if (!host_takes_coins(host))
        return;
    change_add(change, "credits", -1);
    change_add(change, "meter.cabinet.credits_spent", 1);
    if (host->settings->coins.bonus_every > 0)
        change_set_number(change, COIN_RUN_KEY, 0);
}

int64_t host_coins_lacking(const struct host *host)
{
    int64_t lacking =
        host->settings->cabinet.coins_per_credit - ledger_number(host->ledger, "coin_part", 0);
    return lacking > 0 ? lacking : 1;
}

struct figure host_price(const struct host *host)
{
    const struct coin_value *value = &host->settings->coins.value;
    struct figure price = {""};
    if (!host_takes_coins(host))
        return price;
    if (host_can_start(host))
        TEXT_COPY(price.text, tr("1 CREDIT"));
    else if (value->amount)
        TEXT_FORMAT(price.text, tr("INSERT %s"),
                    coin_value_of(value, host_coins_lacking(host)).text);
    else
        TEXT_COPY(price.text, tr("INSERT COIN"));
    return price;
}
