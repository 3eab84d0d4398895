//! The lines that a player has typed, in rustyline's format.
//!
//! Rustyline's own reader waits for a lock, and gives up at a byte that is not UTF-8. No lock is
//! needed here: each entry is appended in one write, so games that run together keep all of theirs.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{atomic, text};

pub const ENTRIES: usize = 1_000;
const LARGEST_FILE: usize = 64 * 1024 * 1024;
const HEADER: &str = "#V2\n";

fn escaped(entry: &str) -> String {
    entry.replace('\\', r"\\").replace('\n', r"\n") + "\n"
}

fn unescaped(line: &str) -> String {
    line.split(r"\\").map(|part| part.replace(r"\n", "\n")).collect::<Vec<_>>().join(r"\")
}

/// The latest entries, oldest first. A file that has grown to twice as many is cut down to them.
pub fn read(path: &Path) -> Vec<String> {
    let bytes = text::read_bytes(path, LARGEST_FILE).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let lines: Vec<&str> = text.lines().filter(|line| *line != HEADER.trim_end()).collect();
    let latest = &lines[lines.len().saturating_sub(ENTRIES)..];
    if lines.len() > 2 * ENTRIES {
        // If this fails, the file is only longer than it need be.
        let _ = atomic::write(path, format!("{HEADER}{}\n", latest.join("\n")).as_bytes());
    }
    latest.iter().map(|line| unescaped(line)).collect()
}

pub fn append(path: &Path, entry: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.append(true).create(true).open(path)?;
    let header = if file.metadata()?.len() == 0 { HEADER } else { "" };
    file.write_all(format!("{header}{}", escaped(entry)).as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backslashes_and_line_breaks_come_back_as_they_were() {
        let folder = tempfile::tempdir().unwrap();
        let (path, entries) = (folder.path().join("history"), ["a\nb", r"a\nb", "\\\n\\", "Zoë"]);
        entries.iter().for_each(|entry| append(&path, entry).unwrap());
        assert_eq!(read(&path), entries);
    }

    #[test]
    fn a_long_file_is_cut_down_to_its_latest_entries() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history");
        fs::write(&path, (0..=2 * ENTRIES).map(|n| format!("{n}\n")).collect::<String>()).unwrap();
        assert_eq!(read(&path)[0], (ENTRIES + 1).to_string());
        assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), ENTRIES + 1);
    }
}
