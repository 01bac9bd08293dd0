status_sources = files('status.c', 'status_metrics.c', 'status_text.c')
cli_sources = status_sources + files(
  'backup.c',
  'call.c',
  'check_config.c',
  'doctor/display.c',
  'doctor/doctor.c',
  'doctor/exam.c',
  'doctor/input.c',
  'doctor/sound.c',
  'history.c',
  'main.c',
  'odds.c',
)
