-- The banner, the rules and the tutorial, as the player reads them.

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

  banner = {
    [[(@) ( )  R U S S I A N  ( ) (@)]],
    [[ _   _           __ ___ ___  __]],
    [[|_) / \ | | |   |_   |   |  |_]],
    [[| \ \_/ |_| |__ |__  |   |  |__]],
  },
}

---@param spinning string How the player spins and pulls.
---@return string
local function show_rules(spinning)
  return "This is a pantomime. A stage revolver points at a bucket of custard, and a spy sits "
    .. "under the bucket. The bullets are corks. Nobody gets hurt.\n\n"
    .. "Be the victim or the assassin, and load 1, 2 or 3 of the six chambers. "
    .. spinning
    .. " the trigger. On a CLICK the victim wins. On a BANG the bucket tips, and the assassin "
    .. "wins.\n\n"
    .. "In the full show, a win scores more the less likely it was, and a loss halves your score. "
    .. "Decline another round to have the score ranked. Two victims get a spin and a pull each, "
    .. "and share a score. The tale's choices change its ending, but never the odds."
end

---@param banking string How the player banks, and pulls again.
---@return string
local function other_rules(banking)
  return " Easy, medium and hard are one round as the victim.\n\n"
    .. "The encore has three acts, each with one bullet and one spin. Clicks raise the pot to 10, "
    .. "30, 60, 100 and 150. After each, "
    .. banking
    .. " again: the chance of a BANG grows from 1 in 5 to 1 in 2. A BANG ends the act, spills the "
    .. "pot and halves your bank. Stay clean in two acts to win. Your bank is ranked, win or lose."
end

guide.lobby_rules = show_rules("Type s to spin, then press Enter alone to pull")
  .. other_rules("type b to bank the pot and end the act, or p to pull")
guide.browser_show_rules = show_rules("Spin the cylinder, and pull")
guide.browser_rules = guide.browser_show_rules
  .. other_rules("bank the pot to end the act, or pull")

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

local LOADING = "The cylinder has six chambers. You load one cork bullet for easy, two for medium "
  .. "or three for hard. Each bullet is one chance in six of a BANG.\n\n"
local SCORING = "Long odds score more, and a loss halves your score. Play again for as long as you "
  .. "dare, then answer %s to take your bow and have the score ranked.\n\n"
local ENCORE = 'For a test of nerve, choose the variant "encore" in the lobby. There you spin only '
  .. "once in each of three acts, and every click swells the pot.\n\n"
  .. "%s again at worse odds. A BANG spills the pot and halves your bank."

---@type Lesson[]
guide.lessons = {
  {
    text = "Welcome to the theatre. Tonight's play has a spy, a character assassin, a stage "
      .. "revolver and a bucket of custard. The revolver points at the bucket. The spy sits under "
      .. "it.\n\nPlay the victim and hope for a CLICK, or the assassin and hope for a BANG.",
    picture = PICTURES[1],
    image = "art/revolver.svg",
  },
  {
    text = LOADING .. "Type s and Enter to spin it. Then press Enter alone to pull the trigger.",
    browser = LOADING .. "Spin it, and then pull the trigger.",
    picture = PICTURES[2],
    image = "art/cylinder_2.svg",
  },
  {
    text = SCORING:format("n")
      .. "Any key hurries the slow text. /rules, /save NAME and /quit work throughout.",
    browser = SCORING:format("No") .. "Any tap or key hurries the slow text.",
    picture = PICTURES[3],
    image = "art/curtain.svg",
  },
  {
    text = ENCORE:format("Type b to bank it, or p to pull"),
    browser = ENCORE:format("Bank it, or pull"),
    picture = PICTURES[4],
    image = "art/bank.svg",
  },
}

return guide
