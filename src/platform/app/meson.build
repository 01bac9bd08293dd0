layers += {
  'app': {
    'uses': ['assets', 'base', 'cabinet', 'config', 'draw', 'games', 'render', 'store', 'ui'],
    'sources': files('app.c', 'desk.c', 'errands.c', 'files.c', 'health.c', 'panel.c', 'proposal.c', 'setup.c', 'stock.c'),
  },
}
