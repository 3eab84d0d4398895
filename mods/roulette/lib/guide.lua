-- The banner, the rules and the tutorial, as the player reads them.

---Joins the lines of each paragraph, so that the host can wrap it to any window.
---@param text string
---@return string
local function flow(text)
  return (text:gsub("([^\n])\n([^\n])", "%1 %2"))
end

local guide = {
  -- The full show says this text, so changing a letter of it would break recordings.
  rules = [[
This is a pantomime. A stage revolver points at a bucket of custard, and a spy
sits under the bucket. The bullets are corks. Nobody gets hurt.

  1. Be the victim (v) or the assassin (a).
  2. Load 1, 2 or 3 of the six chambers: easy, medium or hard for the victim.
  3. Spin the cylinder (s), then press Enter alone to pull the trigger.

CLICK: an empty chamber. The victim stays clean, and wins.
BANG:  the flag pops out and the bucket tips. The assassin wins.

A win scores more the less likely it was, and a loss halves your score. Decline
another round to have the score ranked. Two victims get a spin and a pull each,
and share a score. Your choices change how the tale ends, but never the odds.]],

  lobby_rules = flow([[
This is a pantomime. A stage revolver points at a bucket of custard, and a spy sits under the
bucket. The bullets are corks. Nobody gets hurt.

Be the victim or the assassin, and load 1, 2 or 3 of the six chambers. Type s to spin, then press
Enter alone to pull the trigger. On a CLICK the victim wins. On a BANG the bucket tips, and the
assassin wins.

In the full show, a win scores more the less likely it was, and a loss halves your score. Decline
another round to have the score ranked. Two victims get a spin and a pull each, and share a score.
The tale's choices change its ending, but never the odds. Easy, medium and hard are one round as
the victim.

The encore has three acts, each with one bullet and one spin. Clicks raise the pot to 10, 30, 60,
100 and 150. After each, type b to bank the pot and end the act, or p to pull again: the chance of
a BANG grows from 1 in 5 to 1 in 2. A BANG ends the act, spills the pot and halves your bank. Stay
clean in two acts to win. Your bank is ranked, win or lose.]]),

  banner = {
    [[(@) ( )  R U S S I A N  ( ) (@)]],
    [[ _   _           __ ___ ___  __]],
    [[|_) / \ | | |   |_   |   |  |_]],
    [[| \ \_/ |_| |__ |__  |   |  |__]],
  },

  tutorial = {
    flow([[
Welcome to the theatre. Tonight's play has a spy, a character assassin, a stage revolver and a
bucket of custard. The revolver points at the bucket. The spy sits under it.

Play the victim and hope for a CLICK, or the assassin and hope for a BANG.]]),
    flow([[
The cylinder has six chambers. You load one cork bullet for easy, two for medium or three for hard.
Each bullet is one chance in six of a BANG.

Type s and Enter to spin it. Then press Enter alone to pull the trigger.]]),
    flow([[
Long odds score more, and a loss halves your score. Play again for as long as you dare, then answer
n to take your bow and have the score ranked.

Any key hurries the slow text. /rules, /save NAME and /quit work throughout.]]),
    flow([[
For a test of nerve, choose the variant "encore" in the lobby. There you spin only once in each of
three acts, and every click swells the pot.

Type b to bank it, or p to pull again at worse odds. A BANG spills the pot and halves
your bank.]]),
  },
}

-- One for each page of the tutorial.
local PICTURES = {
  {
    [[   \\___________,        .~~~~~~~~~.]],
    [[   /  |=====|___| - - ->  \CUSTARD/]],
    [[  /  _|=====|              \_____/]],
    [[ /__/   ||                __.-^-.__]],
    [[     ___||___               (o o)]],
  },
  {
    "easy    (@) ( ) ( ) ( ) ( ) ( )",
    "medium  (@) (@) ( ) ( ) ( ) ( )",
    "hard    (@) (@) (@) ( ) ( ) ( )",
  },
  {
    [[vVvVvVvVvVvVvVvVvVvVvVvVvVvVvVv]],
    [[|||/    \o/   \o/   \o/    \|||]],
    [[|||\     |     |     |     /|||]],
  },
  {
    "pull    1    2    3    4    5",
    "BANG  1/6  1/5  1/4  1/3  1/2",
    "pot    10   30   60  100  150",
  },
}

-- What is typed at a terminal, as patterns, and what a browser has buttons for instead.
local BUTTONS = {
  { "Type s to spin, then press Enter alone to pull", "Spin the cylinder, and pull" },
  { "Type s and Enter to spin it%. Then press Enter alone to pull", "Spin it, and then pull" },
  {
    "type b to bank the pot and end the act, or p to pull",
    "bank the pot to end the act, or pull",
  },
  { "Type b to bank it, or p to pull", "Bank it, or pull" },
  { "answer n to take", "answer No to take" },
  { "Any key hurries the slow text%..*", "Any tap or key hurries the slow text." },
}

---@param text string
---@return string
local function in_a_browser(text)
  for _, words in ipairs(BUTTONS) do
    text = text:gsub(words[1], words[2])
  end
  return text
end

guide.browser_rules = in_a_browser(guide.lobby_rules)

---@type Lesson[]
guide.lessons = {}
for page, text in ipairs(guide.tutorial) do
  guide.lessons[page] = { text = text, browser = in_a_browser(text), picture = PICTURES[page] }
end

return guide
