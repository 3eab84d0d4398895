description: Uses each part of the Lua API, for its specs to check.
settings: { listen: false, force: "", ghosts: 3 }
