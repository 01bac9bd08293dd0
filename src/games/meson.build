subdir('slot')
subdir('shapes')
subdir('reels')
subdir('crosssum')
