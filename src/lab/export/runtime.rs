//! The runtime: the zip that `web/build` makes of the engines, the page and the studio.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};

use crate::model::limits;
use crate::packs::zipped;
use crate::store::home::Home;
use crate::store::text;

const NAME: &str = "shelby-web.zip";
/// A digest of the engine's source, by `build.rs`. A runtime fits if it was made with the same.
const ENGINE: &str = env!("SHELBY_ENGINE");

pub struct Runtime(BTreeMap<String, Vec<u8>>);

impl Runtime {
    /// The one at `SHELBY_WEB`, or else the first that fits: in the data folder or beside the binary.
    pub fn find(home: &Home) -> Result<Self> {
        let beside = env::current_exe().and_then(|it| it.canonicalize());
        let places = match env::var_os("SHELBY_WEB").filter(|path| !path.is_empty()) {
            Some(path) if Path::new(&path).is_dir() => vec![Path::new(&path).join(NAME)],
            Some(path) => vec![path.into()],
            None => {
                let beside = beside.ok().map(|binary| binary.with_file_name(NAME));
                [home.folder().join(NAME)].into_iter().chain(beside).collect::<Vec<PathBuf>>()
            }
        };
        let mut tried = String::new();
        for path in places {
            match Self::read(&path) {
                Ok(runtime) => return Ok(runtime),
                Err(why) => tried += &format!("\n  {}: {why:#}", path.display()),
            }
        }
        bail!(
            "an export or the studio needs the web runtime, and none was found that fits this Shelby:{tried}\n\
             A release archive has a {NAME}: put that at one of those paths, or set SHELBY_WEB to \
             its path.\nIf you have built Shelby yourself, run web/build in its source, once."
        )
    }

    fn read(path: &Path) -> Result<Self> {
        ensure!(path.exists(), "there is no such file");
        Self::unzip(text::read_bytes(path, limits::ZIP_BYTES)?)
    }

    pub fn unzip(bytes: Vec<u8>) -> Result<Self> {
        let entries = zipped::entries(bytes);
        let read = |(name, entry): (_, zipped::Entry)| Ok((name, entry.read(limits::ZIP_BYTES)?));
        let files = entries.and_then(|all| all.into_iter().map(read).collect());
        let runtime = Self(files.map_err(Error::msg)?);
        ensure!(
            runtime.text("engine.txt")?.trim() == ENGINE,
            "it is from another version of Shelby"
        );
        Ok(runtime)
    }

    pub(super) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))
    }

    pub(super) fn bytes(&self, name: &str) -> Result<&[u8]> {
        Ok(self.0.get(name).with_context(|| format!("it is no runtime: it lacks {name}"))?)
    }

    pub(super) fn text(&self, name: &str) -> Result<&str> {
        Ok(str::from_utf8(self.bytes(name)?)?)
    }
}
