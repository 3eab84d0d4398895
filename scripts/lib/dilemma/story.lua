-- The fields of a way that tell a story: conditions, flags, pictures, and where it goes next.

local lines = require("dilemma.lines")
local names = require("dilemma.names")

---@type table<string, table<string, any>>, string
local services, home = ...
local host = services.dilemma

local at = lines.at

local story = {}

---Where `storage` keeps the `once` ways that have been taken. No flag can have this name.
local TAKEN = "ways taken"
local NONE = {}

---An id with its pack in front.
---@param id string
---@return string
function story.full(id)
  return id:find(":", 1, true) and id or home .. ":" .. id
end

---Whether a key of an effect names a stat. A stat may share its name with a field such as `music`,
---and is then told from it by having a number for its value.
---@param field string
---@param value any
---@return boolean
function story.is_stat(field, value)
  if host.SHARED_FIELDS[field] then
    return type(type(value) == "table" and value[1] or value) == "number"
  end
  return not host.FIELDS[field] and field ~= "question"
end

---@param effect table
---@param field string
---@return any value Nil if the key is a stat.
function story.field(effect, field)
  local value = effect[field]
  if value ~= nil and not story.is_stat(field, value) then
    return value
  end
end

local field = story.field

---@param value any One thing, a list of them, or nil.
---@return any[]
function story.list(value)
  return type(value) == "table" and value or { value }
end

---What a `gives` or a `spends` names, in a steady order.
---@param items? string|table An item, a list of them, or counts by item.
---@return { id: string, count: integer }[]
function story.counts(items)
  if type(items) ~= "table" then
    return items and { { id = items, count = 1 } } or NONE
  end
  local by_id, list = {}, {}
  for key, value in pairs(items) do
    local id = type(key) == "number" and value or key
    if not by_id[id] then
      by_id[id] = { id = id, count = 0 }
      list[#list + 1] = by_id[id]
    end
    by_id[id].count = by_id[id].count + (type(key) == "number" and 1 or value)
  end
  table.sort(list, function(a, b)
    return a.id < b.id
  end)
  return list
end

---The flags that an effect sets, with their values.
---@param effect table
---@return table<string, any>
function story.flags(effect)
  local flags = {}
  for key, value in pairs(story.list(field(effect, "set"))) do
    if type(key) == "number" then
      flags[value] = true
    else
      flags[key] = value
    end
  end
  return flags
end

---@param effect table
---@return boolean
function story.holds(effect)
  local condition = field(effect, "if")
  return not condition or at(effect, "if", host.work_out)(home, condition) ~= 0
end

---A text of `effect`. If that is written in YAML, its `$names` are filled in.
---@generic Text
---@param effect table
---@param text Text
---@return Text
function story.fill(effect, text)
  if type(text) == "string" and lines.origins[effect] and text:find("$", 1, true) then
    return host.fill(home, text)
  end
  return text
end

---The key under which a `once` way is noted as taken. It is made of the entry and the way's label,
---or a line's text, so that it survives an edit elsewhere in the file.
---@param way table
---@param entry string
---@return string
local function key_in(way, entry)
  local line = ((lines.origins[way] or NONE).lines or NONE)[1]
  return ("%s: %s"):format(
    entry,
    tostring(way.label or (type(way.say) == "string" and way.say) or line)
  )
end

---A second key, made without the entry's id. It finds the way again if its entry has been given a
---new id that the manifest's `renamed` doesn't list.
---@param way table
---@return string
local function fallback_key(way)
  local deed = way.say or way["goto"]
  deed = type(deed) == "string" and deed or ""
  return key_in(way, "> " .. deed:sub(1, (utf8.offset(deed, 30) or 0) - 1))
end

---@param way table
---@return string
local function entry_of(way)
  return (lines.origins[way] or NONE).entry or ""
end

---@param way table
---@return boolean
local function is_taken(way)
  local taken, entry = host.storage(home)[TAKEN] or NONE, entry_of(way)
  for _, id in ipairs(host.ids_of(home, entry)) do
    if taken[key_in(way, id)] then
      return true
    end
  end
  local where = taken[fallback_key(way)]
  return type(where) == "string" and where ~= "" and not host.is_registered(home, where)
end

---@param way table
---@return boolean
function story.is_shown(way)
  return not (field(way, "once") and is_taken(way)) and story.holds(way)
end

---@param way table
function story.note_taken(way)
  if field(way, "once") then
    local storage, entry = host.storage(home), entry_of(way)
    storage[TAKEN] = storage[TAKEN] or {}
    storage[TAKEN][fallback_key(way)] = entry
    storage[TAKEN][key_in(way, entry)] = true
  end
end

---@param effect table
---@return boolean
function story.has_media(effect)
  return (field(effect, "image") or field(effect, "sound")) ~= nil or field(effect, "music") ~= nil
end

---Shows an effect's picture, and plays its sounds.
---@param effect table
function story.present(effect)
  local image, music, sound = field(effect, "image"), field(effect, "music"), field(effect, "sound")
  if image then
    image = type(image) == "table" and image or { file = image }
    at(effect, "image", ui.image)(image.file, { alt = image.alt })
  end
  if music ~= nil then
    at(effect, "music", ui.music)(music or nil)
  end
  if sound then
    at(effect, "sound", ui.sound)(sound)
  end
end

---Sets, clears and asks for an effect's flags.
---@param player Player
---@param effect table
function story.remember(player, effect)
  for _, name in ipairs(story.list(field(effect, "unset"))) do
    host.storage(home)[name] = nil
  end
  for name, value in pairs(story.flags(effect)) do
    local stat = type(value) == "number" and names.stat(name)
    if stat then
      at(effect, "set", player.add)(player, stat.id, value - player:get(stat.id))
    else
      host.storage(home)[name] = story.fill(effect, value) or nil
    end
  end
  local ask = field(effect, "ask")
  if ask then
    local reply = at(effect, "ask", ui.ask)(story.fill(effect, ask.question))
    host.storage(home)[ask.flag] = reply
  end
end

---Names the entry that an effect's `goto` leads to. Gives whether there is one.
---@param effect table
---@return boolean
function story.go(effect)
  for _, target in ipairs(story.list(field(effect, "goto"))) do
    if type(target) == "string" or story.holds(target) then
      at(effect, "goto", hall.go)(story.full(type(target) == "string" and target or target.to))
      return true
    end
  end
  return false
end

return story
