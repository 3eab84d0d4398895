format: 1
name: Bo
profile:
  data: {}
  achievements: []
runs:
- id: ce33239580a0c6a9
  reached: 2
  ended: false
