---@meta
-- What editors take for granted in `string` and `math`, and the sandbox lacks. They flag any use
-- of a field that is marked `package`. This file is never run.

---@class stringlib
---@field package dump nil

---@class mathlib
---@field package randomseed nil
