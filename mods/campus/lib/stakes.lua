-- What a puzzle pays and costs. These match the core pack, so that no imp is a better bet.

return {
  intelligence = { reward = { intelligence = { 2, 4 } }, penalty = { intelligence = { -9, -5 } } },
  money = { reward = { money = { 2, 4 } }, penalty = { money = { -9, -5 } } },
}
