//! The Lua API and its sandbox, tried with packs written for the purpose, many of them faulty.

mod between_packs;
mod boards;
mod messages;
mod reference;
mod rollback;
mod runaways;
mod trial;
mod walls;
