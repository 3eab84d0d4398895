-- What this pack adds to the hall's rules and its tutorial.

local RULES = "With the Faculty, the door that you take decides the next two, and three doors a "
  .. "year have a prize. Any draft can be dealt again for money, or skipped for a rest. Pass marks "
  .. "are about doubled, and the examiner makes a move in each round. Teaching earns 3 marks for 1 "
  .. "time. A hard question earns more, but has two parts. In the last round you may throw in "
  .. "everything: a mark for each 15 intelligence, $15, 6 goodwill, 4 time or Result."

local LESSON = "Perks that add marks and perks that multiply them feed each other, so read them. "
  .. "The door that you take decides the next two, and the map shows which lead to prizes. "
  .. "An examiner makes a move in each round, and the plan lists them."

---@param def table
register.override("thesis:thesis", function(def)
  def.rules = def.rules .. "\n\n" .. RULES
  def.tutorial = { unpack(def.tutorial) }
  table.insert(def.tutorial, LESSON)
end)
