description: A stranger's games, for the tests of the page.
version: 1.0.0
api: 2
hall: annex
