# Every text that the screen can show.
sources = []
foreach name, spec : layers
  sources += spec['sources']
endforeach
template = custom_target(
  input: sources,
  output: 'kioskade.pot',
  command: [
    find_program('xgettext'),
    '--from-code=UTF-8',
    '--keyword=tr',
    '--keyword=tr_count:1,2',
    '--keyword=TR_LATER',
    '--keyword=TR_SENSE:1c,2',
    '--add-comments=TRANSLATORS',
    '--no-location',
    '--no-wrap',
    '--package-name=kioskade',
    '--output=@OUTPUT@',
    '@INPUT@',
  ],
  build_by_default: true,
)

msgfmt = [find_program('msgfmt'), '--check-format', '--output-file=@OUTPUT@', '@INPUT@']
languages = ['ar', 'de', 'es', 'fr', 'hi', 'it', 'ja', 'nl', 'pl', 'pt', 'uk', 'zh']
foreach code : languages
  custom_target(
    input: code + '.po',
    output: code + '.mo',
    command: msgfmt,
    install: true,
    install_dir: get_option('datadir') / 'kioskade/locale/C/LC_MESSAGES',
  )
endforeach

# The pseudo-language is for tests, and is not installed.
stretched = custom_target(
  input: template,
  output: 'pseudo.po',
  command: [find_program('stretch.py'), '@INPUT@'],
  capture: true,
)
custom_target(
  input: stretched,
  output: 'pseudo.mo',
  command: msgfmt,
  build_by_default: true,
)
run_command('mkdir', '-p', build_data / 'locale/C', check: true)
run_command('ln', '-sfT', '../../../po', build_data / 'locale/C/LC_MESSAGES', check: true)
