-- Registers every puzzle in data/puzzles.yaml.

local puzzle_file = require("lib.puzzle_file")

for _, puzzle in ipairs(puzzle_file.read(pack.data(puzzle_file.PATH))) do
  register.puzzle(puzzle)
end
