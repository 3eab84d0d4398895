-- What each prompt takes, and what it says to everything else.

local actor = require("tests.actor")

local say = actor.say

local OPTIONS = "That isn't in the script. Pick one of the options shown."
local YES_OR_NO = "That isn't in the script. Answer y or n."

-- `path` leads from the choice of role to the prompt, and `right` to a screen with `next` on it.
local PROMPTS = {
  role = { path = {}, wrong = { "x", "", "4" }, says = OPTIONS, right = "V", next = "Your name" },
  ["play now"] = {
    path = { "R" },
    wrong = { "maybe", "" },
    says = YES_OR_NO,
    right = "Y",
    next = "Which part",
  },
  contractor = { path = { "A" }, wrong = { "4" }, says = OPTIONS, right = "2", next = "Doctor" },
  ["second victim"] = {
    path = { "v", "" },
    wrong = { "2" },
    says = YES_OR_NO,
    right = "YES",
    next = "partner's name",
  },
  difficulty = {
    path = { "a", "1", "", "1" },
    wrong = { "0", "4", "six", "" },
    says = OPTIONS,
    right = "HARD",
    next = "Three cork bullets",
  },
  spin = {
    path = { "a", "1", "", "1", "1" },
    wrong = { "x", "", "ss" },
    says = "Only s will spin it. The doors are locked until the interval.",
    right = "S",
    next = "The cylinder spins",
  },
  trigger = {
    path = { "a", "1", "", "1", "1", "s" },
    wrong = { "pull", "s", "enter" },
    says = "No stalling: the custard is growing a skin. Press Enter alone.",
    right = "",
    next = "The cylinder:",
  },
  ["play again"] = {
    path = { "a", "1", "", "1", "1", "s", "", "" },
    wrong = { "again", "" },
    says = YES_OR_NO,
    right = "N",
    next = "The show is over",
  },
  ["long name"] = {
    path = { "v" },
    wrong = { ("x"):rep(25), ("名"):rep(13) },
    says = "The programme has room for 24 letters. Try a shorter name.",
    right = ("é"):rep(24),
    next = "second victim",
  },
  ["letterless name"] = {
    path = { "v" },
    wrong = { "007", "?!" },
    says = "Even a code name needs at least one letter.",
    right = "Agent 7",
    next = "second victim",
  },
}

for name, prompt in pairs(PROMPTS) do
  describe(name, function()
    it("is refused with its own message, and asked again", function()
      local game = say(actor.begin(), table.unpack(prompt.path))
      local asked = game.prompt
      for _, line in ipairs(prompt.wrong) do
        assert.are.same({ false, prompt.says }, { game:send(line) })
        assert.are.same(asked, game.prompt)
      end
    end)

    it("goes on after a good answer, in any case", function()
      for _, line in ipairs { prompt.right, prompt.right:lower() } do
        local game = say(actor.begin(), table.unpack(prompt.path))
        assert.matches(prompt.next, say(game, line).last, 1, true)
      end
    end)
  end)
end
