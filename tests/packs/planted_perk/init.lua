register.item {
  id = "nepotism",
  kind = "perk",
  name = "Nepotism",
  description = "Begin each exam with 3 marks.",
  tags = { "people" },
  on = {
    ["thesis:exam"] = function(_, e)
      e.marks = e.marks + 3
    end,
  },
}
