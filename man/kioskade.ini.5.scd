kioskade.ini(5)

# NAME

kioskade.ini - a Kioskade cabinet's settings

# SYNOPSIS

@CONFIG_FILE@

# DESCRIPTION

A key that is left out has its default. Check changes with *kioskade check-config*, which also warns
where a default does not suit, and apply them with *kioskade reload*. A file with any error is refused whole, and the running settings stay.

A change made in the service menu overrides a key until this file gives that key another value.

# SYNTAX

Lines are headings like [display], or _key_ = _value_. Letter case does not matter in headings, keys
and keywords. A ; or # starts a comment, except within double quotes, or where # begins a colour.
Lists take commas. Amounts are whole units of play money, like 5 or $1,000. An unknown key is an error, and so is a key set twice.

# KEYS

Each is shown with its default.

@KEYS@
# LESSONS

Each of up to 32 headings like [lesson Sevens] is a lesson that is chosen on screen. It takes any key
of [crosssum] but pupils, ladder, lesson and duel, and has the rest from there.

# EXAMPLE

A coin cabinet with its monitor on end:

```
[display]
rotation = 90

[cabinet]
play = coin

[shapes]
paytable = arcade
```

There are more in @DOC_DIR@/examples.

# SEE ALSO

*kioskade*(1), *kioskade-machine*(5)
