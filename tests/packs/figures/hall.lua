-- The hall reduced to its numbers: `core` is balanced against it, and `simulate` tested on it.

local function encounter(id, weight, time, intelligence, money)
  register.encounter {
    id = id,
    weight = weight,
    run = function(player)
      if time then
        player:add_time(-rng.int(1, time))
      end
      if intelligence then
        player:add_intelligence(rng.int(intelligence[1], intelligence[2]))
      end
      if money then
        player:add_money(rng.int(money[1], money[2]))
      end
    end,
  }
end

encounter("nothing", 30)
encounter("professor", 10, 3, { 0, 2 })
encounter("grad_student", 10, 4)
encounter("grunt_work", 15, 3, { -3, -1 })
encounter("grade_papers", 10, 3, nil, { 2, 4 })
encounter("huge_raise", 0, nil, nil, { 1000, 1000 })

-- Generated, since a fixed puzzle would wait for the other before it came again.
for _, stat in ipairs { "intelligence", "money" } do
  register.puzzle {
    id = stat,
    generate = function()
      return { question = "Say yes.", answers = { "yes" } }
    end,
    reward = { [stat] = { 2, 4 } },
    penalty = { [stat] = { -9, -5 } },
  }
end
