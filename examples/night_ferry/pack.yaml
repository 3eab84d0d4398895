id: night_ferry
name: The Night Ferry
version: 0.1.0
description: A story with five endings, about a ferry that never goes straight. Written in YAML alone.
author: The Shelby authors
api: 3
depends: [klotski]
