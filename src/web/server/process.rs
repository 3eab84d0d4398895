//! Starting a game's process, and talking to it.

use std::io;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

use super::visitor::Visitor;

pub struct Launcher {
    /// This very program.
    pub program: PathBuf,
    /// The flags that give each game the same packs as the server.
    pub flags: Vec<String>,
}

/// Dropping it ends the process.
pub struct Process {
    child: Child,
    requests: ChildStdin,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Launcher {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("serve-game").args(&self.flags).kill_on_drop(true);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    /// Finding the games runs the packs, so that too is left to another process.
    pub async fn cards(&self) -> Result<Value> {
        let output = self.command().spawn()?.wait_with_output().await?;
        ensure!(output.status.success(), "the packs can't be loaded");
        serde_json::from_slice(&output.stdout).context("the list of games can't be read")
    }

    pub fn launch(&self, visitor: &Visitor, game: &str) -> io::Result<Process> {
        let flags = [format!("--visitor={}", visitor.folder()), format!("--game={game}")];
        let mut child = self.command().args(flags).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (requests, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Process { child, requests, replies: BufReader::new(replies).lines() })
    }
}

impl Process {
    /// `None` if the process has ended.
    pub async fn ask(&mut self, line: &str) -> Option<String> {
        self.requests.write_all(line.as_bytes()).await.ok()?;
        self.replies.next_line().await.ok()?
    }

    /// Whether the process ended itself with an error, as it does for a stuck pack, and was not killed.
    pub async fn has_given_up(mut self) -> bool {
        self.child.wait().await.is_ok_and(|status| status.code().is_some_and(|code| code != 0))
    }
}
