packages:
  - apps/*
  - packages/*

# Not in the root package.json, where an install from a git URL would run esbuild's install script.
publicHoistPattern:
  - tsx

ignoreScripts: true
savePrefix: ""
