id: minefield
name: Minefield
version: 1.1.0
description: Minesweeper, from a five-by-five lawn to an expert field that never makes you guess.
api: 3
