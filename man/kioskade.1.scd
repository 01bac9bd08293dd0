kioskade(1)

# NAME

kioskade - run an arcade cabinet or touch kiosk

# SYNOPSIS

*kioskade* _COMMAND_ [*--config* _FILE_] [*--state-dir* _DIR_]

*kioskade* [_COMMAND_] *--help*

*kioskade* *--version*

# DESCRIPTION

Kioskade plays three games, Shapes, Reels and CrossSum, straight on the screen, with arcade buttons or
a touch panel. It needs no desktop. The money is play money: it is for amusement only, pays nothing
out, and is certified by nobody.

# COMMANDS

*run* [*--first-boot*]
	Runs the cabinet; kioskade.service does this at boot. SIGHUP reloads the settings.

*doctor*
	Checks the daemon, settings, screen, input devices, sound, state and fonts, and gives the cure
	for each problem. It is safe while the cabinet runs. As root it also names other accounts'
	programs that hold the screen, and reads the mixer without the group audio.

*check-config* [_FILE_]
	Prints every effective setting, or every fault with its line. The cabinet's own file is judged
	as the service would: as root, down to whether its account can read each file.

*reload*
	Has the running cabinet read its settings again, and fails with the reason if it refuses them.
	It needs root, or the service's account. *systemctl reload kioskade* runs it.

*odds* _GAME_ [*--json*] [*--bet* _N_]
	Prints exact odds, counted by the code that pays. _GAME_ is shapes, a machine's name or
	file, or reels for the machine that the settings choose. *--bet* matters where a win has a
	prize for each bet. A prize machine's odds are for the stock in hand, and say how long it
	should last.

*status* [_FILE_] [*--json*] [*--prometheus*]
	Prints balances, credits, prizes, the period and lifetime meters, health and the cabinet's
	name, also while the cabinet runs. _FILE_ is a backup, from any cabinet, to read in place of the
	state. It is checked whole, and is not changed.

*history* [_FILE_] [*--csv*]
	Prints past plays, oldest first, in the cabinet's time zone. _FILE_ is a backup, as for *status*.

*report* [_WHAT_] [*--json*] [*--csv*] [*--html*]
	Prints each pupil's facts, and each prize given by day. _WHAT_ is pupils or prizes, for just
	one of them. Pupils' names need root.

*backup* _FILE_
	Copies the state, also while the cabinet runs. Settings and machine files are not in the copy.

*restore* _FILE_
	Puts a backup in the state's place, and keeps the replaced state beside it. Stop the cabinet
	first.

*export* _FOLDER_
	Makes a folder named for the cabinet inside _FOLDER_, with its meters, history, reports,
	*doctor*'s findings, settings and a backup, also while the cabinet runs. It replaces that
	cabinet's last export there. It holds the PIN and pupils' names, and so needs root.

*import* [_FOLDER_] [*--check*] [*--restore*]
	Checks an export, or a folder with a kioskade.ini, a machines folder or a class list, says what
	changes, and applies all of it or nothing. Stop the cabinet first. With no _FOLDER_ it finishes
	an import that was cut short; kioskade-import.service does that before each start.

*replay* _SCRIPT_ [*--size* _WxH_] [*--seed* _N_] [*--first-boot*] [*--stick* _DIR_]
	Plays a script, or with - standard input, on a panel in memory. Unless flags name others, it
	uses the default settings and keeps no state. The language is in replay.md, in the manual.

*errand*
	Does one thing that needs root for the service menu: sets the clock, restarts, shuts down, or
	uses a USB stick. kioskade-errand.socket runs it, for the service's account alone.

# OPTIONS

Options follow the command.

*--config* _FILE_
	Reads the settings from _FILE_.

*--state-dir* _DIR_
	Uses the saved state in _DIR_.

*--json*, *--csv*, *--html*, *--prometheus*
	Prints for a script, a spreadsheet, a browser or a metrics collector.

*--bet* _N_
	Gives the odds at this one of the machine's bets.

*--size* _WxH_
	The panel's size, each side from 64 to 8192. The default is 1920x1080.

*--seed* _N_
	Makes the same draws every time.

*--first-boot*
	Asks on screen how to set the cabinet up, unless that has been done or there is a settings file.

*--check*
	Only says what an import would change.

*--restore*
	Also puts the folder's backup in the state's place.

*--stick* _DIR_
	Has _DIR_ stand for a USB stick. It needs *--config* and *--state-dir*.

*--help*, *--version*
	Prints help, or the version.

# EXIT STATUS

0 for success; 1 for a failure, or a problem that *doctor* found; 2 for a wrong call.

# ENVIRONMENT

*KIOSKADE_DATA*
	The folder that holds the shipped machines/.

*KIOSKADE_LEGACY_KMS*
	1 avoids atomic commits, for a graphics driver that gets them wrong.

# FILES

@CONFIG_FILE@
	The settings.

/var/lib/kioskade
	The saved state.

@DOC_DIR@/examples
	Settings for a coin cabinet, a touch kiosk, a prize stand and a classroom.

# SEE ALSO

*kioskade.ini*(5), *kioskade-machine*(5), *systemctl*(1), *journalctl*(1)
