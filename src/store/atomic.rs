//! Writing a file so that a crash leaves the old one or the new one, and taking turns to do so.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

/// A game that was suspended while it held the lock must not hang every other.
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_READ: Duration = Duration::from_secs(2);
const RETRY: Duration = Duration::from_millis(5);
const MOST_LINKS: usize = 40;
const DRAFT_PREFIX: &str = ".shelby-";
const DRAFT_SUFFIX: &str = ".tmp";
/// No write takes this long, so an older draft is what a killed game has left.
const ABANDONED: Duration = Duration::from_secs(60 * 60);

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, true).with_context(|| format!("can't write {}", path.display()))
}

/// Like [`write`], but does not wait for the disk, so a power cut may lose the file.
pub fn write_unsynced(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, false).with_context(|| format!("can't write {}", path.display()))
}

/// Adds to the end of a file in a single write, so that two processes never mix their bytes.
pub fn append(path: &Path, bytes: &[u8]) -> Result<()> {
    let open = || File::options().append(true).create(true).open(path);
    let file = fs::create_dir_all(folder_of(path)).and_then(|()| open());
    file.and_then(|mut file| file.write_all(bytes).and_then(|()| sync(&file)))
        .with_context(|| format!("can't write {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8], is_synced: bool) -> io::Result<()> {
    let target = through_links(path)?;
    let former = fs::metadata(&target).ok();
    // A rename would succeed on both of these, and shouldn't.
    if former.as_ref().is_some_and(|former| !former.is_file()) {
        return Err(io::Error::other("it is a folder, pipe or device; name a file"));
    } else if former.as_ref().is_some_and(|former| former.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    let folder = folder_of(&target);
    fs::create_dir_all(folder)?;
    sweep(folder);
    // `create_new` gives the usual permissions, where `tempfile` would make the file private.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(former) = former {
        // Some disks have no permissions to set.
        let _ = draft.as_file().set_permissions(former.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    if is_synced {
        sync(draft.as_file())?;
    }
    let mut draft = draft.into_temp_path();
    rename_over(&draft, &target)?;
    draft.disable_cleanup(true);
    if is_synced {
        sync_folder(folder);
    }
    Ok(())
}

/// On Windows, `tempfile`'s `persist` can never replace a file that is open. `fs::rename` can,
/// but not on every disk and not for every reader, so it gives a reader a moment to finish.
fn rename_over(draft: &Path, target: &Path) -> io::Result<()> {
    let began = Instant::now();
    loop {
        match fs::rename(draft, target) {
            Err(_) if cfg!(windows) && began.elapsed() < LONGEST_READ => std::thread::sleep(RETRY),
            renamed => return renamed,
        }
    }
}

/// Waits until what was written to `file` is on the disk, as far as that disk can promise.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // macOS asks for a full sync, which a network share refuses although it may do a plain one.
    #[cfg(unix)]
    let synced =
        synced.or_else(
            |error| {
                if is_refusal(&error) { Ok(rustix::fs::fsync(file)?) } else { Err(error) }
            },
        );
    synced.or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

/// Whether a sync has failed only because the disk does not do such a thing.
fn is_refusal(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODES: &[i32] =
        &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL];
    // `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(windows)]
    const CODES: &[i32] = &[1, 50];
    error.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

/// Makes a rename in `folder` outlast a power cut, on the systems that can sync a folder.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| sync(&folder));
}

/// Deletes abandoned drafts, the first time that this process writes in `folder`.
fn sweep(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.into())) {
        return;
    }
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft) && age(&entry) > Some(ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that `path` leads to, which need not exist yet.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = folder_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

/// Held until it is dropped or its process dies. Its file stays: deleting that would let two
/// processes lock two different files of one name.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self> {
        match Self::within(path, PATIENCE)? {
            Some(lock) => Ok(lock),
            None => bail!("another game holds {}; close it and try again", path.display()),
        }
    }

    /// The lock, or `None` if someone else holds it for all of `patience`.
    pub fn within(path: &Path, patience: Duration) -> Result<Option<Self>> {
        let folder = folder_of(path);
        let file = fs::create_dir_all(folder)
            .and_then(|()| File::options().write(true).create(true).truncate(false).open(path))
            .with_context(|| format!("can't write in {}", folder.display()))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() >= patience => return Ok(None),
                Err(TryLockError::WouldBlock) => std::thread::sleep(RETRY),
                // On a disk without locks, writing unguarded beats never writing.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Self { _file: file })),
            }
        }
    }

    pub fn is_held(path: &Path) -> bool {
        let blocked = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(path).is_ok_and(blocked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_makes_its_folders_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a/b/file");
        write(&file, b"old").unwrap();
        write(&file, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder_of(&file)).unwrap().count(), 1);
        assert!(write(folder.path(), b"").is_err());
    }

    #[test]
    fn a_file_that_is_being_read_is_replaced_all_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        write(&file, b"old").unwrap();
        let reader = File::open(&file).unwrap();
        let reading = std::thread::spawn(|| {
            std::thread::sleep(10 * RETRY);
            io::read_to_string(reader).unwrap()
        });
        write(&file, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(reading.join().unwrap(), "old");
    }

    #[cfg(unix)]
    #[test]
    fn a_refused_sync_is_no_failure_but_a_full_or_broken_disk_is() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err());
        sync(&pipe).unwrap();
        for code in [libc::ENOSPC, libc::EIO] {
            assert!(!is_refusal(&io::Error::from_raw_os_error(code)));
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("real", &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join("real")).unwrap(), b"new");
    }
}
