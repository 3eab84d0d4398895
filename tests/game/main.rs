//! The game as its users meet it: every test runs the real binary in a folder of its own.
//!
//! This is one crate, with a module for each subject, because each crate costs a link.

mod sandpit;
#[cfg(unix)]
mod terminal;

mod answers;
mod arcade;
#[cfg(unix)]
mod autosave;
mod catalogue;
mod config;
mod dev;
mod disk;
mod draws;
mod encodings;
mod export;
mod forecasts;
mod formats;
#[cfg(unix)]
mod full_screen;
mod hall;
#[cfg(unix)]
mod hall_at_a_terminal;
mod halls;
mod json_stream;
mod languages;
mod layers;
#[cfg(unix)]
mod line_editor;
mod lobby;
mod manual;
mod memory;
mod mods;
#[cfg(unix)]
mod narrow;
mod output_files;
#[cfg(unix)]
mod pictures;
mod quizzes;
mod random_play;
mod recordings;
mod released;
mod sandbox;
mod saves;
mod scores;
#[cfg(unix)]
mod second_thoughts;
#[cfg(feature = "serve")]
mod serving;
mod sharing;
mod specs;
mod spoken;
mod stories;
mod thesis;
mod together;
mod without_lua;
#[cfg(unix)]
mod workbench;
