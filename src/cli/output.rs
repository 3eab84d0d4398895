//! Files that a command is told to write.

use std::path::Path;

use anyhow::{Result, ensure};

/// Refuses a `path` at which the user has something that writing would destroy. An empty file may be
/// replaced, and so may one that `is_ours` knows for the command's own earlier output.
pub fn spare_other_file(path: &Path, is_ours: impl FnOnce() -> bool) -> Result<()> {
    let has_contents = path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    ensure!(
        !has_contents || is_ours(),
        "{} is there already, and holds something else; delete it, or give another name",
        path.display()
    );
    Ok(())
}
