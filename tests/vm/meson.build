executable('input-trace', 'input_trace.c', dependencies: layer['input'])
