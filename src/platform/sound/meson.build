layers += {
  'sound': {
    'uses': ['base'],
    'libraries': [alsa],
    'sources': files('mixer.c', 'pcm.c', 'speaker.c', 'survey.c', 'synth.c'),
  },
}
