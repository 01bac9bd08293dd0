layers += {
  'sound': {
    'uses': ['base'],
    'libraries': [alsa],
    'sources': files('mixer.c', 'outputs.c', 'pcm.c', 'speaker.c', 'survey.c', 'synth.c'),
  },
}
