id: queen_bee
name: Queen Bee
version: 0.1.0
description: Rule a hive from spring to winter, one petitioner at a time. A five-minute game of cards.
author: The Shelby authors
api: 3
