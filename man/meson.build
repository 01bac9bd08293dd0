scdoc = find_program('scdoc', native: true)
make_page = find_program('make-page')
doc_dir = get_option('prefix') / get_option('datadir') / 'doc/kioskade'

foreach page : ['kioskade.1', 'kioskade.ini.5', 'kioskade-machine.5']
  custom_target(
    page,
    input: [page + '.scd', shipped_ini],
    output: page,
    command: [make_page, scdoc, '@INPUT@', config_file, doc_dir],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man' + page.split('.')[-1],
  )
endforeach
