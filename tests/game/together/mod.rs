//! Packs that build on each other.

mod campus;
mod checks;
mod dilemmas;
mod events;
mod perks;
