-- The tune, a tiptoe in D minor, and the effects.

return {
  tune = {
    {
      tempo = 104,
      wave = "triangle",
      volume = 0.6,
      notes = "D4:0.5 -:0.5 F4:0.5 -:0.5 A4:0.5 G#4:0.5 A4 "
        .. "Bb4:0.5 -:0.5 G4:0.5 -:0.5 E4 -:1 "
        .. "C#4:0.5 -:0.5 E4:0.5 -:0.5 G4:0.5 F#4:0.5 G4 "
        .. "A4:0.5 -:0.5 F4:0.5 -:0.5 D4 -:1 "
        .. "D5:0.5 -:0.5 C5:0.5 -:0.5 Bb4:0.5 A4:0.5 Bb4 "
        .. "G4:0.5 -:0.5 Bb4:0.5 -:0.5 E5 -:1 "
        .. "F5:0.5 E5:0.5 D5:0.5 -:0.5 C#5:0.5 -:0.5 A4 "
        .. "D5:0.5 -:1.5 D4:0.5 -:1.5",
    },
    {
      tempo = 104,
      wave = "sine",
      volume = 0.5,
      notes = "D3 - A2 - G2 - Bb2 - A2 - E3 - D3 - A2 - "
        .. "Bb2 - F3 - G2 - E3 - A2 - A2 - D3 - D2 -",
    },
  },
  dig = { tempo = 600, wave = "triangle", notes = "A4:0.5" },
  sweep = { tempo = 600, wave = "triangle", notes = "D4:0.5 F4:0.5 A4:0.5 D5" },
  flag = { tempo = 600, wave = "square", volume = 0.4, notes = "A5:0.4 D6:0.6" },
  unflag = { tempo = 600, wave = "square", volume = 0.4, notes = "D6:0.4 A5:0.6" },
  blast = {
    { tempo = 240, wave = "noise", notes = "C4:0.5 C3 C2:2" },
    { tempo = 240, wave = "saw", volume = 0.5, notes = "D3:0.5 Ab2 D2:2" },
  },
  all_clear = {
    { tempo = 300, wave = "square", volume = 0.5, notes = "D5 F#5 A5 F#5:0.5 A5:0.5 D6:3" },
    { tempo = 300, wave = "triangle", notes = "D4:2 A3:2 D4:3" },
  },
}
