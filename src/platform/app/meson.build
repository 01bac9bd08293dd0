layers += {
  'app': {
    'uses': ['base', 'cabinet', 'config', 'draw', 'reels', 'render', 'store', 'ui'],
    'sources': files('app.c', 'desk.c', 'panel.c', 'settings_source.c', 'storage.c'),
  },
}
