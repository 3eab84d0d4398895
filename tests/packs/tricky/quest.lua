-- Each stage counts on what the one before it stored, and a `when` guards that.

register.item { id = "thesis" }

register.encounter {
  id = "plea",
  once = true,
  run = function()
    if ui.confirm("Find my thesis?") then
      storage.quest = { reward = rng.int(3, 9), clues = {} }
    end
  end,
}

register.encounter {
  id = "clue",
  when = function()
    return storage.quest ~= nil and #storage.quest.clues < 3
  end,
  run = function(player)
    table.insert(storage.quest.clues, player:position())
    if #storage.quest.clues == 3 then
      player:give("thesis")
    end
  end,
}

register.action {
  id = "hand_in",
  label = "Hand in the thesis",
  when = function(player)
    return player:has("thesis")
  end,
  run = function(player)
    player:take("thesis")
    player:add_money(storage.quest.reward)
  end,
}
