//! Starting a game's process, and talking to it.

use std::io;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

use super::visitor::{Visitor, secret};
use crate::app::Links;
use crate::store::home::Home;
use crate::store::media_key;

/// Passes the media key to a game. Other users can read a process's flags, but not its environment.
const KEY: &str = "SHELBY_MEDIA_KEY";

pub struct Launcher {
    /// This very program.
    pub program: PathBuf,
    /// The flags that give each game the same packs as the server.
    pub flags: Vec<String>,
    pub links: Links,
}

/// What names packs' pictures and sounds in URLs. Its secret key is kept in `home`.
pub fn links_of(home: &Home) -> Result<Links> {
    let fresh = secret().context("the system gives no random numbers")?;
    // If it can't be kept, only the pictures in old transcripts are lost at a restart.
    Ok(Links { key: media_key::kept_or(home, &fresh).unwrap_or(fresh) })
}

/// In a game's process, the links of its server.
pub fn links_of_parent() -> Links {
    Links { key: std::env::var(KEY).unwrap_or_default() }
}

/// A running `shelby serve-game`. Dropping it ends the process.
pub struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Launcher {
    /// The reply that lists the games. Finding them runs packs, so another process does it.
    pub async fn games(&self) -> Result<String> {
        let reply = self.spawn(&[])?.ask("{\"ask\": \"games\"}\n").await;
        reply.context("there is nothing to serve")
    }

    pub fn launch(&self, visitor: &Visitor) -> io::Result<Process> {
        self.spawn(&[format!("--visitor={}", visitor.folder())])
    }

    fn spawn(&self, flags: &[String]) -> io::Result<Process> {
        let mut command = Command::new(&self.program);
        command.arg("serve-game").args(&self.flags).args(flags).kill_on_drop(true);
        command.env(KEY, &self.links.key);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Process { child, requests, replies: BufReader::new(replies).lines() })
    }
}

impl Process {
    /// Sends one request and gives its reply, or `None` if the process has ended.
    pub async fn ask(&mut self, line: &str) -> Option<String> {
        self.requests.write_all(line.as_bytes()).await.ok()?;
        self.replies.next_line().await.ok()?
    }

    /// Whether the process ended itself with an error, as it does for a stuck pack, and was not killed.
    pub async fn has_given_up(mut self) -> bool {
        self.child.wait().await.is_ok_and(|status| status.code().is_some_and(|code| code != 0))
    }
}
