-- What a win earns.

local fields = require("tests.fields")

-- A field whose first row is safe but for its corner, over rows of nothing but mines.
local function win(mine_rows, flag, profile)
  local picture = { "*" .. ("."):rep(19) }
  for row = 1, mine_rows do
    picture[row + 1] = ("*"):rep(20)
  end
  local game = harness.game("minefield", { state = fields.laid(picture), profile = profile })
  if flag then
    game:send("flag 1 1")
  end
  for column = 2, 20 do
    game:send("1 " .. column)
  end
  assert.is_true(game.outcome.won)
  return game.achievements
end

describe("a win", function()
  it("earns more among more mines, and without flags", function()
    assert.are.same({ "clear" }, win(1))
    assert.are.same({ "bare", "clear" }, win(2))
    assert.are.same({ "clear", "expert" }, win(5, true))
  end)

  it("counts towards ten", function()
    assert.are.same({ "clear", "ten" }, win(1, false, { wins = 9 }))
  end)
end)

describe("a loss", function()
  it("earns nothing", function()
    local game = harness.game("minefield", { state = fields.laid(fields.CLASSIC) })
    game:send("1 4")
    assert.are.same({ false, {} }, { game.outcome.won, game.achievements })
  end)
end)
