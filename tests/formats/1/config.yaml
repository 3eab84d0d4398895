format: 1
packs:
  core: false
  corridor: { enabled: true, weight_scale: 0.5, settings: {} }
weights:
  corridor:pedlar: 5
hall: { steps: 12, puzzle_weight: 30, intelligence: [5, 10], time: [30, 40], money: 15 }
audio: { music: 10, effects: 50 }
display: line
text_speed: instant
