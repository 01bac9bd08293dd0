status_sources = files('status.c', 'status_metrics.c', 'status_text.c')
cli_sources = status_sources + files(
  'backup.c',
  'call.c',
  'check_config.c',
  'history.c',
  'main.c',
  'odds.c',
)
