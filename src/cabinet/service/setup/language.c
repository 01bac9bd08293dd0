#include "../../preferences.h"
#include "setup.h"

static void enter(struct service *service, millis now)
{
    (void)now;
    struct chooser *chooser = service->state;
    for (size_t i = 0; language_code(i); i++) {
        if (language_can_be_shown(language_code(i)))
            choices_add(&chooser->choices, language_code(i), language_name(language_code(i)),
                        false);
    }
    chooser_begin(service, schema_find(service->settings->schema, "cabinet", "language"),
                  TR_LATER("For the words and the figures on screen."));
    if (service->step)
        service->title = TR_LATER("WELCOME! CHOOSE A LANGUAGE");
}

static bool activate(struct service *service, const struct control *control, millis now)
{
    if (!text_equal(control->id, "import"))
        return chooser_activate(service, control, now);
    service_show(service, &stick_page, NULL, now);
    return true;
}

static void view(const struct service *service, struct scene *scene)
{
    if (!service->step) {
        chooser_view(service, scene);
        return;
    }
    struct rect area = page_frame(service, scene, page_rescue_hint(service));
    page_buttons(scene, &area, &(struct control){.id = "import", .label = tr("IMPORT FROM USB")},
                 1);
    chooser_draw(service->state, scene, area);
}

const struct page language_page = {.name = "language",
                                   .title = TR_LATER("LANGUAGE"),
                                   CHOOSER_PAGE,
                                   .enter = enter,
                                   .activate = activate,
                                   .view = view};
