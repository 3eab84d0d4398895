---@meta
-- The part of Lua's basic library that the sandbox has. A new pack's `.luarc.json` turns the
-- editor's own definitions off, so that the rest of the library is flagged. This file is never run.

---This pack's globals.
---@class _G
_G = {}

_VERSION = "Luau"

---Raises `problem` if `value` is false or nil; else gives all its arguments.
---@generic T
---@param value? T
---@param problem? any
---@param ... any
---@return T
---@return any ...
function assert(value, problem, ...) end

---Raises an error.
---@param problem any
---@param level? integer Whose line goes in front of a text: 1 is this function's, 2 its caller's, 0 none.
function error(problem, level) end

---@param value any
---@return table metatable
function getmetatable(value) end

---Walks a list from 1 to its first nil.
---@generic T: table, V
---@param list T
---@return fun(list: V[], index?: integer): integer, V
---@return T
---@return integer
function ipairs(list) end

---The key after `key` and its value; with no key, the first.
---@generic K, V
---@param source table<K, V>
---@param key? K
---@return K?
---@return V?
function next(source, key) end

---Walks all of a table. Keys that are tables or functions come in no fixed order.
---@generic T: table, K, V
---@param source T
---@return fun(source: table<K, V>, key?: K): K, V
---@return T
function pairs(source) end

---Calls `body`, and gives true and its results, or false and its error.
---@param body function
---@param ... any
---@return boolean ok
---@return any result
---@return any ...
function pcall(body, ...) end

---Shows any values, as `ui.say` shows text.
---@param ... any
function print(...) end

---Compares without asking `__eq`.
---@param a any
---@param b any
---@return boolean
function rawequal(a, b) end

---Reads without asking `__index`.
---@param source table
---@param key any
---@return any
function rawget(source, key) end

---Writes without asking `__newindex`.
---@param target table
---@param key any
---@param value any
---@return table
function rawset(target, key, value) end

---The arguments from `index` on; or with "#", their number.
---@param index integer|"#"
---@param ... any
---@return any
function select(index, ...) end

---@param target table
---@param metatable? table
---@return table target
function setmetatable(target, metatable) end

---The number that `value` spells, or nil.
---@param value any
---@param base? integer
---@return number?
function tonumber(value, base) end

---A number gets up to 17 digits, and a table or a function a serial number.
---@param value any
---@return string
function tostring(value) end

---@param value any
---@return "nil"|"boolean"|"number"|"string"|"table"|"function"|"userdata"|"thread"
function type(value) end

---The elements of a list, from `first` to `last`.
---@generic T
---@param list T[]
---@param first? integer
---@param last? integer
---@return T ...
function unpack(list, first, last) end

---Like `pcall`, but an error goes through `handler` first.
---@param body function
---@param handler function
---@param ... any
---@return boolean ok
---@return any result
---@return any ...
function xpcall(body, handler, ...) end
