id: roulette
name: Russian Roulette
version: 1.1.0
description: A pantomime of spies, with a stage revolver, cork bullets and a bucket of custard.
api: 3
