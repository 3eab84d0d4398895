-- The pit band: a tiptoeing tune in D minor, and the effects.

local TEMPO = 116

return {
  -- Eight bars of four beats in each voice.
  tune = {
    {
      tempo = TEMPO,
      wave = "square",
      volume = 0.35,
      notes = [[
        D4:0.5 -:0.5 F4:0.5 -:0.5 G#4:0.5 A4:0.5 -   Bb4:0.5 -:0.5 A4:0.5 -:0.5 F4 -
        G4:0.5 -:0.5 Bb4:0.5 -:0.5 C#5:0.5 D5:0.5 -  C#5:0.5 Bb4:0.5 A4:0.5 G4:0.5 E4 -
        F4:0.5 -:0.5 A4:0.5 -:0.5 E5:0.5 F5:0.5 -    D5:0.5 -:0.5 Bb4:0.5 -:0.5 G#4 -
        A4:0.5 G#4:0.5 A4:0.5 G4:0.5 F4:0.5 E4:0.5 C#4   D4 -:2 A3:0.5 C#4:0.5
      ]],
    },
    {
      tempo = TEMPO,
      wave = "triangle",
      volume = 0.8,
      notes = [[
        D3 A2 D3 A2   D3 A2 D3 F3    G2 D3 G2 Bb2   A2 E3 A2 C#3
        D3 A2 D3 C3   Bb2 F3 Bb2 D3  A2 E3 A2 E3    D3 A2 D3 -
      ]],
    },
    { tempo = TEMPO, wave = "noise", volume = 0.12, notes = ("- C6:0.125 -:0.875 "):rep(16) },
  },

  cork = { tempo = 480, wave = "sine", notes = "G4:0.5 D5:0.5 -" },
  -- A ratchet that runs down.
  spin = {
    tempo = 600,
    wave = "noise",
    volume = 0.6,
    notes = ("C6:0.2 -:0.3 "):rep(8) .. ("C6:0.2 -:0.8 "):rep(4) .. ("C6:0.2 -:1.8 "):rep(2),
  },
  click = { tempo = 480, wave = "square", notes = "C7:0.15 -:2 G5 E5:2" },
  -- A pop, then a slide whistle for the bucket, then the splat.
  bang = {
    { tempo = 480, wave = "noise", notes = "C4 -:7 C2:3" },
    { tempo = 960, wave = "sine", notes = "-:4 C6 B5 Bb5 A5 G#5 G5 F5 Eb5 C#5 B4 G#4 F4 -:6" },
  },
}
