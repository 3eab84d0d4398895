-- Luacheck's picture of the sandbox: a global that a pack can't reach is a finding here too.

std = "lua51"
max_line_length = 100
exclude_files = { "tests/packs/faulty/**", "target/**", ".ci/tools/**" }

-- stylua: ignore
not_globals = {
  "arg", "collectgarbage", "coroutine", "debug", "dofile", "gcinfo", "getfenv", "io", "load",
  "loadfile", "loadstring", "module", "newproxy", "os", "package", "setfenv",
}

-- stylua: ignore
read_globals = {
  "register", "ui", "rng", "hall", "search", "pack", "require", "utf8", "bit32",
  "table.move", "table.pack", "table.unpack",
  storage = { read_only = false, other_fields = true },
}

files["**/*_spec.lua"] = { std = "+busted", read_globals = { "harness", "match" } }

-- Definitions declare the API's globals, and their functions have no bodies.
files["scripts/types"] = { ignore = { "1", "21", "241" }, max_line_length = 120 }
