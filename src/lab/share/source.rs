//! Where a pack is installed from.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use semver::Version;

use crate::lab::shorten;
use crate::model::id::PackId;
use crate::packs::Parcel;
use crate::packs::exported::INDEX;

/// Fetches the pack at a URL.
pub type Download = fn(&str) -> Result<Parcel>;

pub enum Source {
    Url(String),
    /// A link from the studio: the page `SITE/play/`, and the zip in Base64 that follows its `#`.
    Link(String, String),
    /// A zip, a single file or a folder, by its full path.
    Path(PathBuf),
}

/// Whether `url` is the page that opens the studio's links. A chat app may have added a query.
fn is_play_page(url: &str) -> bool {
    let path = url.split('?').next().unwrap_or_default();
    path.trim_end_matches(INDEX).trim_end_matches('/').ends_with("/play")
}

/// Reads the pack in a link. A mail program may have broken the link into lines.
fn unpack_link(base64: &str) -> Result<Parcel> {
    let digits: String = base64.split_whitespace().collect();
    let zip = BASE64_URL_SAFE_NO_PAD.decode(digits.trim_end_matches('=')).ok();
    let zip = zip.filter(|zip| !zip.is_empty());
    Parcel::read("link.zip", zip.context("the link is damaged or cut short; copy all of it")?)
}

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        match text.split_once("://").map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
            None => Ok(Self::Path(std::path::absolute(text)?)),
            Some((scheme, rest)) if scheme == "http" || scheme == "https" => {
                let url = format!("{scheme}://{}", rest.trim_end());
                Ok(match url.split_once('#') {
                    Some((page, zip)) if is_play_page(page) => Self::Link(page.into(), zip.into()),
                    _ => Self::Url(url),
                })
            }
            Some(_) => bail!("give a file, or a URL that begins with https:// or http://"),
        }
    }

    /// The source as text that [`Self::parse`] reads back the same, whatever the current folder.
    pub fn in_full(&self) -> String {
        match self {
            Self::Url(url) => url.clone(),
            Self::Link(page, zip) => format!("{page}#{zip}"),
            Self::Path(path) => path.display().to_string(),
        }
    }

    pub fn fetch(&self, download: Download) -> Result<Parcel> {
        match self {
            Self::Url(url) => download(url),
            Self::Link(_, zip) => unpack_link(zip),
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
            Self::Link(..) => f.write_str("the link"),
            Self::Url(url) => {
                let (scheme, rest) = url.split_once("://").unwrap_or_default();
                let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
                write!(f, "{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
            }
        }
    }
}
