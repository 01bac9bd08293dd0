cli_sources = files('call.c', 'check_config.c', 'history.c', 'main.c', 'odds.c', 'status.c')
