-- The game itself: its stats, its words and its score. `shelby play PACK_ID` starts it.

register.stat { id = "fuel", start = { 16, 20 }, death = "The engine coughs, and you drift." }
register.stat { id = "hull", start = 10, max = 10, death = "The ship lets in the view." }

register.hall {
  id = "PACK_ID",
  title = "PACK_NAME",
  rules = "Make ten jumps to the station. Each burns 2 fuel. Your score is fuel x hull.",
  steps = 10,
  step_cost = { fuel = -2 },
  -- The weight of all the puzzles together, against the encounters' own.
  puzzle_weight = 2,

  ---@param player Player
  ---@return number
  score = function(player)
    return player:get("fuel") * player:get("hull")
  end,

  variants = {
    { id = "normal", title = "The usual run" },
    { id = "long", title = "The long way round", steps = 20, start_percent = { fuel = 150 } },
  },

  -- Any key that is left out here has a plain default. Your editor lists the keys.
  words = {
    player = "Captain",
    move = "Jump (2 fuel)",
    view = "Check the dials",
    quit = "Abandon ship",
    step = "The stars smear.",
    unit = "jump",
    units = "jumps",
    marker = ">",
    goal = "[DOCK]",
    distance = "The station is {steps} away.",
    won = "The clamps close. You have docked.",
    lost = "Lost in space",
    summary = "The ship's log",
  },
}

-- An action with `say` and `effects` needs no script.
register.action {
  id = "skim",
  key = "skim",
  title = "skimming",
  label = "Skim a star (1 hull, for 2 to 4 fuel)",
  say = "You open the scoops and try not to look down.",
  effects = { fuel = { 2, 4 }, hull = -1 },
}
