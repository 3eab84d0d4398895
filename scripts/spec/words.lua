-- Reads the words of a chain such as `assert.is_not.same` or `match.is_string`. As in busted, a dot
-- is as good as an underscore, and case is ignored, which allows `is.Not.True`.

local words = {}

-- Whether each modifier negates the chain. The others are only there to read well.
local MODIFIERS =
  { is = false, are = false, was = false, has = false, does = false, no = true, ["not"] = true }

---@class spec.Phrase
---@field negates boolean
---@field names string[] The known names in it, without the modifiers.
---@field rest? string The remaining words, from the first that is not a known name.
---@field is_open? boolean Whether further words could make a name of the last ones.

---The names that may follow `assert` or `match`, and what each means.
---@class spec.Vocabulary
---@field private what string
---@field private built_in table<string, any>
---@field private added table<string, any>
---@field private short table<string, string> Added names, keyed by the name without "is" or "has".
---@field private phrases table<string, spec.Phrase>
local Vocabulary = {}
Vocabulary.__index = Vocabulary

---@param text string
---@return string[]
local function split(text)
  local list = {}
  for word in text:lower():gmatch("[^_]+") do
    list[#list + 1] = word
  end
  return list
end

---Splits "is_not_nil" after its modifiers.
---@param text string
---@return string prefix
---@return string name
---@return boolean negates
local function without_modifiers(text)
  local name, negates = text:lower(), false
  while true do
    local first, rest = name:match("^(%a+)_?(.*)$")
    if MODIFIERS[first] == nil then
      return text:sub(1, #text - #name), name, negates
    end
    name, negates = rest, negates ~= MODIFIERS[first]
  end
end

---@param what string What a name is called in messages.
---@param built_in table<string, any>
---@return spec.Vocabulary
function words.vocabulary(what, built_in)
  local new = { what = what, built_in = built_in, added = {}, short = {}, phrases = {} }
  return setmetatable(new, Vocabulary)
end

---Adds a name, or with no meaning takes it away. "is_even" also gives `is_not_even`.
---@param name string
---@param meaning any
function Vocabulary:set(name, meaning)
  name = table.concat(split(name), "_")
  local _, short, negates = without_modifiers(name)
  if not negates then
    self.short[short] = name
  end
  self.added[name], self.phrases = meaning, {}
end

---A spec's own names come first, so that its "is_array" hides the built-in "array".
---@param name string
---@return any
function Vocabulary:meaning(name)
  return self.added[name] or self.added[self.short[name]] or self.built_in[name]
end

---@private
---@return string[]
function Vocabulary:names()
  local names = {}
  for _, source in ipairs { self.built_in, self.added, self.short } do
    for name in pairs(source) do
      names[#names + 1] = self:meaning(name) and name or nil
    end
  end
  return names
end

---@private
---@param start string
---@return boolean
function Vocabulary:has_name_after(start)
  for _, name in ipairs(self:names()) do
    if name:sub(1, #start + 1) == start .. "_" then
      return true
    end
  end
  return false
end

---Takes the longest name at each point, so that "error_matches" is one name and not two.
---@private
---@param list string[]
---@return spec.Phrase
function Vocabulary:parse(list)
  local phrase, starts, first = { negates = false, names = {} }, {}, 1
  while first <= #list and not phrase.rest do
    starts[#starts + 1] = first
    local last = #list
    while last >= first and not self:meaning(table.concat(list, "_", first, last)) do
      last = last - 1
    end
    if last >= first then
      table.insert(phrase.names, table.concat(list, "_", first, last))
    elseif MODIFIERS[list[first]] ~= nil then
      phrase.negates, last = phrase.negates ~= MODIFIERS[list[first]], first
    else
      phrase.rest = table.concat(list, "_", first)
    end
    first = last + 1
  end
  for _, start in ipairs(phrase.rest and starts or {}) do
    phrase.is_open = phrase.is_open or self:has_name_after(table.concat(list, "_", start))
  end
  return phrase
end

---@param text string Words joined by underscores.
---@return spec.Phrase
function Vocabulary:read(text)
  self.phrases[text] = self.phrases[text] or self:parse(split(text))
  return self.phrases[text]
end

---The number of letters to add, drop, change or swap to turn one word into the other.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local older, previous = {}, {}
  for j = 0, #b do
    previous[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local change = a:byte(i) == b:byte(j) and 0 or 1
      row[j] = math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + change)
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        row[j] = math.min(row[j], older[j - 2] + 1)
      end
    end
    older, previous = previous, row
  end
  return previous[#b]
end

---Raises the error for a key that names nothing, with the nearest key that would.
---@param key string
function Vocabulary:refuse(key)
  local prefix, name = without_modifiers(key)
  local candidates = {}
  for _, known in ipairs(self:names()) do
    candidates[prefix .. known] = true
  end
  -- The slip may be in a modifier, as in "iss_true".
  local rest = name:match("_.*") or ""
  if not self:read(rest).rest then
    for modifier in pairs(MODIFIERS) do
      candidates[prefix .. modifier .. rest] = true
    end
  end
  local best, least = "", math.huge
  for candidate in pairs(candidates) do
    local far = distance(key:lower():sub(1, 40), candidate:lower())
    if far < least or (far == least and candidate < best) then
      best, least = candidate, far
    end
  end
  error(("there is no %s '%s'; did you mean '%s'?"):format(self.what, key, best), 0)
end

---A table that gathers words when it is indexed, and does what they say when it is called.
---It keeps the links that follow it and what it has resolved, so a chain used again costs little.
---@param resolve fun(phrase: spec.Phrase): function, any What to call, and its first argument.
---@param vet? fun(phrase: spec.Phrase, key: string) May refuse a further word.
---@param text? string The words so far.
---@return table
function Vocabulary:link(resolve, vet, text)
  text = text or ""
  local rules = {}
  local phrases, action, subject

  ---@param link table
  ---@param key any
  ---@return table?
  function rules.__index(link, key)
    if type(key) ~= "string" then
      return nil
    end
    local longer = text == "" and key or text .. "_" .. key
    local phrase = self:read(longer)
    if phrase.rest and not phrase.is_open then
      self:refuse(key)
    elseif vet then
      vet(phrase, key)
    end
    link[key] = self:link(resolve, vet, longer)
    return link[key]
  end

  ---@param _ table
  ---@param ... any
  ---@return any ...
  function rules.__call(_, ...)
    -- Adding or removing a name replaces `self.phrases`, and may change what the words mean.
    if phrases ~= self.phrases then
      local phrase = self:read(text)
      if phrase.rest then
        self:refuse(text)
      end
      phrases, action, subject = self.phrases, resolve(phrase)
    end
    return action(subject, ...)
  end

  return setmetatable({}, rules)
end

return words
