//! Reading an untrusted zip, and writing one whose bytes are the same every time.

use std::fmt;
use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, SUPPORTED_COMPRESSION_METHODS, System};
use zip::{ZipArchive, ZipWriter};

use super::names::Names;
use crate::model::limits::{self, size};
use crate::model::text::excerpt;
use crate::store::text::too_large;

/// One file of a zip, which is inflated only when it is read.
pub struct Entry {
    archive: ZipArchive<Cursor<Arc<[u8]>>>,
    index: usize,
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "entry {} of a zip", self.index)
    }
}

impl Entry {
    /// Whether its name is in a code page, which a zip does not identify. Such a name is read as
    /// code page 437, the format's own, and so may not be what its author typed.
    pub fn has_legacy_name(&self) -> bool {
        let file = self.archive.by_index_data(self.index);
        file.is_ok_and(|file| str::from_utf8(file.name_raw()).is_err())
    }

    pub fn read(&self, limit: usize) -> Result<Vec<u8>, String> {
        let mut archive = self.archive.clone();
        let file = archive.by_index(self.index).map_err(damaged)?;
        let (declared, mut bytes) = (file.size(), Vec::new());
        if declared > limit as u64 {
            return Err(too_large(limit));
        }
        // The limit on a whole pack was checked against the declared sizes, so no file may exceed
        // its own.
        file.take(declared + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() as u64 != declared {
            return Err(damaged("the file is not the size that it claims"));
        }
        Ok(bytes)
    }
}

fn damaged(why: impl fmt::Display) -> String {
    format!("the zip is damaged or cut short ({why}); get it again")
}

pub fn is_zip_data(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Each file that isn't litter, with its path. One unsafe entry gets the whole zip refused.
pub fn entries(bytes: Vec<u8>) -> Result<Vec<(String, Entry)>, String> {
    if !is_zip_data(&bytes) {
        return Err("it is not a zip, whatever its name says; get it again".into());
    }
    let archive = ZipArchive::new(Cursor::new(Arc::<[u8]>::from(bytes))).map_err(damaged)?;
    if archive.has_duplicate_names() {
        return Err("it holds two files of one name; zip the pack afresh".into());
    }
    let (mut names, mut entries, mut unpacked) = (Names::default(), Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let file = archive.by_index_data(index).map_err(damaged)?;
        // macOS writes UTF-8 names without marking them so.
        let name = match std::str::from_utf8(file.name_raw()) {
            Ok(name) => name.into(),
            Err(_) => file.name().map_err(damaged)?,
        };
        let Some(path) = names.add(&name, file.is_dir())? else { continue };
        let refuse = |why| Err(format!("\"{}\" in it {why}", excerpt(&path, 80)));
        if file.is_symlink() {
            return refuse("is a link; a zip may hold only files and folders");
        } else if file.is_dir() {
            continue;
        } else if file.encrypted() {
            return refuse("needs a password; zip the pack without one");
        } else if !SUPPORTED_COMPRESSION_METHODS.contains(&file.compression()) {
            return refuse("is compressed in an unusual way; zip the pack with plain Deflate");
        }
        unpacked = unpacked.saturating_add(file.size());
        if unpacked > limits::UNPACKED_BYTES as u64 {
            let most = size(limits::UNPACKED_BYTES);
            return Err(format!("unpacked, it would be past the limit of {most} for a pack"));
        }
        entries.push((path, Entry { archive: archive.clone(), index }));
    }
    Ok(entries)
}

/// A zip of `files` in the order given, with nothing in it of the time or the machine.
pub fn write<'a>(files: impl Iterator<Item = (String, &'a [u8])>) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
