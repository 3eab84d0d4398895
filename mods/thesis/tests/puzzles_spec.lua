-- Solves each form of question from its text alone.

local student = require("tests.student")

local words = pack.data("data/words.yaml")

local function sorted(text)
  local letters = {}
  for letter in text:lower():gmatch(".") do
    table.insert(letters, letter)
  end
  table.sort(letters)
  return table.concat(letters)
end

local function only(list, is_it)
  local found = {}
  for _, member in ipairs(list) do
    found[#found + 1] = is_it(member) and member or nil
  end
  assert.are.equal(1, #found)
  return found[1]
end

-- Each is given the question's numbers, its text and its choices.
local solve = {}

function solve.next_term(n)
  return 3 * n[5] - 3 * n[4] + n[3]
end

function solve.mean(n)
  return 3 * n[3] - n[1] - n[2]
end

function solve.overhead(n)
  return n[2] * 100 / (100 - n[1])
end

function solve.handshakes(n)
  local shakes = -n[2]
  for guest = 1, n[1] do
    shakes = shakes + guest - 1
  end
  return shakes
end

function solve.pages(n)
  return n[2] - n[1] + 1 - n[3]
end

function solve.markers(n)
  return n[2] / n[1] / n[3] * n[4] * n[5]
end

function solve.binary(n)
  return tonumber(tostring(n[1]), 2)
end

function solve.numerals(_, text)
  local total, last = 0, math.huge
  for letter in text:match("page (%u+)"):gmatch(".") do
    local value = ({ I = 1, V = 5, X = 10, L = 50, C = 100 })[letter]
    total, last = total + value - (value > last and 2 * last or 0), value
  end
  return total
end

function solve.overlap(n)
  return n[2] + n[3] + n[4] - n[1]
end

function solve.pens(n)
  return n[1] * n[2] - n[1] + 1
end

function solve.abstract(n)
  return (n[1] - n[2]) / 2
end

function solve.anagram(_, text)
  return only(words.clued, function(entry)
    return sorted(entry.word) == sorted(text:match("Unscramble (%u+)"))
  end).word
end

function solve.missing_vowels(_, text)
  return only(words.phrases, function(phrase)
    return phrase:upper():gsub("[AEIOU]", "") == text:match("was (.-)%?")
  end)
end

function solve.shelving(_, text, choices)
  table.sort(choices)
  return choices[text:find("second") and 2 or 3]
end

function solve.odd_one_out(_, _, choices)
  local function kind(word)
    return only(words.kinds, function(list)
      return (" " .. table.concat(list, " ") .. " "):find(" " .. word .. " ")
    end)
  end
  return only(choices, function(word)
    local alike = 0
    for _, other in ipairs(choices) do
      alike = alike + (kind(other) == kind(word) and 1 or 0)
    end
    return alike == 1
  end)
end

-- Tries every world: each of the eight sorts of person exists or doesn't.
function solve.syllogism(_, text, choices)
  local bits, count = {}, 0
  local function holds(claim, world)
    local how, subject, object = claim:match("(%a+) (%a+) are (%a+)")
    for _, group in ipairs { subject, object } do
      if not bits[group] then
        bits[group], count = 2 ^ count, count + 1
      end
    end
    local some, some_not = false, false
    for sort = 0, 7 do
      if bit32.btest(world, 2 ^ sort) and bit32.btest(sort, bits[subject]) then
        some = some or bit32.btest(sort, bits[object])
        some_not = some_not or not bit32.btest(sort, bits[object])
      end
    end
    return ({ All = not some_not, Some = some, No = not some })[how]
  end
  local first, second = text:match("(.-)%. (.-)%.")
  for index = 1, 3 do
    local follows = true
    for world = 0, 255 do
      local is_possible = holds(first, world) and holds(second, world)
      follows = follows and (not is_possible or holds(choices[index], world))
    end
    if follows then
      return choices[index]
    end
  end
  return choices[4]
end

function solve.turns(_, text)
  local right_of = { north = "east", east = "south", south = "west", west = "north" }
  local facing = text:match("face (%a+)")
  for word in text:gmatch("%a+") do
    for _ = 1, ({ right = 1, about = 2, left = 3 })[word] or 0 do
      facing = right_of[facing]
    end
  end
  return facing
end

function solve.queue(_, text)
  local behind, is_behind = {}, {}
  for one, how, other in text:gmatch("(%a+) is (%a+) o?f? ?(%u%a+)") do
    local front, back = how == "ahead" and one or other, how == "ahead" and other or one
    behind[front], is_behind[back] = back, true
  end
  local first = only({ "Ada", "Bo", "Cyrus", "Dev" }, function(name)
    return not is_behind[name]
  end)
  return text:find("second") and behind[first] or behind[behind[first]]
end

function solve.overrun(n)
  local minutes = n[3] + n[1] + n[4]
  return ("%d:%02d"):format(n[2] + math.floor(minutes / 60), minutes % 60)
end

for id, solver in pairs(solve) do
  it(id .. " takes the answer that its text leads to, and stakes nothing", function()
    for seed = 1, 12 do
      local _, wrong = student.answers(id, { seed = seed })
      local missed = harness.run(id, { seed = seed, inputs = { wrong } })
      local question, numbers, choices = missed.text:match("[^\n]+"), {}, {}
      for number in question:gmatch("%d+") do
        table.insert(numbers, tonumber(number))
      end
      for choice in missed.text:gmatch("\n%d%) ([^\n]+)") do
        table.insert(choices, choice)
      end
      local run = harness.run(id, { seed = seed, inputs = { solver(numbers, question, choices) } })
      assert.is_true(run.solved, question)
      assert.is_false(missed.solved)
      assert.are.same(run.player, missed.player)
    end
  end)
end
