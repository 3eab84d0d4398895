format: 1
name: Bo
profile:
  data: {}
  achievements: []
runs:
- id: 5d2aae6ca037c109
  reached: 0
  ended: true
