-- The dragon, who waits on the last step. What gets past it depends on how the run has gone.

local dilemma = require("lib.dilemma")
local effect = require("lib.effect")

local WARNING_STEPS = 8
local CLEVER = 45 -- The intelligence that shortens a defence.
local QUESTIONS = { "deadline", "cipher", "authors", "legs", "culprit", "trace" }

-- Each run draws one mood, so that no single plan is always the best.
local MOODS = {
  { news = "Its hoard was in tulips, and it needs cash.", fee = 80, revisions = 13, sneak = 60 },
  { news = "It is about to go on sabbatical.", fee = 120, revisions = 8, sneak = 60 },
  { news = "It has been up all night marking.", fee = 120, revisions = 13, sneak = 70 },
}

local PORTRAIT = [[
              ______
             /_____/|      /\    /\
        ___/  o   \ '     /  \/\/  \
  ~ ~  (oo__       \_____/  /  /    \
   ~ ~   vvv\__            '  '  ___/\__/>
               \__/\_\_____/\_\_/]]

local NARROW_PORTRAIT = [[
          ______
         /_____/|    /\    /\
    ___/  o   \ '   /  \/\/  \
~  (oo__       \___/  /  /    \
 ~   vvv\__          '  '  ___/\_/>
           \__/\_\___/\_\_/]]

---This run's prices.
---@param player Player
---@return { news: string, fee: integer, questions: integer, revisions: integer, sneak: integer }
local function terms(player)
  storage.mood = storage.mood or rng.int(1, #MOODS)
  local mood = MOODS[storage.mood]
  return {
    news = mood.news,
    fee = storage.lenient and mood.fee / 4 or mood.fee,
    questions = storage.sold_egg and 4 or 3,
    revisions = mood.revisions - (storage.rehearsed and 4 or 0),
    sneak = mood.sneak + (player:has("lab_coat") and 10 or 0) + (storage.knows_vents and 10 or 0),
  }
end

---@param player Player
local function read_notice(player)
  local price = terms(player)
  local notice = "A notice says: pay $%d, or answer %d questions without a miss. Having %d "
    .. "intelligence waives one; so does spending %d time on revisions. Failures are eaten, as are "
    .. "%d%% of those who sneak past."
  notice = notice:format(price.fee, price.questions, CLEVER, price.revisions, 100 - price.sneak)
  ui.say(notice, { fg = "yellow" })
end

---@param player Player
---@param count integer How many questions there are.
local function defend(player, count)
  local questions = rng.shuffle { unpack(QUESTIONS) }
  for index = 1, count do
    if not hall.run(questions[index]).solved then
      player:kill("The dragon finds your argument thin, and you rather stringy.")
      return
    end
  end
  effect.apply(player, {
    say = '"No further questions, Doctor." You look behind you to see who it means.',
    intelligence = 5,
    money = 5,
  })
end

-- What each quest earns. These are left off the menu of a player who hasn't earned them.
---@type Way[]
local TROPHIES = {
  {
    label = "Present your waiver",
    spends = "waiver",
    time = 5,
    say = "The dragon reads it twice, looking for a mistake. Even dragons fear the registrar.",
  },
  {
    label = "Return its child",
    spends = "whelp",
    money = 15,
    say = '"GERALD! Where have you BEEN?" You are waved through, and paid for babysitting.',
  },
  {
    label = "Show it who you cited",
    spends = "paper",
    intelligence = 10,
    say = 'The dragon turns straight to the references. "A seminal work," it purrs.',
  },
}

---@param count integer
---@return string
local function ordeal(count)
  return ("%d question%s, and a miss is DEATH"):format(count, count == 1 and "" or "s")
end

---@class DragonWay: Way
---@field questions? integer Makes it a defence, of this many questions.
---@field plays? string An entry to play, by its full id. Failing it is fatal.

---@param e { list: DragonWay[] }
local function check(e)
  assert(#e.list > 0, "there must be a way left")
  for _, way in ipairs(e.list) do
    effect.check(way)
    assert(way.label, "a way needs a `label`")
    assert(QUESTIONS[way.questions or 1], "`questions` must be from 1 to " .. #QUESTIONS)
    local kind = way.plays and assert(hall.about(way.plays), "`plays` must be an entry").kind
    assert(not kind or kind == "encounter" or kind == "puzzle", "`plays` must be an entry")
  end
end

---@param player Player
---@return DragonWay[]
local function ways(player)
  local price = terms(player)
  local count = price.questions - (player:intelligence() >= CLEVER and 1 or 0)
  local list = {
    {
      label = "Defend your thesis: " .. ordeal(count),
      questions = count,
      say = "The dragon puts on its reading glasses, and calls in the imps.",
    },
    {
      label = "Revise it first: " .. ordeal(count - 1),
      questions = count - 1,
      time = -price.revisions,
      say = "You change everything, and then change it back. The dragon calls it much improved.",
    },
    {
      label = "Pay the graduation fee",
      money = -price.fee,
      say = "The dragon adds it to the endowment, and lies back down on top.",
    },
    {
      label = "Sneak past",
      odds = price.sneak,
      win = { say = "Years of being overlooked by the faculty finally pay off." },
      lose = { kills = "Your phone reminds you, loudly, of your meeting with the dragon." },
    },
    {
      label = "Back away, to prepare",
      steps = -1,
      say = '"Take all the time you need," says the dragon, who knows how much you have.',
    },
  }
  for _, trophy in ipairs(TROPHIES) do
    if player:has(trophy.spends) then
      table.insert(list, 1, trophy)
    end
  end
  return pack.emit("ways", { list = list }, check).list
end

register.encounter {
  id = "dragon",
  title = "the dragon",
  -- Never drawn: the `step` handler below sends for it.
  weight = 0,
  ---@param player Player
  run = function(player)
    ui.art(PORTRAIT, {
      fg = "red",
      narrow = NARROW_PORTRAIT,
      image = "art/dragon.svg",
      alt = "A red dragon in a mortarboard, breathing smoke.",
    })
    ui.say("The Dragon of Graduate Studies lies across the exit, on a hoard of unread theses.")
    if storage.sold_egg then
      ui.say("It has a receipt for one egg, with your name on it. It has an extra question.")
    end
    local way = dilemma.offer(player, ways(player), "How will you pass?") --[[@as DragonWay?]]
    if way and way.questions then
      defend(player, way.questions)
    elseif way and way.plays and hall.run(way.plays).solved == false then
      player:kill("The dragon admires the attempt, and has it with a little salt.")
    end
  end,
}

register.action {
  id = "notice",
  key = "notice",
  title = "the dragon's notice",
  label = "Reread the dragon's notice",
  ---@return boolean?
  when = function()
    return storage.warned
  end,
  run = read_notice,
}

-- These two handlers have ids, so that a hall which extends this one can `exclude` the dragon.

register.on("start", function()
  ui.say("Your degree is at the far end of this hall. So is a dragon. Save something for it.")
end, { id = "dragon_news" })

---@param player Player
---@param e Event
register.on("step", function(player, e)
  if player:steps_left() == 0 then
    e.id = "campus:dragon"
  elseif player:steps_left() <= WARNING_STEPS and not storage.warned then
    storage.warned = true
    ui.say("Smoke drifts along the ceiling. The dragon is in. " .. terms(player).news)
    read_notice(player)
  end
end, { id = "dragon_waits" })
