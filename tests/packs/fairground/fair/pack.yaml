api: 2
version: 1.0.0
hall: fair
