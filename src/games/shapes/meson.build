layers += {
  'shapes': {
    'uses': ['base', 'config', 'draw', 'kit', 'slot', 'ui'],
    'libraries': [cairo, json],
    'sources': files('art.c', 'game.c', 'model.c', 'rules_view.c', 'settings.c', 'view.c'),
  },
}
