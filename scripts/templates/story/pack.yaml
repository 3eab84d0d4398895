# Every key is optional. Put your name in `author` before you export the game.
id: "PACK_ID"
name: "PACK_NAME"
version: 0.1.0
description: Say in a line what the story is about.
api: 3
