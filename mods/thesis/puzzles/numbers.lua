-- Exam questions with a number for an answer. Each can be done in the head.

local viva = require("lib.viva")

viva.form("next_term", "The next term", function()
  local terms, gap, growth = { rng.int(1, 9) }, rng.int(1, 5), rng.int(1, 3)
  for index = 2, 6 do
    terms[index] = terms[index - 1] + gap + growth * (index - 2)
  end
  local shown = table.concat(terms, ", ", 1, 5)
  return {
    question = ("Your drafts have had %s typos. How many will the next have?"):format(shown),
    answers = { terms[6] },
  }
end)

viva.form("mean", "The missing mark", function()
  local mean, above, below = rng.int(11, 16) * 5, rng.int(2, 15), rng.int(2, 15)
  local question = "A student got %d and %d. What third mark makes the mean %d?"
  return {
    question = question:format(mean + above, mean - below, mean),
    answers = { mean - above + below },
  }
end)

viva.form("overhead", "Overheads", function()
  local share, grant = rng.pick { 20, 25, 40, 50, 60, 75 }, rng.int(2, 9) * 20
  local question = "The university takes %d%% of a grant, and leaves $%d. How many dollars was it?"
  return { question = question:format(share, grant * (100 - share) / 100), answers = { grant } }
end)

viva.form("handshakes", "Handshakes", function()
  local guests, feuds = rng.int(5, 9), rng.int(2, 4)
  local question = "Each of %d professors shakes hands with each other one, but for %d pairs who "
    .. "are not speaking. How many handshakes is that?"
  return {
    question = question:format(guests, feuds),
    answers = { guests * (guests - 1) / 2 - feuds },
  }
end)

viva.form("pages", "The pages read", function()
  local first, count, blank = rng.int(21, 140), rng.int(12, 39), rng.int(2, 5)
  local question = "A chapter runs from the top of page %d to the foot of page %d, and %d of its "
    .. "pages are blank. How many are not?"
  local last = first + count - 1
  return { question = question:format(first, last, blank), answers = { count - blank } }
end)

viva.form("markers", "Marking", function()
  local markers, hours, each = rng.int(2, 4), rng.int(2, 3), rng.int(2, 5)
  local more, longer = markers + rng.int(1, 3), hours + rng.int(1, 2)
  local question = "%d assistants mark %d essays in %d hours. How many do %d mark in %d hours?"
  return {
    question = question:format(markers, markers * hours * each, hours, more, longer),
    answers = { more * longer * each },
  }
end)

viva.form("binary", "Binary", function()
  local number = rng.int(9, 47)
  local digits, left = "", number
  while left > 0 do
    digits, left = left % 2 .. digits, math.floor(left / 2)
  end
  return {
    question = ("The hackers meet in room %s, in binary. What is that in base ten?"):format(digits),
    answers = { number },
  }
end)

local UNITS = { "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX" }
local TENS = { "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC" }

viva.form("numerals", "Roman numerals", function()
  local tens, units = rng.int(1, 9), rng.int(1, 9)
  return {
    question = ("The preface ends on page %s%s. What is that in figures?"):format(
      TENS[tens],
      UNITS[units]
    ),
    answers = { 10 * tens + units },
  }
end)

viva.form("overlap", "Tea and coffee", function()
  local tea, coffee, both, neither = rng.int(3, 9), rng.int(3, 9), rng.int(2, 7), rng.int(2, 4)
  local question = "Of %d students, %d drink tea, %d drink coffee and %d drink neither. How many "
    .. "drink both?"
  return {
    question = question:format(tea + coffee + both + neither, tea + both, coffee + both, neither),
    answers = { both },
  }
end)

viva.form("pens", "Pens in the dark", function()
  local colours, wanted = rng.int(3, 5), rng.int(2, 4)
  local question = "A drawer is full of pens in %d colours. How many must you take, in the dark, "
    .. "to be sure of %d of one colour?"
  return { question = question:format(colours, wanted), answers = { colours * (wanted - 1) + 1 } }
end)

viva.form("abstract", "The abstract", function()
  local short, more = rng.int(2, 9), rng.int(2, 9) * 10
  local question = "A thesis and its abstract have %d pages in all. The thesis has %d more than "
    .. "the abstract. How many has the abstract?"
  return { question = question:format(2 * short + more, more), answers = { short } }
end)
