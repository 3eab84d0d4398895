---@meta
-- The functions of `string` and `math` that editors expect and the sandbox lacks. Each is marked
-- `package`, which makes an editor flag any use of it. This file is never run.

---@class stringlib
---@field package dump nil

---@class mathlib
---@field package randomseed nil
