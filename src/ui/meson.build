layers += {
  'ui': {
    'uses': ['base', 'draw'],
    'libraries': [cairo, glib],
    'sources': files(
      'button.c',
      'card.c',
      'confetti.c',
      'controls.c',
      'dialog.c',
      'gift_box.c',
      'icon.c',
      'layout.c',
      'lights.c',
      'logo.c',
      'panel.c',
      'picture.c',
      'scene.c',
      'scene_text.c',
      'theme.c',
      'tiles.c',
    ),
  },
}
