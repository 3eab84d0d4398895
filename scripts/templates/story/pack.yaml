# Every key is optional.
id: "PACK_ID"
name: "PACK_NAME"
# Before you export the game, take the # off the next line and put in your name.
# author: Ann Lee
version: 0.1.0
description: Say in a line what the story is about.
api: 3
