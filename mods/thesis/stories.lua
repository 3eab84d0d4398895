-- The stories of encounters/stories.hall.yaml, which go on by one episode a run.

local memory = require("lib.memory")
local profile = require("shelby:profile")

local STORIES = { "margin", "culture", "mug", "predecessor" }
local EPISODES = 3
local EAGERNESS = 4

for _, story in ipairs(STORIES) do
  for episode = 2, EPISODES do
    local previous = ("thesis:%s_%d"):format(story, episode - 1)
    local this = ("thesis:%s_%d"):format(story, episode)
    ---@param def Encounter
    register.override(this, function(def)
      ---@return number
      def.weight = function()
        if memory.last_met(this) then
          return 1
        end
        return (memory.last_met(previous) or math.huge) < memory.run() and EAGERNESS or 0
      end
      local run = def.run
      ---@param player Player
      def.run = function(player)
        run(player)
        if episode == EPISODES then
          profile.award("closure")
        end
      end
    end)
  end
end
