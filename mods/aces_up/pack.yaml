id: aces_up
name: Aces Up
version: 1.1.0
description: The patience game in which only the aces may stay, and a card sharp in the hall.
api: 3
