#include "console.h"

#include <kioskade/base/log.h>
#include <kioskade/base/memory.h>

#include <errno.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

/* Static, because the crash handler needs it. */
static struct console {
    bool is_virtual, attended, is_covered;
    int keyboard_mode;
    struct termios line;
    sd_event_source *typing, *switching;
} console;

/* Makes only system calls, so it is safe in a signal handler. */
static void console_restore(void)
{
    if (console.is_virtual) {
        ioctl(STDIN_FILENO, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
        ioctl(STDIN_FILENO, KDSKBMODE, console.keyboard_mode);
        ioctl(STDIN_FILENO, KDSETMODE, KD_TEXT);
    }
    if (console.attended)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &console.line);
}

static void on_crash(int number)
{
    console_restore();
    raise(number);
}

static void console_restore_on_crash(void)
{
    static const int fatal[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT, SIGSEGV};
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &action, NULL);
}

/* What is typed in play must not be left for the shell to run. */
static int on_typing(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)events, (void)context;
    char discarded[256];
    return read(fd, discarded, sizeof(discarded)) > 0 ? 0 : -EIO;
}

static int on_switch_request(sd_event_source *source, const struct signalfd_siginfo *info,
                             void *context)
{
    (void)source, (void)info, (void)context;
    ioctl(STDIN_FILENO, VT_RELDISP, console.is_covered ? 0 : 1);
    return 0;
}

static void console_keep_only_interrupt(sd_event *loop)
{
    struct termios quiet = console.line;
    quiet.c_lflag &= ~(tcflag_t)(ECHO | ICANON);
    quiet.c_lflag |= ISIG;
    /* Ctrl is a game button, and so are Z and S. */
    quiet.c_iflag &= ~(tcflag_t)IXON;
    quiet.c_cc[VSUSP] = _POSIX_VDISABLE;
    quiet.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    sd_event_add_io(loop, &console.typing, STDIN_FILENO, EPOLLIN, on_typing, NULL);

    /* So are Alt and Left. The kernel is to ask before it switches consoles. */
    if (console.is_virtual &&
        sd_event_add_signal(loop, &console.switching, SIGUSR1, on_switch_request, NULL) >= 0)
        ioctl(STDIN_FILENO, VT_SETMODE, &(struct vt_mode){.mode = VT_PROCESS, .relsig = SIGUSR1});
    console_restore_on_crash();
}

static void console_mute(void)
{
    unsigned int device = 0;
    if (ioctl(STDIN_FILENO, TIOCGDEV, &device) == 0)
        ioctl(STDIN_FILENO, VT_ACTIVATE, minor(device));
    if (ioctl(STDIN_FILENO, KDSKBMODE, K_OFF) != 0 ||
        ioctl(STDIN_FILENO, KDSETMODE, KD_GRAPHICS) != 0)
        log_warning("cannot take the console over: %s; the unit needs StandardInput=tty-fail",
                    strerror(errno));
}

void console_take(sd_event *loop)
{
    console = (struct console){0};
    if (tcgetpgrp(STDIN_FILENO) != getpgrp())
        return;
    console.is_virtual = ioctl(STDIN_FILENO, KDGKBMODE, &console.keyboard_mode) == 0;
    /* A run that was killed left it muted, which is not the state to go back to. */
    if (console.keyboard_mode == K_OFF)
        console.keyboard_mode = K_UNICODE;

    /* Under sudo or tmux the terminal is not a console, but its keys still come from one. */
    bool local = console.is_virtual || !getenv("SSH_CONNECTION");
    console.attended =
        !getenv("NOTIFY_SOCKET") && local && tcgetattr(STDIN_FILENO, &console.line) == 0;
    if (console.attended)
        console_keep_only_interrupt(loop);
    else if (console.is_virtual)
        console_mute();
}

void console_take_again(void)
{
    if (console.is_virtual && !console.attended)
        console_mute();
}

void console_give_back(void)
{
    console_restore();
    sd_event_source_disable_unref(console.typing);
    sd_event_source_disable_unref(console.switching);
    console = (struct console){0};
}

bool console_is_attended(void)
{
    return console.attended;
}

/* It stays in text mode: holding the card hides it, and it returns however we end. */
void console_set_lit(bool lit)
{
    console.is_covered = lit;
}
