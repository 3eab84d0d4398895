id: core
name: Shelby Center
version: 1.1.0
description: The hall as you first find it, with its professors, grunt work and riddling imps.
api: 1
