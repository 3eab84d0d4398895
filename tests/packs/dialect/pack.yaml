id: dialect
name: The spec dialect
description: Specs of the spec runner itself. All but shelby_spec.lua pass under busted too.
api: 1
