-- The field of study: chosen at the start, it gives a knack that is always on, a trick with a few
-- uses, and ways of its own in dilemmas (`field = "philosophy"`).

local effect = require("lib.effect")

local TRICKS = 3

local FIELDS = {
  {
    id = "mathematics",
    label = "Mathematics: learn more by reading; spend intelligence to skip steps",
    welcome = "You are issued a pencil and a bin. The bin is the important one.",
  },
  {
    id = "economics",
    label = "Economics: find more by searching; spend money to buy time",
    welcome = "You are issued an assumed ladder and a very real invoice, which you forward.",
  },
  {
    id = "engineering",
    label = "Engineering: automate grunt work; spend time to build gadgets",
    welcome = "You are issued a roll of tape. Pi is 3 until further notice.",
  },
  {
    id = "philosophy",
    label = "Philosophy: spend time to dispute wrong answers; know that you know nothing",
    welcome = "You are issued a chair, or at any rate the appearance of one.",
  },
}

---The field that the config fixes, if it names one.
---@return table?
local function configured()
  for _, field in ipairs(FIELDS) do
    if field.id == pack.settings.field:lower() then
      return field
    end
  end
  if pack.settings.field:lower() ~= "ask" then
    ui.say(
      ('Your config has the field "%s", which is not taught here.'):format(pack.settings.field)
    )
  end
end

---@return table
local function asked()
  local options = {}
  for index, field in ipairs(FIELDS) do
    options[index] = { label = field.label, key = field.id }
  end
  return FIELDS[ui.choose("What do you study?", options)]
end

---@param _ Player
---@param e Event
register.on("start", function(_, e)
  storage.lenient = e.variant == "easy" or nil
  local field = configured() or asked()
  storage.field, storage.tricks = field.id, TRICKS
  ui.say(field.welcome)
end, { id = "fields" })

-- The knacks. They only ever help, and leave dilemmas alone, so that prices on menus stay true.
---@param e Event
register.on("change", function(_, e)
  local is_gain = e.amount > 0
  if e.source == "hall:read" and is_gain and storage.field == "mathematics" then
    e.amount = e.amount + 2
  elseif e.source == "hall:search" and is_gain and storage.field == "economics" then
    e.amount = e.amount + 2
  elseif e.source == "core:grunt_work" and storage.field == "engineering" then
    e.amount = e.stat == "time" and -1 or 0
  end
end, { sources = { "hall:read", "hall:search", "core:grunt_work" } })

-- Notes each loss for the `failed` handler below, which isn't told what a puzzle has cost.
---@param e Event
register.on("change", function(_, e)
  if e.amount <= 0 and storage.field == "philosophy" then
    storage.last_loss = { source = e.source, stat = e.stat, amount = e.amount }
  end
end, { id = "last_loss", stats = { "intelligence", "money" } })

---@param field string
---@return boolean
local function has_trick(field)
  return storage.field == field and (storage.tricks or 0) > 0
end

---@param player Player
---@param it Effect
local function play_trick(player, it)
  effect.apply(player, it)
  storage.tricks = storage.tricks - 1
  ui.say(("That trick has %d of its %d uses left."):format(storage.tricks, TRICKS))
end

---Puts a field's trick on the hall's menu, for as long as the player can afford it.
---@param field string
---@param trick Way|{ id: string, title: string, gadgets: string[]? }
local function offer_trick(field, trick)
  register.action {
    id = trick.id,
    key = trick.id,
    title = trick.title,
    label = ("%s (%s)"):format(trick.label, effect.describe(trick)),
    ---@param player Player
    ---@return boolean
    when = function(player)
      return has_trick(field)
        and player:steps_left() > (trick.steps or 0)
        and not effect.ruins(player, trick)
    end,
    ---@param player Player
    run = function(player)
      play_trick(player, trick)
      if trick.gadgets then
        player:give(trick.gadgets[storage.tricks + 1])
      end
    end,
  }
end

offer_trick("mathematics", {
  id = "skip",
  title = "skipping steps",
  label = "Leave a step to the reader",
  intelligence = -6,
  steps = 1,
  say = "The next step is trivial, and is omitted.",
})

offer_trick("economics", {
  id = "hire",
  title = "hiring undergraduates",
  label = "Hire an undergraduate",
  time = 3,
  money = -9,
  say = "They do your chores, and put it down as leadership experience.",
})

offer_trick("engineering", {
  id = "build",
  title = "building gadgets",
  label = "Build the next gadget from scrap",
  time = -2,
  gadgets = { "skateboard", "master_key", "duck" },
  say = "It works, and there are only three screws left over.",
})

---@param player Player
---@param e Event
register.on("failed", function(player, e)
  local loss = storage.last_loss
  storage.last_loss = nil
  if not (has_trick("philosophy") and loss and loss.source == e.id) then
    return
  end
  local dispute = {
    time = -1,
    [loss.stat] = math.floor(-loss.amount),
    say = 'You ask what is meant by "wrong". It is quicker to give you a refund.',
  }
  local question = ("Dispute the question (%s)?"):format(effect.describe(dispute))
  if not effect.ruins(player, dispute) and ui.confirm(question) then
    play_trick(player, dispute)
  end
end, { title = "disputing questions" })
