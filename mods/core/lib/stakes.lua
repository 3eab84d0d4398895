-- What an ordinary puzzle pays and costs. The hall's balance rests on these two ranges, and on
-- the puzzles staking intelligence as often as money.

return {
  intelligence = { reward = { intelligence = { 2, 4 } }, penalty = { intelligence = { -9, -5 } } },
  money = { reward = { money = { 2, 4 } }, penalty = { money = { -9, -5 } } },
}
