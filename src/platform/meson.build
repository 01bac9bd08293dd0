subdir('input')
subdir('display')
subdir('daemon')
subdir('window')
