description: One perk too good for The Long Thesis, to show that simulate --choices would find it.
api: 2
hall: thesis
depends: [thesis]
