-- Every item's name, description and price. Those without a price aren't sold in the store.

---@class Good
---@field name string
---@field description string
---@field price? integer

---@type table<string, Good>
return {
  coffee = { name = "Coffee", description = "Use it for 3 time.", price = 7 },
  textbook = { name = "Textbook", description = "Use it for 8 intelligence.", price = 6 },
  skateboard = { name = "Skateboard", description = "Use it to skip 2 steps.", price = 11 },
  headphones = {
    name = "Headphones",
    description = "Passing professors and grad students take 1 time at most.",
    price = 6,
  },
  duck = { name = "Rubber duck", description = "Each puzzle solved gives 1 time.", price = 8 },
  tote = { name = "Tote bag", description = "Searching finds $4 more.", price = 4 },
  clipboard = { name = "Clipboard", description = "Nobody questions a clipboard.", price = 4 },
  lab_coat = { name = "Lab coat", description = "Looks official, even to dragons.", price = 6 },
  master_key = { name = "Master key", description = "Opens doors, unlike your degree." },

  form = { name = "Form 27-B", description = "Needs a signature, and then a stamp." },
  waiver = { name = "Dragon waiver", description = "Signed, stamped and binding on dragons." },
  egg = { name = "Warm egg", description = "It ticks when you mention deadlines." },
  whelp = { name = "Dragon whelp", description = "Somebody large must be missing it." },
  draft = { name = "Draft", description = "final_v2_REAL_final. Not final." },
  paper = { name = "Published paper", description = "It cites the dragon eleven times." },
}
