layers += {
  'crosssum': {
    'uses': ['base', 'config', 'draw', 'kit', 'ui'],
    'libraries': [cairo, json],
    'sources': files(
      'art.c',
      'board_view.c',
      'game.c',
      'game_json.c',
      'generator.c',
      'grid.c',
      'interlude_view.c',
      'level.c',
      'model.c',
      'save.c',
      'selection.c',
      'solver.c',
      'targets.c',
      'typeset.c',
      'view_model.c',
      'welcome_view.c',
    ),
  },
}
