---@meta
-- The libraries that the sandbox has beyond Lua 5.1's own. This file is never run.

---@class utf8
---@field char fun(...: integer): string The text of these code points.
---@field charpattern string A pattern that matches one character.
---@field codepoint fun(text: string, i?: integer, j?: integer): ...: integer The code points in a range of bytes.
---@field codes fun(text: string): fun(): integer, integer Iterates over byte positions and code points.
---@field len fun(text: string, i?: integer, j?: integer): integer?, integer? Counts characters; nil if invalid.
---@field offset fun(text: string, n: integer, i?: integer): integer? The byte at which character `n` starts.
utf8 = {}

---@class bit32
---@field arshift fun(n: integer, by: integer): integer Shifts right, keeping the sign.
---@field band fun(...: integer): integer Bitwise and.
---@field bnot fun(n: integer): integer Bitwise not.
---@field bor fun(...: integer): integer Bitwise or.
---@field btest fun(...: integer): boolean Whether the bitwise and is not 0.
---@field bxor fun(...: integer): integer Bitwise exclusive or.
---@field extract fun(n: integer, field: integer, width?: integer): integer Reads some bits.
---@field lrotate fun(n: integer, by: integer): integer Rotates left.
---@field lshift fun(n: integer, by: integer): integer Shifts left.
---@field replace fun(n: integer, bits: integer, field: integer, width?: integer): integer Sets some bits.
---@field rrotate fun(n: integer, by: integer): integer Rotates right.
---@field rshift fun(n: integer, by: integer): integer Shifts right.
bit32 = {}

---The arguments as a list, with their number in `n`.
---@param ... any
---@return table
function table.pack(...) end

---The elements of a list, from `i` to `j`.
---@param list table
---@param i? integer
---@param j? integer
---@return any ...
function table.unpack(list, i, j) end

---Copies `source[first]` to `source[last]` into `target`, starting at `at`, and gives `target`.
---@param source table
---@param first integer
---@param last integer
---@param at integer
---@param target? table `source` if left out.
---@return table
function table.move(source, first, last, at, target) end
