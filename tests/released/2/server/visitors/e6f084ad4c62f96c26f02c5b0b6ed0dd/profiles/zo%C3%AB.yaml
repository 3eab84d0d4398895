format: 1
name: Zoë
profile:
  data:
    klotski:
      level 1: 3
  achievements:
  - klotski:out
runs:
- id: d00577eb8ac74bc7
  reached: 3
  ended: false
- id: c0718e5c5fc940ad
  reached: 0
  ended: true
