/* No real card is here: these use made-up descriptions, and a stand-in made of ALSA's own parts. */
#include "unit.h"

#include "platform/sound/outputs.h"
#include "platform/sound/pcm.h"

#include <kioskade/base/memory.h>
#include <kioskade/base/text.h>

#include <stdlib.h>
#include <unistd.h>

TEST(each_output_gets_a_name_that_its_card_can_play)
{
    static const struct {
        struct pcm_facts pcm;
        const char *name;
    } outputs[] = {
        {{"vc4hdmi0", "vc4-hdmi", "MAI PCM i2s-hifi-0", 0}, "sysdefault:CARD=vc4hdmi0"},
        {{"PCH", "HDA-Intel", "ALC892 Analog", 0}, "sysdefault:CARD=PCH"},
        {{"PCH", "HDA-Intel", "ALC892 Digital", 1}, "plughw:CARD=PCH,DEV=1"},
        {{"PCH", "HDA-Intel", "HDMI 0", 3}, "hdmi:CARD=PCH,DEV=0"},
        {{"PCH", "HDA-Intel", "HDMI 1", 7}, "hdmi:CARD=PCH,DEV=1"},
        {{"sofhdadsp", "sof-hda-dsp", "HDMI1 (*)", 3}, "plughw:CARD=sofhdadsp,DEV=3"},
    };
    int32_t hdmi_count = 0;
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        char name[64];
        outputs_name(&outputs[i].pcm, &hdmi_count, name, sizeof(name));
        assert_string_equal(name, outputs[i].name);
    }
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

/* As alsa.conf does with each card's, the main file loads another by a hook, which runs once. */
TEST(a_card_that_comes_late_gets_its_configuration)
{
    char folder[] = "/tmp/kioskade-alsa-XXXXXX", main_file[64], card_file[64], hook[200];
    assert_non_null(mkdtemp(folder));
    TEXT_FORMAT(main_file, "%s/alsa.conf", folder);
    TEXT_FORMAT(card_file, "%s/card.conf", folder);
    TEXT_FORMAT(hook,
                "pcm.early { type null }\n@hooks [ { func load files [ \"%s\" ] errors false } ]\n",
                card_file);
    write_file(main_file, hook);
    setenv("ALSA_CONFIG_PATH", main_file, 1);

    struct health_report report;
    assert_null(pcm_open("late", &report));
    snd_pcm_t *early = pcm_open("early", &report);
    assert_non_null(early);
    snd_pcm_close(early);
    write_file(card_file, "pcm.late { type null }\n");
    snd_pcm_t *late = pcm_open("late", &report);
    unlink(card_file);
    unlink(main_file);
    rmdir(folder);
    assert_non_null(late);
    snd_pcm_close(late);
    snd_config_update_free_global();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_output_gets_a_name_that_its_card_can_play),
        cmocka_unit_test(a_card_that_comes_late_gets_its_configuration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
