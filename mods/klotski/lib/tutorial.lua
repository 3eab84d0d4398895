-- The tutorial: the pages of lib/text.lua, with pictures for the goal and for a move.

local miniature = require("lib.miniature")
local text = require("lib.text")

local START = "BAAC/DAAE/DFGE/H..I/HJKI"
local SOLVED = "HDCE/HDBE/J..I/FAAI/GAAK"
-- After "g dl", the move that the second page explains.
local MOVED = "BAAC/DAAE/DF.E/HG.I/HJKI"

---@param after string
---@return fun(screen: Screen): Line[]
local function from_start_to(after)
  return function(screen)
    return miniature.pair(START, after, screen)
  end
end

local sliding = text.tutorial[2]

return {
  { text = text.tutorial[1], picture = from_start_to(SOLVED) },
  {
    text = sliding.text,
    browser = sliding.browser,
    touch = sliding.touch,
    picture = from_start_to(MOVED),
  },
  unpack(text.tutorial, 3),
}
