register.on("end", function(_, e)
  if e.won then
    ui.say("You scored " .. e.points) -- the bug
  end
end)
