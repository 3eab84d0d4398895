-- What an examiner does in each round. data/moves.yaml has who does what.

---@class Move
---@field does string The name of its kind.
---@field to? string The way that it is about.
---@field by? integer
---@field say string

---@class MoveKind
---@field terms string With `$to` and `$by` to fill in.
---@field price? fun(way: ExamWay, move: Move) Changes what a way costs or needs.
---@field score? fun(it: Scoring, move: Move): number|false What a way earns in place of its marks.

local moves = {}

---@type table<string, Move[]>
local OF_EXAMINER = pack.data("data/moves.yaml")

---A question is never closed or made dearer, so there is always a way to take.
---@type table<string, MoveKind>
local KINDS = {
  bans = {
    terms = "no $to",
    price = function(way, move)
      if way.approach == move.to then
        way.needs = { ["faculty:leave"] = 1 }
      end
    end,
  },
  taxes = {
    terms = "prices are doubled",
    price = function(way)
      for stat, amount in pairs(way.costs or {}) do
        way.costs[stat] = 2 * amount
        if (way.needs or {})[stat] then
          way.needs[stat] = way.needs[stat] - amount
        end
      end
    end,
  },
  grills = {
    terms = "all but questions add $by stress",
    price = function(way, move)
      if not way.questions then
        way.costs = way.costs or {}
        way.costs.stress = (way.costs.stress or 0) + move.by
      end
    end,
  },
  halves = {
    terms = "$to earns half",
    score = function(it, move)
      return it.way.approach == move.to and it.way.marks / 2
    end,
  },
  rewards = {
    terms = "$to earns half as much again",
    score = function(it, move)
      return it.way.approach == move.to and it.way.marks * 1.5
    end,
  },
  tires = {
    terms = "a way that you have used earns $by less",
    score = function(it, move)
      return it.exam.used[it.way.approach] ~= nil and it.way.marks - move.by
    end,
  },
  pins = {
    terms = "any way but your last earns $by less",
    score = function(it, move)
      return it.way.approach ~= it.e.last and it.way.marks - move.by
    end,
  },
  caps = {
    terms = "nothing earns more than $by",
    score = function(it, move)
      return math.min(it.way.marks, move.by)
    end,
  },
  demands = {
    terms = "anything under $by earns half",
    score = function(it, move)
      return it.way.marks < move.by and it.way.marks / 2
    end,
  },
  probes = {
    terms = "a way earns 1 less for each perk of its tag, up to $by",
    score = function(it, move)
      return it.way.marks - math.min(move.by, it.e.counts[it.way.approach] or 0)
    end,
  },
}

---An examiner that another pack has added makes the moves that are listed under `other`.
---@param examiner string
---@param round integer
---@return Move
function moves.of(examiner, round)
  local all = OF_EXAMINER[examiner:gsub("^thesis:", "")] or OF_EXAMINER.other
  return all[(round - 1) % #all + 1]
end

---@param move Move
---@param ways ExamWay[]
function moves.price(move, ways)
  local price = KINDS[move.does].price
  if price then
    for _, way in ipairs(ways) do
      price(way, move)
    end
  end
end

---@param move Move
---@param it Scoring
---@return number|false|nil marks In place of the way's own.
function moves.score(move, it)
  local score = KINDS[move.does].score
  return score and score(it, move)
end

---@param move Move
---@return string
function moves.terms(move)
  return (KINDS[move.does].terms:gsub("%$(%a+)", move))
end

return moves
