//! Which of a pack's files a module's name means.

use super::files::is_lua;
use super::pack::{MOST_COMPARED, Pack};
use crate::model::text::{excerpt, suggestion};

impl Pack {
    /// The file that `require(name)` means.
    pub fn module(&self, name: &str) -> Result<&str, String> {
        let stem = name.replace('.', "/");
        let paths = [format!("{stem}.lua"), format!("{stem}/init.lua")];
        let exact = paths.iter().find_map(|path| self.files.exact(path));
        if let Some(file) = exact.or_else(|| paths.iter().find_map(|path| self.files.find(path))) {
            return Ok(&file.path);
        }
        let modules = self.files.iter().filter(|file| is_lua(&file.path)).take(MOST_COMPARED);
        let names = modules.map(|file| {
            file.path[..file.path.len() - ".lua".len()].trim_end_matches("/init").replace('/', ".")
        });
        Err(format!(
            "{} has no module \"{}\" (no file {}){}",
            self.id,
            excerpt(name, 80),
            excerpt(&paths[0], 90),
            suggestion(name, names)
        ))
    }
}
