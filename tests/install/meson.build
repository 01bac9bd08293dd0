# For the linters. test_new_game.py builds it into the program.
static_library('tally', 'tally/game.c', dependencies: layer['kit'])
