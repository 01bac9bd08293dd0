ui = declare_dependency(
  dependencies: [draw],
  link_with: static_library(
    'ui',
    files(
      'button.c',
      'confetti.c',
      'controls.c',
      'dialog.c',
      'icon.c',
      'layout.c',
      'logo.c',
      'panel.c',
      'scene.c',
      'scene_text.c',
    ),
    dependencies: [draw],
  ),
)
