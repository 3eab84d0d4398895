-- Exam questions about words, from the lists in data/words.yaml.

local viva = require("lib.viva")

local words = pack.data("data/words.yaml")

viva.form("anagram", "An anagram", function()
  local entry, letters = rng.pick(words.clued), {}
  for letter in entry.word:gmatch(".") do
    table.insert(letters, letter)
  end
  repeat
    rng.shuffle(letters)
  until table.concat(letters) ~= entry.word
  return {
    question = ("Unscramble %s: %s."):format(table.concat(letters):upper(), entry.clue),
    answers = { entry.word },
  }
end)

viva.form("missing_vowels", "Missing vowels", function()
  local phrase = rng.pick(words.phrases)
  local question = "The vowels have been cut, to meet a page limit. What was %s?"
  return { question = question:format((phrase:gsub("[aeiou]", "")):upper()), answers = { phrase } }
end)

viva.form("shelving", "Shelving", function()
  local shelf = rng.pick(words.shelves)
  local place, choices = rng.int(2, 3), { unpack(shelf) }
  table.sort(choices)
  return {
    question = ("Which author is shelved %s?"):format(place == 2 and "second" or "third"),
    choices = choices,
    correct = place,
    shuffle = true,
  }
end)

viva.form("odd_one_out", "The odd one out", function()
  local kinds = rng.shuffle { unpack(words.kinds) }
  local choices = { unpack(rng.shuffle { unpack(kinds[1]) }, 1, 3) }
  table.insert(choices, rng.pick(kinds[2]))
  return {
    question = "Which of these has come to the wrong seminar?",
    choices = choices,
    correct = #choices,
    shuffle = true,
  }
end)
