id: search
description: Specs for the `search` namespace, as a script sees it.
