layers += {
  'sound': {
    'uses': ['base'],
    'libraries': [alsa],
    'sources': files('effects.c', 'mixer.c', 'pcm.c', 'speaker.c', 'survey.c', 'synth.c'),
  },
}
