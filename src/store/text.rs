//! Text files as people really save them, turned into UTF-8 with plain line ends.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::yaml::Problem;
use crate::model::limits;

/// How much is looked at to tell an encoding.
const SAMPLE: usize = 4096;
/// How many bytes past ASCII tell one Latin code page from another.
const ENOUGH_ACCENTS: usize = 8;

#[derive(Debug, Default)]
pub struct Text {
    pub text: String,
    /// What a file that isn't Unicode was read as, at the first line that isn't.
    pub guess: Option<Problem>,
}

/// Reads any encoding, with or without a byte order mark and with any line ends.
pub fn decode(bytes: &[u8]) -> Result<Text, String> {
    let marked = Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0)));
    let (encoding, mark) = marked.unwrap_or((UTF_8, 0));
    let (text, guess) = match encoding.decode_without_bom_handling(&bytes[mark..]) {
        (text, false) => (text, None),
        (text, true) if marked.is_some() => {
            let line = line_of_end(text.split('\u{fffd}').next().unwrap_or_default());
            return Err(format!("line {line} is damaged {}; save it as UTF-8", encoding.name()));
        }
        // A binary file, such as one read for its pack's fingerprint, is not worth a guess.
        (text, true) if bytes.contains(&0) => (text, None),
        (_, true) => {
            let (encoding, guess) = guess(bytes);
            (encoding.decode_without_bom_handling(bytes).0, Some(guess))
        }
    };
    if text.contains('\0') {
        return Err("this is not a text file; save it as plain text, in UTF-8".into());
    }
    Ok(Text { text: if text.contains('\r') { plain_lines(&text) } else { text.into() }, guess })
}

fn plain_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn line_of_end(text: &str) -> usize {
    plain_lines(text).matches('\n').count() + 1
}

fn guess(bytes: &[u8]) -> (&'static Encoding, Problem) {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let rest = &bytes[valid.len().saturating_sub(SAMPLE / 16)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = &rest[..rest.len().min(SAMPLE)];
    detector.feed(sample, rest.len() <= SAMPLE);
    // A few accents in Windows-1252 are often taken for something else. A Western hint mends that,
    // but it rules out Polish, Czech and Turkish, so it is given only where there is little to go by.
    let is_slight = sample.iter().filter(|byte| !byte.is_ascii()).count() < ENOUGH_ACCENTS;
    let encoding = detector.guess(is_slight.then_some(b"uk"), Utf8Detection::Deny);
    let why = format!(
        "this line is not UTF-8, so the whole file was read as {}; save it as UTF-8",
        encoding.name()
    );
    (encoding, Problem::new(line_of_end(valid), why))
}

/// No library tells UTF-16 without its mark. Other text has no zero bytes, while UTF-16 has one
/// beside every ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    if !bytes.len().is_multiple_of(2) || !start.contains(&0) {
        return None;
    }
    let zeros = |side| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let enough = even.max(odd) * 32 >= start.len();
    enough.then_some(if odd >= even { UTF_16LE } else { UTF_16BE })
}

/// The decoded text of a regular file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Text> {
    decode(&read_bytes(path, limit)?).map_err(|why| anyhow!("{}: {why}", path.display()))
}

pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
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
            assert_eq!(decode(&bytes).unwrap().text, "café €\nb\n");
        }
        assert!(decode(b"\x1bLua\0\0\0\0\x01").is_err());
    }

    #[test]
    fn a_file_that_is_not_unicode_says_what_it_was_read_as() {
        use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
        for (encoding, line) in [
            (WINDOWS_1252, "Capital of Colombia?,Bogotá"),
            (WINDOWS_1251, "Столица России?,Москва"),
            (SHIFT_JIS, "日本の首都はどこですか,東京"),
        ] {
            let text = format!("question,answer\r\n{line}\r\n");
            let read = decode(&encoding.encode(&text).0).unwrap();
            assert_eq!(read.text, plain_lines(&text));
            let guess = read.guess.unwrap();
            assert!(guess.line == 2 && guess.text.contains(encoding.name()), "{guess:?}");
        }
        assert_eq!(decode("Bogotá".as_bytes()).unwrap().guess, None);
        assert!(decode(b"\xef\xbb\xbfa\nb\x92").unwrap_err().starts_with("line 2 is damaged"));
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
