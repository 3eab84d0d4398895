//! The addresses by which a page asks for a pack's pictures and sounds.
//!
//! A file's own name may give an answer away, and a visitor could guess the next. So an address is
//! a hash of the name and of a key that only the server has.

use sha2::{Digest, Sha256};

use crate::model::media::MediaFile;
use crate::model::scene::Scene;
use crate::packs::{Pack, PackSet};

/// Makes the addresses. An export has no key, since its player has every file anyway.
#[derive(Clone, Default)]
pub struct Links {
    pub key: String,
}

impl Links {
    /// Paths that name one file, whatever their case, have one address.
    pub fn to(&self, pack: &str, path: &str) -> String {
        let path = path.trim_start_matches("./").to_lowercase();
        let hash = Sha256::digest(format!("{}/{pack}/{path}", self.key));
        format!("media/{:032x}", hash.iter().take(16).fold(0, |all, it| all << 8 | u128::from(*it)))
    }

    pub fn to_file(&self, file: &MediaFile) -> String {
        self.to(file.pack.as_str(), &file.path)
    }

    /// `scene`, with addresses in place of the paths of its images.
    pub fn in_scene(&self, mut scene: Scene) -> Scene {
        let images = scene.shapes.iter_mut().filter_map(|shape| shape.image.as_mut());
        images.for_each(|path| *path = self.to(scene.pack.as_str(), path));
        scene
    }

    /// The address of each picture and sound of `packs`, with its pack and its path.
    pub fn all<'a>(&self, packs: &'a PackSet) -> impl Iterator<Item = (String, &'a Pack, &'a str)> {
        packs.on.iter().flat_map(move |pack| {
            pack.media_paths().map(move |path| (self.to(pack.id.as_str(), path), &**pack, path))
        })
    }
}
