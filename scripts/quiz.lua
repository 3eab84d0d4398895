-- The game of a pack that has quiz sheets and no game of its own. It runs as that pack's script.
-- Each question is a scene, so a save resumes at it even after the sheet has been edited.

---@class Sheets
---@field title string
---@field letters string The accented letters in them.
---@field ids string[] Their questions.
---@field weights number[] One for each question.

---@type Sheets, fun(id: string, ...: string|number): string, fun(say: function, ...): string?
local sheets, say, in_english = ...

local HALL = pack.id .. ":" .. pack.id
local FEW = math.min(10, #sheets.ids)
-- How often practice asks one question, and how many misses the ending lists.
local MOST_TRIES, MOST_LISTED = 3, 50
-- The modulus of the shuffle's hash. It is small enough for Lua to hold its square exactly.
local PRIME = 94906249

---@class Turn Where a question comes in an attempt.
---@field id string
---@field place number

---@param a Turn
---@param b Turn
---@return boolean
local function comes_before(a, b)
  return a.place < b.place or a.place == b.place and a.id < b.id
end

---@type integer[] A hash of each question's id.
local numbers = {}
---@type { seed: integer?, turns: Turn[] } The latest shuffle, which is kept to save repeating it.
local latest = { turns = {} }

---@param id string
---@return integer
local function number_of(id)
  local number = 0
  for at = 1, #id do
    number = (number * 257 + id:byte(at)) % PRIME
  end
  return number
end

---The questions in the order that `seed` gives. A question's place comes from its own id and weight
---alone. So a save need hold only the last one asked, and editing one question moves no other.
---@param seed integer
---@return Turn[]
local function shuffled(seed)
  if latest.seed ~= seed then
    local turns = {}
    for index, id in ipairs(sheets.ids) do
      numbers[index] = numbers[index] or number_of(id)
      local mixed = numbers[index]
      for _ = 1, 3 do
        mixed = (mixed + seed) % PRIME
        mixed = mixed * mixed % PRIME
      end
      -- Sorting by exponential variates, each divided by its weight, gives a weighted shuffle.
      local wait = -math.log((mixed + 0.5) / PRIME) / sheets.weights[index]
      turns[index] = { id = id, place = math.floor(wait * PRIME) }
    end
    table.sort(turns, comes_before)
    latest.seed, latest.turns = seed, turns
  end
  return latest.turns
end

---The first turn after the last that was taken.
---@return Turn?
local function next_turn()
  local turns = shuffled(storage.seed)
  local low, high = 1, #turns + 1
  while storage.last and low < high do
    local middle = math.floor((low + high) / 2)
    if comes_before(storage.last, turns[middle]) then
      high = middle
    else
      low = middle + 1
    end
  end
  return turns[low]
end

---@type table<string, true>
local exists = {}
for _, id in ipairs(sheets.ids) do
  exists[id] = true
end

---@type { edit: table?, ids: table<string, true> } The latest result of `answered_before`.
local carried = { ids = {} }

---The questions that were answered before the sheets were last edited. A reworded question has a
---new id and a new place, so after an edit the order is walked again from its start, skipping
---these. The host lists them in `edit`.
---@param edit? { turn: integer, answered: string[] }
---@return table<string, true>
local function answered_before(edit)
  if edit and (storage.edit or {}).turn ~= edit.turn then
    -- The host lists the whole attempt's answers, but this save may be from earlier in it.
    storage.edit, storage.last = { turn = edit.turn, asked = storage.asked }, nil
  end
  if carried.edit ~= edit then
    carried.edit, carried.ids = edit, {}
    local answered = edit and edit.answered or {}
    for index = 1, edit and math.min(#answered, storage.edit.asked) or 0 do
      carried.ids[answered[index]] = true
    end
  end
  return carried.ids
end

---The next new question: one that the player has missed before, while there are any to revise.
---@param variant table
---@return string?
local function next_id(variant)
  local answered = answered_before(variant.edit)
  for _, whole in ipairs(type(variant.missed) == "table" and variant.missed or {}) do
    local id = whole:sub(#pack.id + 2)
    if not storage.revised[id] and not answered[id] and exists[id] then
      storage.revised[id] = true
      return id
    end
  end
  repeat
    storage.last = next_turn()
    local id = storage.last and storage.last.id
  until not (id and (storage.revised[id] or answered[id]))
  return storage.last and storage.last.id
end

---Says a message of the catalogue.
---@param id string
---@param ... string|number
local function tell(id, ...)
  ui.say(say(id, ...), { recorded = in_english(say, id, ...) })
end

---Shows a heading, and takes the last question's picture away.
---@param heading string The id of a message.
---@param ... string|number
local function begin_page(heading, ...)
  ui.say("")
  ui.say(say(heading, ...), { bold = true, recorded = in_english(say, heading, ...) })
  ui.image(false)
end

---@param id string
---@param variant table
---@param heading string
---@param ... string|number
---@return table
local function ask(id, variant, heading, ...)
  begin_page(heading, ...)
  local how =
    { verdict = not variant.secret, stakes = false, accents = true, letters = sheets.letters }
  return hall.run(id, how)
end

---Cuts a long text short, so that the list of misses stays within the limit on output.
---@param text string
---@return string
local function cut(text)
  local past = utf8.offset(text, 300)
  return past and past <= #text and text:sub(1, past - 1) .. "…" or text
end

---@param id string
---@param variant table
local function ask_first(id, variant)
  storage.asked = storage.asked + 1
  local result =
    ask(id, variant, "quiz-heading", "number", storage.asked, "total", variant.questions)
  if result.solved then
    storage.right = storage.right + 1
  elseif result.question and not variant.secret then
    if #storage.missed < MOST_LISTED then
      table.insert(storage.missed, { cut(result.question), cut(result.given), cut(result.answer) })
    end
    if variant.repeats then
      table.insert(storage.again, { id = id, tries = 1 })
    end
  end
end

---@param variant table
local function ask_again(variant)
  local miss = table.remove(storage.again, 1)
  local is_missed = exists[miss.id] and not ask(miss.id, variant, "quiz-again").solved
  if is_missed and miss.tries + 1 < MOST_TRIES then
    table.insert(storage.again, { id = miss.id, tries = miss.tries + 1 })
  end
end

register.encounter {
  id = "quiz.question",
  hall = HALL,
  run = function()
    if not storage.seed then
      storage.seed, storage.asked, storage.right = rng.int(1, PRIME - 1), 0, 0
      storage.missed, storage.again, storage.revised = {}, {}, {}
    end
    local variant = hall.variant()
    local id = storage.asked < variant.questions and not storage.is_spent and next_id(variant)
    storage.is_spent = not id
    if id then
      ask_first(id, variant)
    elseif storage.again[1] then
      ask_again(variant)
    else
      return hall.go("quiz.end")
    end
    hall.go("quiz.question")
  end,
}

register.encounter {
  id = "quiz.end",
  hall = HALL,
  title = say("quiz-end"),
  ending = "won",
  run = function()
    begin_page("quiz-result", "right", storage.right, "total", storage.asked)
    if storage.missed[1] then
      tell("quiz-missed")
    end
    for _, miss in ipairs(storage.missed) do
      ui.say("")
      tell("quiz-miss", "question", miss[1], "given", miss[2], "answer", miss[3])
    end
    local unlisted = storage.asked - storage.right - #storage.missed
    if storage.missed[MOST_LISTED] and unlisted > 0 then
      tell("quiz-more-missed", "count", unlisted)
    end
  end,
}

register.hall {
  id = pack.id,
  title = sheets.title,
  intro = say("quiz-intro", "count", #sheets.ids),
  rules = say("quiz-rules"),
  first = "quiz.question",
  words = { ending = "{title}" },
  score = function()
    return storage.right
  end,
  variants = {
    { id = "all", title = say("quiz-all"), questions = #sheets.ids },
    { id = "ten", title = say("quiz-ten"), questions = FEW },
    {
      id = "practice",
      title = say("quiz-practice"),
      questions = FEW,
      ranked = false,
      missed = true,
      repeats = true,
    },
    {
      id = "test",
      title = say("quiz-test"),
      questions = #sheets.ids,
      listed = false,
      -- A top ten would show each pupil the marks of the others.
      ranked = false,
      once = true,
      secret = true,
    },
  },
}
