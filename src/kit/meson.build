layers += {
  'kit': {
    'uses': ['base', 'draw', 'ui'],
    'libraries': [json],
    'sources': files('odds.c', 'scores.c', 'scores_view.c', 'signing.c'),
  },
}
