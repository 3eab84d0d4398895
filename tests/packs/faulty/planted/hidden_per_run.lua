local cups = 0 -- the bug
register.on("start", function()
  cups = 0
end)
register.on("step", function()
  cups = cups + 1
  ui.say("Cups so far: " .. cups)
end)
