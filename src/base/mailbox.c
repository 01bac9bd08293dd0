#include <kioskade/base/mailbox.h>

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct mailbox {
    pthread_t thread;
    void (*serve)(struct mailbox *);
    int fd;
    pthread_mutex_t lock; /* held only to copy what follows */
    pthread_cond_t posted, slept;
    bool is_asleep, has_post, has_report, closing;
    uint32_t flags;
    struct health_report report;
    size_t order_size;
    unsigned char order[];
};

static void *run(void *context)
{
    struct mailbox *mailbox = context;
    mailbox->serve(mailbox);
    return NULL;
}

struct mailbox *mailbox_open(const char *name, size_t order_size, void (*serve)(struct mailbox *))
{
    struct mailbox *mailbox = memory_zeroed(1, sizeof(*mailbox) + order_size);
    mailbox->serve = serve;
    mailbox->order_size = order_size;
    mailbox->fd = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    pthread_mutex_init(&mailbox->lock, NULL);
    pthread_cond_init(&mailbox->posted, NULL);
    pthread_cond_init(&mailbox->slept, NULL);

    /* Signals are the main thread's. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    if (mailbox->fd < 0 || pthread_create(&mailbox->thread, NULL, run, mailbox) != 0) {
        log_error("cannot start the %s thread: out of memory, tasks or descriptors", name);
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_setname_np(mailbox->thread, name);
    return mailbox;
}

void mailbox_close(struct mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
    mailbox->closing = true;
    pthread_mutex_unlock(&mailbox->lock);
    pthread_cond_signal(&mailbox->posted);
    pthread_join(mailbox->thread, NULL);
    pthread_cond_destroy(&mailbox->posted);
    pthread_cond_destroy(&mailbox->slept);
    pthread_mutex_destroy(&mailbox->lock);
    close(mailbox->fd);
    free(mailbox);
}

void mailbox_post(struct mailbox *mailbox, const void *order, uint32_t flags)
{
    pthread_mutex_lock(&mailbox->lock);
    if (order)
        memcpy(mailbox->order, order, mailbox->order_size);
    mailbox->flags |= flags;
    mailbox->has_post = true;
    pthread_mutex_unlock(&mailbox->lock);
    pthread_cond_signal(&mailbox->posted);
}

void mailbox_settle(struct mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
    while (mailbox->has_post || !mailbox->is_asleep)
        pthread_cond_wait(&mailbox->slept, &mailbox->lock);
    pthread_mutex_unlock(&mailbox->lock);
}

bool mailbox_take(struct mailbox *mailbox, bool wait, void *order, uint32_t *flags)
{
    pthread_mutex_lock(&mailbox->lock);
    while (wait && !mailbox->has_post && !mailbox->closing) {
        mailbox->is_asleep = true;
        pthread_cond_signal(&mailbox->slept);
        pthread_cond_wait(&mailbox->posted, &mailbox->lock);
    }
    mailbox->is_asleep = false;
    memcpy(order, mailbox->order, mailbox->order_size);
    *flags = mailbox->flags;
    mailbox->flags = 0;
    mailbox->has_post = false;
    bool is_open = !mailbox->closing;
    pthread_mutex_unlock(&mailbox->lock);
    return is_open;
}

int mailbox_fd(const struct mailbox *mailbox)
{
    return mailbox->fd;
}

void mailbox_report(struct mailbox *mailbox, const struct health_report *report)
{
    pthread_mutex_lock(&mailbox->lock);
    mailbox->report = *report;
    mailbox->has_report = true;
    eventfd_write(mailbox->fd, 1);
    pthread_mutex_unlock(&mailbox->lock);
}

bool mailbox_collect(struct mailbox *mailbox, struct health_report *report)
{
    pthread_mutex_lock(&mailbox->lock);
    bool had_report = mailbox->has_report;
    if (had_report) {
        eventfd_t count = 0;
        eventfd_read(mailbox->fd, &count);
        *report = mailbox->report;
        mailbox->has_report = false;
    }
    pthread_mutex_unlock(&mailbox->lock);
    return had_report;
}
