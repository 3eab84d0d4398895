//! Text files as people really save them, turned into UTF-8 with plain line ends.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::model::limits;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark and with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let text = match Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0))) {
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| format!("this is damaged {}; save it as UTF-8", encoding.name()))?,
        None => UTF_8
            .decode_without_bom_handling_and_without_replacement(bytes)
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0),
    };
    if text.contains('\0') {
        return Err("this is not a text file; save it as plain text, in UTF-8".into());
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}

/// Other text has no zero bytes, while UTF-16 has one beside every ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    if !bytes.len().is_multiple_of(2) || !start.contains(&0) {
        return None;
    }
    let zeros = |side| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let enough = even.max(odd) * 32 >= start.len();
    enough.then_some(if odd >= even { UTF_16LE } else { UTF_16BE })
}

/// The decoded text of a regular file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<String> {
    decode(&read_bytes(path, limit)?).map_err(|why| anyhow!("{}: {why}", path.display()))
}

pub(super) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let (file, size) = open(path)?;
    let mut bytes = Vec::new();
    if size <= limit as u64 {
        bytes.reserve_exact(size as usize + 1);
        // The file may grow after it has been measured.
        let read = file.take(limit as u64 + 1).read_to_end(&mut bytes);
        read.with_context(|| format!("can't read {}", path.display()))?;
    }
    if size.max(bytes.len() as u64) > limit as u64 {
        bail!("{}: {}", path.display(), too_large(limit));
    }
    Ok(bytes)
}

pub fn too_large(limit: usize) -> String {
    format!("the file is past the limit of {}; make it smaller or split it", limits::size(limit))
}

/// A regular file and its size. The check comes first because opening a pipe waits for a writer.
pub(super) fn open(path: &Path) -> Result<(File, u64)> {
    let cannot = || format!("can't read {}", path.display());
    let about = fs::metadata(path).with_context(cannot)?;
    if !about.is_file() {
        bail!("{}: it is a folder, pipe or device, where a file should be", cannot());
    }
    Ok((File::open(path).with_context(cannot)?, about.len()))
}

/// Turns "there is no such file" into `None`.
pub(super) fn if_present<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.downcast_ref().is_some_and(is_absence) => Ok(None),
        result => result.map(Some),
    }
}

pub fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        for bytes in [
            "\u{feff}café €\r\nb\r".into(),
            b"caf\xe9 \x80\r\nb\n".into(),
            utf16("\u{feff}café €\r\nb\r\n", u16::to_le_bytes),
            utf16("\u{feff}café €\nb\n", u16::to_be_bytes),
            utf16("café €\nb\n", u16::to_le_bytes),
            utf16("café €\nb\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "café €\nb\n");
        }
        assert!(decode(b"\x1bLua\0\0\0\0\x01").is_err());
    }

    #[test]
    fn folders_and_large_files_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert!(read(folder.path(), 1024).is_err());
        let file = folder.path().join("big");
        fs::write(&file, [b'x'; 1025]).unwrap();
        assert!(read(&file, 1024).unwrap_err().to_string().contains("limit of 1 KB"));
    }
}
