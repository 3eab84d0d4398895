-- The tune, a slow waltz in A minor of eight bars, and the sounds of the table.

local sounds = {}

local TEMPO = 104

sounds.MUSIC = {
  {
    tempo = TEMPO,
    wave = "triangle",
    volume = 0.7,
    notes = "E5:1.5 C5:0.5 A4 F5:1.5 D5:0.5 A4 B4 D5:0.5 F5:0.5 E5:0.5 D5:0.5 E5:2 -:1 "
      .. "A5:1.5 F5:0.5 C5 D5 F5:0.5 E5:0.5 D5 B4:1.5 C5:0.5 G#4 A4:2 -:1",
  },
  {
    tempo = TEMPO,
    wave = "sine",
    volume = 0.35,
    notes = "- C4 E4 - D4 F4 - B3 F4 - C4 E4 - C4 F4 - B3 F4 - B3 D4 - C4 E4",
  },
  {
    tempo = TEMPO,
    wave = "sine",
    volume = 0.6,
    notes = "A2:3 D3:3 G2:3 C3:3 F2:3 D3:3 E3:3 A2:3",
  },
}

-- One for each verb: four cards snap down, a card flicks away, a card slides and lands.
sounds.EFFECTS = {
  deal = {
    tempo = 600,
    wave = "noise",
    volume = 0.4,
    notes = "C6:0.3 -:0.5 C6:0.3 -:0.5 C6:0.3 -:0.5 C6:0.3",
  },
  discard = { tempo = 600, wave = "triangle", volume = 0.6, notes = "E5:0.5 A5:0.8" },
  move = { tempo = 600, wave = "sine", volume = 0.7, notes = "C4:0.4 E4:0.4 A3:0.8" },
}

return sounds
