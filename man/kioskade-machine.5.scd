kioskade-machine(5)

# NAME

kioskade-machine - a slot machine for Kioskade's game Reels

# DESCRIPTION

A machine file gives symbols, their weights, and wins, in the syntax of *kioskade.ini*(5). Add
machines to *games* under [cabinet], where reels stands for the one that *machine* under [reels]
chooses. A name such as party means party.ini or party/party.ini, first in machines/ beside
kioskade.ini, then among the shipped machines: orbit, wildwood, fruit, classic and giveaway.
Anything with a / or ending in .ini is a path.

*kioskade odds* _MACHINE_ reports mistakes, and prints the exact odds.

It needs a symbol, and something to win: a symbol's *pays*, or a [win]. Each [win] needs *match*, and
either *pays* or *prize*. Files are named from the machine file's folder. A picture is a
PNG or JPEG of up to 65 megapixels, or an SVG.

# KEYS

A language in brackets translates a key that is words on screen: *name[de]* and *tagline[de]* under
the machine's heading, *name[de]* under a symbol or a win, and *prize[de]*.

## [machine]

*name*
	The title. The default is the file's name.

*logo*
	A picture beside the title; or alone, if *name* is not given.

*tagline*
	A line on its tile in the lobby, and under a prize machine's title.

*reels*
	From 3, the default, to 6.

*rows*
	From 1, the default, to 5.

*pay*
	lines, the default, or ways: runs from the left in any row, paid for each way to join them.
	With ways there can be no [win].

*cost*
	A spin's stake is the bet times this. The default is the number of lines, or 1 for ways.

*bets*
	Up to 8 bets, like 1, 3, 5. The default is 1.

*start_balance*
	What a new game starts with. The default is 100.

*next_turn*
	On a prize machine, the seconds until the next visitor may spin, or staff. The default is 10.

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
	plain, the default; winner, on which a new game opens; loser, which never counts toward a win;
	wild, which stands in for any but a scatter, blank or loser; scatter, which counts anywhere; or
	blank, a gap between pictures.

*pays*
	Times the bet, for a run of 1, 2, 3... from the left: one amount a reel. A scatter's are times
	the whole stake, for 1, 2, 3... anywhere, and the last holds for more.

*multiplier*, *multiplies*
	What a wild multiplies a win by when it stands in: once, the default, or for each.

*free_spins*
	What 1, 2, 3... of a scatter give. The last holds for more.

## [strips]

In place of weights. The keys 1, 2... list each reel's symbols from the top down: up to 1,000.

## [lines]

The keys 1, 2... give each line a row for each reel, from 1 at the top: up to 100 lines. The default
is the middle row.

## [free-spins]

*multiplier*
	Of every win in them. The default is 1.

*retrigger*
	Whether they can win more. The default is yes.

## [win NAME]

Up to 32. Only each line's best win is paid; of equals, the first in the file.

*match*
	One entry a reel: a symbol, a choice like bell|bar, same or any. All the same entries show one
	symbol, never a loser or a blank. any asks nothing of its window.

*order*
	fixed, the default, reads left to right; any takes the windows in any order.

*pays*
	The prize, times the bet. The bet itself is not given back. Or the whole prize at each bet.

*wild*
	With no, wilds do not stand in.

*prize*
	In place of *pays*, the name of a thing to give away. Every win must then have one, and the
	rarest that matches is given. Such a machine has one row and no money, and is refused in coin
	play. Where it has no name or colours, it takes the cabinet's. Prize draws have local laws.

*stock*, *per_day*
	How many of the prize may be given in all, and in one day. The default is no limit.

*image*, *glyph*, *crop*
	The prize's picture. The default is the symbol that *match* names, or else a wrapped box.

*pulse*
	For how many milliseconds the win lights *prize* under [lamps], up to 10000. The default is 500.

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
