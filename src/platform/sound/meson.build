sound_needs = [base, libm, dependency('alsa', include_type: 'system')]
sound = declare_dependency(
  dependencies: sound_needs,
  link_with: static_library(
    'sound',
    files('effects.c', 'mixer.c', 'pcm.c', 'speaker.c', 'survey.c', 'synth.c'),
    dependencies: sound_needs,
  ),
)
