-- What other packs have added, through lib/kinds/.

local added = {}

---What is added can't change while the packs are loaded, so each kind is gathered only once.
---@generic Thing
---@param kind string
---@param own Thing[] This pack's, which come first.
---@return fun(): Thing[], table<string, Thing> all It gives them in order, and by id.
function added.to(kind, own)
  local list, by_id
  return function()
    if not list then
      local others = pack.emit("gather", { kind = kind, list = {} }).list
      local all, known = {}, {}
      for _, part in ipairs { own, others } do
        for _, thing in ipairs(part) do
          all[#all + 1] = not known[thing.id] and thing or nil
          known[thing.id] = known[thing.id] or thing
        end
      end
      list, by_id = all, known
    end
    return list, by_id
  end
end

return added
