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
    '--add-comments=TRANSLATORS',
    '--no-location',
    '--package-name=kioskade',
    '--output=@OUTPUT@',
    '@INPUT@',
  ],
  build_by_default: true,
)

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
  command: [find_program('msgfmt'), '--check-format', '--output-file=@OUTPUT@', '@INPUT@'],
  build_by_default: true,
)
run_command('mkdir', '-p', build_data / 'locale/C', check: true)
run_command('ln', '-sfT', '../../../po', build_data / 'locale/C/LC_MESSAGES', check: true)
