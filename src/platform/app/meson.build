layers += {
  'app': {
    'uses': ['base', 'cabinet', 'config', 'draw', 'games', 'render', 'store', 'ui'],
    'sources': files('app.c', 'desk.c', 'health.c', 'panel.c', 'setup.c', 'stock.c'),
  },
}
