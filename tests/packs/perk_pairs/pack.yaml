description: Levels that begin with one of the Faculty's perks, or two, to measure what a pair is worth.
api: 3
depends: [faculty]
