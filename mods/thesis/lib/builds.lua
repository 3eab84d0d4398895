-- A build is a tag of perks, and the way of earning marks that those perks improve.

local added = require("lib.added")

---@class Build
---@field id string Its tag.
---@field stat string What it spends in an exam. Stress is added, and any other taken.
---@field price integer Multiplied by the year, as `rise` is, unless the stat is stress.
---@field rise integer What each use adds to the price, for the rest of the exam.
---@field keeps? integer How much of the stat must be left, if running out of it would not be fatal.
---@field label string
---@field bold string The label of its bold form.
---@field says string[] Said in turn, one for each use in an exam.
---@field ending string The title of the ending for a win that is built on it.
---@field epilogue string

local builds = {}

---This many perks of a tag open its bold form, which costs double and earns this many more marks.
builds.BOLD_PERKS, builds.BOLD_MARKS = 3, 3

---@type Build[]
builds.OWN = pack.data("data/builds.yaml")

local known = added.to("builds", builds.OWN)

---Notes the builds that other packs have added, as a run begins.
function builds.enrol()
  local all = known()
  for index = #builds.OWN + 1, #all do
    storage.builds = storage.builds or {}
    storage.builds[all[index].id] = true
  end
end

---A run has only the builds that it began with, so that a new pack changes no exam under way.
---@return Build[]
function builds.all()
  local all = known()
  if #all == #builds.OWN or not storage.route then
    return all
  end
  local begun_with, kept = storage.builds or {}, {}
  for index, build in ipairs(all) do
    kept[#kept + 1] = (index <= #builds.OWN or begun_with[build.id]) and build or nil
  end
  return kept
end

return builds
