format: 1
seen:
- hall
- klotski
- minefield
