kioskade-machine(5)

# NAME

kioskade-machine - a slot machine for Kioskade's game Reels

# DESCRIPTION

A machine file gives symbols, their weights, and wins, in the syntax of *kioskade.ini*(5). Add
machines to *games* under [cabinet], where reels stands for the one that *machine* under [reels]
chooses. A name such as party means party.ini or party/party.ini, first in machines/ beside
kioskade.ini, then among the shipped machines, orbit and fruit. Anything with a / or ending in .ini
is a path.

*kioskade odds* _MACHINE_ reports mistakes, and prints the exact odds.

Only *match* and *pays* are required. Files are named from the machine file's folder. A picture is a
PNG or JPEG of up to 65 megapixels, or an SVG.

# KEYS

## [machine]

*name*
	The title. The default is the file's name.

*logo*
	A picture beside the title; or alone, if *name* is not given.

*tagline*
	A line on its tile in the lobby.

*reels*
	3, the default, 4 or 5.

*bets*
	Up to 8 bets, like 1, 3, 5. The default is 1.

*start_balance*
	What a new game starts with. The default is 100.

*background*, *drum*, *rim*, *accent*, *text*
	Colours, as #rrggbb. The default text suits the background.

*picture*
	A picture behind everything.

*stars*
	yes or no. The default is yes, unless there is a picture or a light background.

*font*
	A .ttf or .otf file.

## [symbol NAME]

Up to 32.

*image*, *glyph*
	A picture; or an emoji or a few characters. With neither, the name is drawn.

*color*, *colour*
	Of the glyph or the name, as #rrggbb.

*crop*
	The part of a picture kept in a square frame: top, bottom, left, right or center; or no, for
	all of it. auto, the default, crops only photos.

*weight*
	Its stops on every reel, or one number a reel, like 5, 2, 0. The default is 1.

*role*
	plain, the default; winner, on which a new game opens; or loser, which never counts toward a
	win.

## [win NAME]

Up to 32. Only the best matching win is paid; of equals, the first in the file.

*match*
	One entry a reel: a symbol, a choice like bell|bar, same or any. All the same entries show one
	symbol, never a loser. any asks nothing of its window.

*order*
	fixed, the default, reads left to right; any takes the windows in any order.

*pays*
	The prize, times the bet. The bet itself is not given back.

## [sounds]

A WAV, Ogg or FLAC file, or none, for *music* or any effect of *kioskade.ini*(5)'s [sounds] but
CrossSum's. These come before the cabinet's while the machine is on screen.

# EXAMPLE

```
[machine]
name = Sevens

[symbol seven]
glyph = 7
color = #d8141e
role = winner

[symbol bar]
weight = 3

[win three-sevens]
match = seven, seven, seven
pays = 30

[win three-bars]
match = bar, bar, bar
pays = 1
```

# SEE ALSO

*kioskade*(1), *kioskade.ini*(5)
