-- The levels are `none`, and for each pair `a`, `b` and `a+b`. No other perk of the Faculty's is
-- drafted, and no exam can be failed or passed, so a bot earns all the marks that it can.

local PAIRS = {
  { "first_principles", "momentum" },
  { "first_principles", "good_question" },
  { "deep_pockets", "overheads" },
  { "salami", "replication" },
  { "word_of_mouth", "applause" },
  { "warm_up", "encore" },
  { "lesson_plan", "sabbatical" },
}

local known = {}
local function add_level(...)
  local id, gives = table.concat({ ... }, "+"), {}
  for index, perk in ipairs { ... } do
    gives[index] = "faculty:" .. perk
  end
  if not known[id] then
    known[id] = true
    local level = { id = id, title = id, text = id, pass = 20, gives = gives }
    register.add("thesis:levels", level)
  end
end

register.add("thesis:levels", { id = "none", title = "none", text = "none", pass = 20 })
for _, pair in ipairs(PAIRS) do
  add_level(pair[1])
  add_level(pair[2])
  add_level(pair[1], pair[2])
end

register.on("thesis:exam", function(_, e)
  e.forgiven = 1000
end)

register.on("thesis:draft", function(_, e)
  for _, about in ipairs(hall.about()) do
    e.weights[about.id] = about.id:find("^faculty:") and 0 or nil
  end
end)
