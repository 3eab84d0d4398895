format: 1
name: 李雷
profile:
  data:
    klotski:
      level 2: 5
  achievements:
  - klotski:out
runs:
- id: d886159d7a8fe564
  reached: 1
  ended: true
- id: b3323752b17ebe45
  reached: 1
  ended: true
