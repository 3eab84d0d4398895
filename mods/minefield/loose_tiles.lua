-- The hall's challenge: a small field that needs no guess, played for money against time.

local FIELD, PRIZE, CLEANING_UP, BACKING_OUT = "6x6/5", 6, 3, 1

register.encounter {
  id = "loose_tiles",
  title = "the loose tiles",
  weight = 1,
  once = true,
  ---@param player Player
  run = function(player)
    ui.say("A janitor stops you. Someone has hidden five glitter mines under the floor tiles.")
    local offer = "\"Find the safe ones, with no hints, and I'll pay $%d. Set one off, and you "
      .. "sweep up: that's %d time. Give up halfway, %d.\""
    ui.say(offer:format(PRIZE, CLEANING_UP, BACKING_OUT))
    if ui.choose("Will you help?", { "Test the tiles", "Edge along the wall" }) == 2 then
      ui.say("You shuffle past with your back to the lockers.")
      return
    end

    local result = hall.play("minefield", { variant = FIELD })
    if result.quit then
      ui.say("You retrace your steps, very slowly.")
      player:add_time(-BACKING_OUT)
    elseif not result.won then
      ui.say("The janitor hands you a broom. You will sparkle until graduation.")
      player:add_time(-CLEANING_UP)
    elseif result.hints > 0 then
      ui.say('"I said no hints." The janitor thanks you, and keeps the money.')
    else
      ui.say("The janitor puts a cone on each mine, and pays up.")
      player:add_money(PRIZE)
    end
  end,
}
