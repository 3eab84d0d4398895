//! The Lua API and its sandbox, tried with packs written for the purpose, many of them faulty.

mod absent;
mod between_packs;
mod blame;
mod boards;
mod compiler;
mod host_work;
mod large_saves;
#[cfg(unix)]
mod last_resort;
mod messages;
mod modules;
mod mutations;
mod reference;
mod rollback;
mod runaways;
mod shared_limits;
mod shortcuts;
mod trial;
mod walls;
mod ways_out;
