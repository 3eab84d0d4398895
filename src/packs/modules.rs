//! Which of a pack's files a module's name means.

use super::file_names::{LIBRARY, is_lua};
use super::files::File;
use super::pack::{MOST_COMPARED, Pack};
use crate::model::text::{excerpt, suggestion};

impl Pack {
    /// The file that `require(name)` means: from the pack's root, or else from `lib/`.
    pub fn module(&self, name: &str) -> Result<&str, String> {
        let stem = name.replace('.', "/");
        let in_library = || self.module_at(&format!("{LIBRARY}/{stem}"));
        if let Some(file) = self.module_at(&stem).or_else(in_library) {
            return Ok(&file.path);
        }
        let modules = self.files.iter().filter(|file| is_lua(&file.path)).take(MOST_COMPARED);
        let mut names = Vec::new();
        for file in modules {
            let full = module_name(&file.path);
            if file.is_under(LIBRARY) {
                names.extend(full.split_once('.').map(|(_, short)| short.to_owned()));
            }
            names.push(full);
        }
        Err(format!(
            "{} has no module \"{}\" (no file {}){}",
            self.id,
            excerpt(name, 80),
            excerpt(&format!("{stem}.lua"), 90),
            suggestion(name, names)
        ))
    }

    fn module_at(&self, stem: &str) -> Option<&File> {
        let paths = [format!("{stem}.lua"), format!("{stem}/init.lua")];
        let exact = paths.iter().find_map(|path| self.files.exact(path));
        exact.or_else(|| paths.iter().find_map(|path| self.files.find(path)))
    }

    /// What a script that runs at load gets as `...`: its module name, since another file may
    /// require it later. The pack's `init.lua`, or its only file, is a program and gets none.
    pub fn script_name(&self, path: &str) -> Option<String> {
        let is_program =
            path.eq_ignore_ascii_case("init.lua") || self.files.iter().nth(1).is_none();
        (!is_program).then(|| module_name(path))
    }
}

/// "lib.dice" for `lib/dice.lua` or `lib/dice/init.lua`.
fn module_name(path: &str) -> String {
    path[..path.len() - ".lua".len()].trim_end_matches("/init").replace('/', ".")
}
