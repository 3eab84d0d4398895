-- A puzzle with a shape of its own: the one imp that kills, and so the one that can be refused.

local CHOICES = { "16", "64", "256", "Uh... uh... no?" }
local CORRECT = 2

register.puzzle {
  id = "deadly_imp",
  title = "Reviewer 2",
  weight = 0.1,
  once = true,
  ---@param player Player
  ---@return boolean? solved
  run = function(player)
    ui.say("An imp in full doctoral robes bars the way. Its name tag says Reviewer 2.")
    ui.say("This imp is DEADLY: answer wrongly and you die.", { fg = "red", bold = true })
    if ui.choose("Will you risk it?", { "Hear the question", "Walk away" }) == 2 then
      ui.say("You withdraw your submission. The imp looks almost lonely.")
      -- Neither solved nor failed.
      return nil
    end

    if ui.choose("Find the product of 8 and 8!", CHOICES) == CORRECT then
      ui.say('"Accept," the imp whispers. It has never said the word before.')
      player:add_intelligence(4)
      player:add_money(4)
      return true
    end

    ui.say('"Reject," says the imp, and requests revisions for the rest of your life.')
    player:add_time(-player:time())
    return false
  end,
}
