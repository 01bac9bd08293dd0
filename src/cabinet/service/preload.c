/* The pages that are a press away, drawn ahead on a copy of the menu. */
#include "page.h"

#include <stdlib.h>

static void preload_leaf(const struct service *service, struct sheet sheet, int32_t ahead,
                         struct scene *scene)
{
    sheet_turn(&sheet, ahead);
    sheet_view(&sheet, scene, page_frame(service, scene, NULL));
}

void page_preload(const struct service *service, const struct page *page, struct scene *scene)
{
    if (page->is_offered && !page->is_offered(service))
        return;
    struct service copy = *service;
    copy.page = NULL;
    copy.state = NULL;
    copy.sheet = (struct sheet){0};
    service_show(&copy, page, NULL, scene->context.now);
    if (page->list) {
        sheet_begin(&copy.sheet, *service->parts.host->screen);
        page->list(&copy, &copy.sheet);
        preload_leaf(&copy, copy.sheet, 0, scene);
    } else {
        page->view(&copy, scene);
    }
    if (page->free_state)
        page->free_state(copy.state);
    free(copy.state);
    sheet_free(&copy.sheet);
}

void service_preload_onward(const void *self, struct scene *scene)
{
    const struct service *service = self;
    scene->context.has_footer = false;
    if (service->page->list)
        preload_leaf(service, service->sheet, 1, scene);
    if (service->page->preload)
        service->page->preload(service, scene);
}
