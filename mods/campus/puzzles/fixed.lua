-- Registers every puzzle in data/puzzles.quiz.csv. Recordings depend on their order.

for _, puzzle in ipairs(require("lib.puzzle_file").read()) do
  register.puzzle(puzzle)
end
