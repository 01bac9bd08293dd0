/* Every step of a replay script is fit to be played. None is played, so nothing is written. */
#include "fuzz.h"

#include "platform/replay/script.h"

static const char file[] = "script.replay";
static const struct size panel = {1280, 720};

static void require_playable(const struct step *step)
{
    enum verb verb = step->verb;
    REQUIRE(verb < VERB_COUNT && step->duration >= 0);
    REQUIRE((verb == VERB_OPEN || verb == VERB_SHOT) == (step->text && *step->text));
    if (verb == VERB_PRESS || verb == VERB_HOLD || verb == VERB_RELEASE)
        REQUIRE(step->action > ACTION_NONE && step->action < ACTION_COUNT);
    if (verb == VERB_TAP || verb == VERB_TOUCH || verb == VERB_DRAG) {
        REQUIRE(step->from.x >= 0 && step->from.x < panel.w);
        REQUIRE(step->from.y >= 0 && step->from.y < panel.h);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct script script = {
        .file = fmemopen((void *)bytes, size, "r"), .name = file, .panel = panel};
    REQUIRE(script.file);
    struct problems problems = {0};
    struct step step;
    for (uint32_t line = 0; script_next(&script, &step, &problems); line = step.line) {
        REQUIRE(step.line > line && problems.errors == 0);
        require_playable(&step);
        free(step.text);
    }
    /* Reading may stop short of the end only with an error. */
    REQUIRE(feof(script.file) || problems.errors > 0);
    require_explained(problems.errors == 0, &problems, file);
    fclose(script.file);
    return 0;
}
