-- Solves each generated puzzle from its words alone, by trying everything: exactly one answer must
-- fit, and the puzzle must accept it.

local DAYS = { "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday" }

local solvers = {}

function solvers.deadline(text)
  local today, wait = text:match("It is (%a+)%. A report is due in (%d+)")
  for index, day in ipairs(DAYS) do
    if day == today then
      local due = index
      for _ = 1, tonumber(wait) do
        due = due % 7 + 1
      end
      return { DAYS[due] }
    end
  end
end

function solvers.cipher(text)
  local shift, code = text:match("moved (%d).*What was (%u+)")
  local word = code:gsub(".", function(letter)
    return string.char((letter:byte() - 65 - shift) % 26 + 65)
  end)
  return { word }
end

function solvers.authors(text)
  local clues, names, fits = {}, {}, {}
  for a, relation, b in text:gmatch("(%u%l+) is (%l+) (%u%l+)%.") do
    clues[#clues + 1] = relation == "before" and { a, b } or { b, a }
    names[a], names[b] = true, true
  end
  local wanted = ({ first = 1, second = 2, third = 3, last = 4 })[text:match("Who is (%l+)")]
  local function extend(order, places)
    for name in pairs(names) do
      if not places[name] then
        order[#order + 1], places[name] = name, #order + 1
        extend(order, places)
        order[#order], places[name] = nil, nil
      end
    end
    if #order == 4 then
      for _, clue in ipairs(clues) do
        if places[clue[1]] > places[clue[2]] then
          return
        end
      end
      fits[#fits + 1] = order[wanted]
    end
  end
  extend({}, {})
  return fits
end

function solvers.legs(text)
  local heads, legs = text:match("(%d+) heads and (%d+) legs")
  local fits = {}
  for goats = 0, tonumber(heads) do
    if 4 * goats + 2 * (heads - goats) == tonumber(legs) then
      fits[#fits + 1] = goats
    end
  end
  return fits
end

function solvers.culprit(text)
  local fits = {}
  for suspect in text:gmatch('(%a+): "') do
    local truths = 0
    for speaker, verb, who in text:gmatch('(%a+): "It (%S+) (%a+)%."') do
      local named = suspect == (who == "me" and speaker or who)
      if verb == "was" and named or verb == "wasn't" and not named then
        truths = truths + 1
      end
    end
    fits[#fits + 1] = truths == 1 and suspect or nil
  end
  return fits
end

function solvers.trace(text)
  local start, rounds, less = text:match("x be (%d+)%. Do this (%d+) times.-subtract (%d+)")
  return { (start - less) * 2 ^ rounds + less }
end

for id, solve in pairs(solvers) do
  describe(id, function()
    it("has exactly one answer, and takes it", function()
      for seed = 1, 50 do
        local missed = harness.run(id, { seed = seed, inputs = { "no idea" } })
        assert.is_false(missed.solved)
        local fits = solve(missed.text)
        assert.are.equal(1, #fits, missed.text)
        assert.is_true(harness.run(id, { seed = seed, inputs = fits }).solved, missed.text)
      end
    end)
  end)
end
