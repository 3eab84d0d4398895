//! Sharing out the files that the system lets the server have open, so that it never runs out.

use anyhow::{Context, Result, ensure};

/// For the listener, the runtime, starting a process, measuring folders and reading an image.
const OWN_FILES: usize = 32;
/// Two pipes, and on Linux a handle on the process.
const FILES_FOR_A_PROCESS: usize = 3;
/// A browser opens up to six connections. One is enough, since idle ones can be closed.
const CONNECTIONS_FOR_A_GAME: usize = 6;
/// For browsers that have no game running.
const SPARE_CONNECTIONS: usize = 64;
const FEWEST_SPARE_CONNECTIONS: usize = 8;
/// How many one-off processes (see `pool.rs`) may run at once for players, and again for newcomers.
pub const ONE_OFF_PROCESSES: usize = 4;

#[derive(Clone, Copy)]
pub struct Capacity {
    pub games: usize,
    pub connections: usize,
    /// The limit on open files that all of the games asked for would need.
    pub files_needed: usize,
}

impl Capacity {
    /// Raises the limit on open files as far as `games` need, and tells what fits within it.
    pub fn claim(games: usize) -> Result<Self> {
        let fixed = OWN_FILES + 2 * ONE_OFF_PROCESSES * FILES_FOR_A_PROCESS;
        let files_for = |connections_each: usize, spare: usize| {
            games
                .saturating_mul(FILES_FOR_A_PROCESS + connections_each)
                .saturating_add(fixed + spare)
        };
        let wanted = files_for(CONNECTIONS_FOR_A_GAME, SPARE_CONNECTIONS);
        let allowed = rlimit::increase_nofile_limit(wanted as u64)
            .context("the limit on open files can't be raised")?;
        let files = allowed.min(wanted as u64) as usize;
        let files_needed = files_for(1, FEWEST_SPARE_CONNECTIONS);
        let fitting =
            files.saturating_sub(fixed + FEWEST_SPARE_CONNECTIONS) / (FILES_FOR_A_PROCESS + 1);
        ensure!(
            fitting > 0,
            "the system allows only {files} open files, which is too few for any game; raise \
             its hard limit (ulimit -Hn) to {files_needed}"
        );
        let games = games.min(fitting);
        Ok(Self { games, connections: files - fixed - games * FILES_FOR_A_PROCESS, files_needed })
    }
}
