//! Where a pack is installed from.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use semver::Version;

use crate::lab::shorten;
use crate::model::id::PackId;
use crate::packs::Parcel;

/// Fetches the pack at a URL.
pub type Download = fn(&str) -> Result<Parcel>;

pub enum Source {
    Url(String),
    /// A zip, a single file or a folder, by its full path.
    Path(PathBuf),
}

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once("://").map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
            None => Ok(Self::Path(std::path::absolute(text)?)),
            Some((scheme, rest)) if scheme == "http" || scheme == "https" => {
                Ok(Self::Url(format!("{scheme}://{}", rest.trim_end())))
            }
            Some(_) => bail!("give a file, or a URL that begins with https:// or http://"),
        }
    }

    /// The source as text that [`Self::parse`] reads back the same, whatever the current folder.
    pub fn in_full(&self) -> String {
        match self {
            Self::Url(url) => url.clone(),
            Self::Path(path) => path.display().to_string(),
        }
    }

    pub fn fetch(&self, download: Download) -> Result<Parcel> {
        match self {
            Self::Url(url) => download(url),
            Self::Path(path) => {
                ensure!(
                    !matches!(path.try_exists(), Ok(false)),
                    "there is no such file; install the pack from where it is now, or from a URL \
                     that begins with https://"
                );
                Parcel::open(path)
            }
        }
    }

    /// The source to update from. `mods pack` puts the version in a zip's name, so a file
    /// `ID-VERSION.zip` stands for the highest such version in its folder.
    pub fn latest(self, id: &PackId) -> Self {
        let version = |path: &Path| {
            let name = path.file_name()?.to_str()?.strip_suffix(".zip")?;
            Version::parse(name.strip_prefix(id.as_str())?.strip_prefix('-')?).ok()
        };
        let highest = |path: &Path| {
            version(path)?;
            let beside = path.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
            beside.filter_map(|path| Some((version(&path)?, path))).max()
        };
        match self {
            Self::Path(path) => Self::Path(highest(&path).map_or(path, |(_, highest)| highest)),
            url => url,
        }
    }
}

/// Leaves out a URL's user and password.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => f.write_str(&shorten(path)),
            Self::Url(url) => {
                let (scheme, rest) = url.split_once("://").unwrap_or_default();
                let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
                write!(f, "{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
            }
        }
    }
}
