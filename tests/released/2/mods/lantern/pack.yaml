id: lantern
name: Lantern
version: 1.2.0
description: A short walk in the dark.
api: 2
hall: lantern
settings: { moths: 1 }
