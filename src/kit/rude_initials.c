#include "scores_private.h"

#include <kioskade/base/text.h>

#include <string.h>

/* Obscenities, slurs and hate marks, in English and a few neighbouring languages. Operators add to
 * it with [scores] refuse. */
static const char built_in[] =
    "ANL, ARS, ASS, AZZ, BCH, CNT, COC, COK, COQ, CUL, CUM, DCK, DIC, DIK, DIQ, DIX, DYK, FAG, "
    "FAP, "
    "FCK, FCU, FDP, FGT, FKN, FKU, FU, FUC, FUK, FUQ, FUX, GOY, HDP, JAP, JIZ, JZZ, KKK, KNT, KUM, "
    "KUT, KYS, NAZ, NGA, NGR, NIG, NZI, PIS, PNS, POO, PUT, SEX, SHT, SLT, TIT, TWT, VAG, WNK, "
    "WOG, "
    "WOP, WTF, XXX";

static bool is_listed(const char *initials, const char *list)
{
    char entry[INITIALS + 4], entries[sizeof(built_in) + sizeof(struct score_settings)];
    TEXT_FORMAT(entry, " %s,", initials);
    TEXT_FORMAT(entries, " %s,", list);
    return *initials && strstr(entries, entry);
}

bool initials_are_refused(const char *initials, const struct score_settings *settings)
{
    return is_listed(initials, built_in) || is_listed(initials, settings->refuse);
}
