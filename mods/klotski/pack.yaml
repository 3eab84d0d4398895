id: klotski
name: Klotski
version: 1.1.0
description: Slide the blocks until the big one can leave. Forty levels, and a hint that is never wrong.
api: 3
