# The files in tests/recordings and tests/formats were played on this pack, so it must not change.
id: corridor
version: 1.0.0
description: Every kind of prompt, and every kind of thing that a save holds.
