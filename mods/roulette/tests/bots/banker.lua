-- Plays the encore for `shelby simulate`. With a number as its `--bot-option`, it banks after that
-- many clicks. Without one, it plays for the best average score.

local always = tonumber((...))

local function best_clicks(bank)
  if bank == 0 then
    return 4
  end
  return bank < 140 and 3 or 1
end

return function(prompt)
  local bank = prompt.text:match("the bank is (%d+)")
  if not bank then
    return prompt.options[1] or ""
  end
  local clicks = 6 - tonumber(prompt.labels[1]:match("1 chance in (%d)"))
  return clicks < (always or best_clicks(tonumber(bank))) and "p" or "b"
end
