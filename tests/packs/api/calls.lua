-- Encounters that are never drawn, each of which makes some calls and stores what they gave.

local function probe(id, run)
  register.encounter { id = id, weight = 0, run = run }
end

probe("stats", function(player)
  player:add_time(-2)
  player:add_intelligence(3)
  for _ = 1, 3 do
    player:add_money(0.1)
  end
  player:move(-5)
  player:move(4)
  storage.seen = { player:time(), player:intelligence(), player:money(), player:position() }
  storage.left = player:steps_left()
end)

probe("ruin", function(player)
  player:add_money(-1000)
  player:add_money(50)
  ui.say("Last words.")
  ui.pause()
  ui.confirm("Never asked?")
  ui.say("Never said.")
end)

probe("kill", function(player)
  player:kill("A piano.")
end)

probe("bag", function(player)
  player:give("tea", 3)
  storage.took = { player:take("tea"), player:take("tea", 5), player:has("tea") }
  storage.count, storage.all = player:count("api:tea"), player:items()
end)

probe("prompts", function()
  local options = { "Red", { label = "Green", key = "g" }, { label = "Blue", disabled = true } }
  storage.choice = ui.choose("Colour?", options, { error = "Pick a colour." })
  storage.number = ui.ask("Number?", {
    validate = function(text)
      return tonumber(text) ~= nil, "Digits, please."
    end,
  })
  storage.sure = ui.confirm("Sure?", { error = "Yes or no." })
  ui.pause("Enter.", { strict = true, error = "Only Enter." })
end)

probe("shows", function()
  ui.clear()
  ui.say("Said.", { fg = "bright_red", bg = "#102030", bold = true, slow = true })
  ui.art("  /\\  ")
  print(1, true, nil)
  ui.wait(0.5)
  ui.sound("good")
  ui.music { { notes = "C4 E4:2 -:0.5", wave = "sine" }, { notes = "F#3", volume = 0.5 } }
  ui.music(nil)
end)

probe("rolls", function()
  storage.rolls = { rng.int(1, 6), rng.float(), rng.chance(0.5), rng.pick { "a", "b" } }
  storage.random = math.random(10)
  local list = { 1, 2, 3, 4, 5, 6, 7, 8 }
  storage.in_place, storage.list = rng.shuffle(list) == list, list
end)

probe("files", function()
  pack.data("data/thing.json").list[1] = "changed"
  storage.json, storage.csv = pack.data("data/thing.json"), pack.data("data/people.csv")
  storage.text, storage.sides = pack.data("data/note.txt"), require("lib.dice").sides
  storage.id, storage.ghosts = pack.id, pack.settings.ghosts
end)

probe("catches", function()
  storage.problem = select(2, pcall(rng.int, 2, 1))
  storage.answer = select(2, pcall(ui.ask, "Inside pcall?"))
end)

probe("nests", function()
  storage.solved = hall.run("barrel").solved
  storage.story = hall.play("tale", { variant = "long" })
  storage.board = hall.play("count")
end)
