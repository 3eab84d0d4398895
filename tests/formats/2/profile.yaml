format: 1
name: José
profile:
  data:
    fair:
      last:
        at: 4
        word: '李: [雷]'
      loudest: 9
      rides: 9
    stall:
      offers: 1
  achievements:
  - fair:regular
runs:
- id: 09d7f2eeb9a21bf7
  reached: 0
  ended: true
- id: 2c6c3786106363fb
  reached: 16
  ended: false
