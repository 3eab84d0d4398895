//! The names that a shared pack's files may have: they stay inside its folder, and mean the same on
//! every kind of disk.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::model::limits;
use crate::model::text::excerpt;
use crate::packs::file_names::is_litter;
use crate::store::file_name::is_device;

/// The file that holds a folder's icon on macOS.
const FOLDER_ICON: &str = "Icon\r";

/// The files and folders of one zip, by their names without case.
#[derive(Default)]
pub struct Names {
    seen: HashMap<String, (String, bool)>,
}

impl Names {
    /// Gives the name with "/" between its parts, or `None` for litter.
    pub fn add(&mut self, name: &str, is_folder: bool) -> Result<Option<String>, String> {
        let parts: Vec<&str> =
            name.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
        if name.starts_with(['/', '\\']) || parts.contains(&"..") {
            let name = excerpt(name, 80);
            return Err(format!("\"{name}\" in it leads out of the pack, so it is not safe"));
        } else if parts.is_empty() || parts.iter().any(|p| is_litter(p) || *p == FOLDER_ICON) {
            return Ok(None);
        }
        let path = parts.join("/");
        check_name(&path)?;
        for depth in 1..=parts.len() {
            self.note(parts[..depth].join("/"), is_folder || depth < parts.len())?;
        }
        Ok(Some(path))
    }

    fn note(&mut self, path: String, is_folder: bool) -> Result<(), String> {
        let folded = path.to_lowercase().nfc().collect();
        match self.seen.insert(folded, (path.clone(), is_folder)) {
            Some((other, _)) if other != path => Err(format!(
                "\"{other}\" and \"{path}\" are one name on a disk that ignores case; rename one"
            )),
            Some((_, was_folder)) if !(was_folder && is_folder) => {
                Err(format!("it holds \"{path}\" twice; zip the pack afresh"))
            }
            _ if self.seen.len() > limits::FILES_IN_PACK => {
                Err(format!("it is past the limit of {} files in a pack", limits::FILES_IN_PACK))
            }
            _ => Ok(()),
        }
    }
}

/// Refuses a path that can't safely be written on this system.
pub fn check_name(path: &str) -> Result<(), String> {
    let (shown, most) = (excerpt(path, 80), limits::PATH_BYTES);
    if path.len() > most {
        Err(format!("the path \"{shown}\" is past the limit of {most} bytes; shorten it"))
    } else if path.contains(|c: char| c.is_control() || c == ':') {
        Err(format!("the name \"{shown}\" has a colon or a control character; rename it"))
    } else if cfg!(windows) {
        check_portable(path)
    } else {
        Ok(())
    }
}

/// Refuses a path that Windows can't have.
pub fn check_portable(path: &str) -> Result<(), String> {
    let is_unfit = |part: &&str| {
        part.contains(['<', '>', ':', '"', '|', '?', '*', '\\'])
            || part.ends_with(['.', ' '])
            || is_device(part)
    };
    path.split('/').find(is_unfit).map_or(Ok(()), |part| {
        Err(format!("nothing can be called \"{}\" on Windows; rename it", excerpt(part, 80)))
    })
}
