# Every key is optional. `name` is the title of the quiz.
id: "PACK_ID"
name: "PACK_NAME"
version: 0.1.0
description: Say in a line what the questions are about.
api: 3
