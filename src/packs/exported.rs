//! The names of an export's files, and recognising an export, so that one which has been written into
//! a pack's folder is not taken as part of the pack.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};

use super::file_names::{has_ending, is_litter};

pub const INDEX: &str = "index.html";
pub const CARD: &str = "card.png";
pub const ICONS: [(&str, u32); 2] = [("icon-192.png", 192), ("icon-512.png", 512)];
pub const MANIFEST: &str = "manifest.webmanifest";
/// `web/export/main.js` registers it by this name.
pub const SERVICE_WORKER: &str = "offline.js";
const SITE: [&str; 8] =
    [INDEX, CARD, ICONS[0].0, ICONS[1].0, MANIFEST, SERVICE_WORKER, "studio", "play"];

/// Every export's page has this near its top.
pub const MARK: &str = r#"<meta name="generator" content="Shelby" />"#;
const TOP: usize = 4096;

/// A file as a `data:` URL, which is how an export's page gets it.
pub fn data_url(kind: &str, bytes: &[u8]) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}

pub fn is_page(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(TOP)]).contains(MARK)
}

fn is_page_at(path: &Path) -> bool {
    let mut top = Vec::new();
    let read = |file: File| file.take(TOP as u64).read_to_end(&mut top);
    path.is_file() && File::open(path).and_then(read).is_ok() && is_page(&top)
}

pub(super) fn is_export(path: &Path, is_folder: bool) -> bool {
    if !is_folder {
        let name = path.to_string_lossy();
        return [".html", ".htm"].iter().any(|it| has_ending(&name, it)) && is_page_at(path);
    }
    // A folder that also holds any of the author's files is not passed over.
    let is_of_site = |name: &str| SITE.contains(&name) || is_litter(name);
    let mut names = std::iter::once(path).flat_map(fs::read_dir).flatten().flatten();
    is_page_at(&path.join(INDEX)) && names.all(|it| is_of_site(&it.file_name().to_string_lossy()))
}
