-- The tune and the effects, all on one pentatonic scale so that they never clash.

local music = {}

local TEMPO = 84

-- Eight bars of four beats in each voice.
music.tune = {
  {
    tempo = TEMPO,
    wave = "triangle",
    volume = 0.6,
    notes = "A4 D5:0.5 E5:0.5 F#5 E5 D5:1.5 B4:0.5 A4:2 "
      .. "B4 D5:0.5 B4:0.5 A4 F#4 E4:3 -:1 "
      .. "F#4 A4:0.5 B4:0.5 D5 F#5 A5:1.5 F#5:0.5 E5:2 "
      .. "D5 B4:0.5 A4:0.5 B4 E5 D5:3 -:1",
  },
  {
    tempo = TEMPO,
    wave = "sine",
    volume = 0.5,
    notes = "D3:2 A3:2 B2:2 F#3:2 E3:2 B3:2 A2:2 E3:2 D3:2 A3:2 F#3:2 A3:2 B2:2 A2:2 D3:4",
  },
}

music.way_out = {
  { tempo = 300, wave = "triangle", notes = "D5 E5 F#5 A5 B5 D6:4" },
  { tempo = 300, wave = "sine", volume = 0.6, notes = "D4:3 A4:2 F#5:4" },
}

---Wood on wood. The big block sounds an octave lower.
---@param big boolean
---@return Voice[]
function music.knock(big)
  return {
    { tempo = 600, wave = "noise", volume = 0.15, notes = "D4:0.4 -:0.6" },
    {
      tempo = 600,
      wave = "triangle",
      volume = 0.7,
      notes = big and "-:0.4 D3:0.6" or "-:0.4 D4:0.6",
    },
  }
end

return music
