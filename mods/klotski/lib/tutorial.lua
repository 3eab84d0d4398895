-- The tutorial: the pages of lib/text.lua, with pictures for the goal and for a move.

local miniature = require("lib.miniature")
local scene = require("lib.scene")
local text = require("lib.text")

local START = "BAAC/DAAE/DFGE/H..I/HJKI"
local SOLVED = "HDCE/HDBE/J..I/FAAI/GAAK"
-- After "g dl", the move that the second page explains.
local MOVED = "BAAC/DAAE/DF.E/HG.I/HJKI"

---@param page table
---@param after string The layout that its pictures go to, from the start.
---@return table
local function pictured(page, after)
  page.picture = function(screen)
    return miniature.pair(START, after, screen)
  end
  page.scene = function()
    return scene.still(START, after)
  end
  return page
end

return {
  pictured({ text = text.tutorial[1] }, SOLVED),
  pictured(text.tutorial[2], MOVED),
  unpack(text.tutorial, 3),
}
