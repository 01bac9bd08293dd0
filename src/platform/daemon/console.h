#pragma once

#include <stdbool.h>
#include <systemd/sd-event.h>

/*
 * The terminal on standard input, of which a process has one. A cabinet's console is kept in
 * graphics mode with its keyboard muted. A console where somebody started us by hand keeps Ctrl+C,
 * and shows its text whenever there is no picture.
 */
void console_take(sd_event *loop);
void console_give_back(void);

/* systemd resets a unit's terminal before each of its commands, ExecReload= among them. */
void console_take_again(void);

/* Somebody started us at this machine's keyboard, and needs it to stop us. */
bool console_is_attended(void);

void console_set_lit(bool lit);
