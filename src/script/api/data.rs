//! `pack.data`: a pack's own data files.

use std::time::Instant;

use mlua::{Error, Lua, Result, Value};

use crate::model::limits;
use crate::packs::SheetOptions;
use crate::script::args::{Fields, arg, wrong};
use crate::script::host::Host;
use crate::script::plain::to_lua;

pub fn data(
    lua: &Lua,
    host: &Host,
    (scope, path, options): (usize, Value, Value),
) -> Result<Value> {
    let path: String = arg(&path, "the path")?;
    let options = read_options(&options)?;
    let Some(pack) = host.owner(scope) else { return wrong("the host has no data files") };
    let (data, bytes) = {
        let modules = &mut *host.modules.borrow_mut();
        let (read, total) = modules.data_files.entry(pack.id.clone()).or_default();
        // A parsed file stays in memory, so the limit is checked before the file is read.
        let name = (path.trim_start_matches("./").to_lowercase(), options);
        if *total > limits::PACK_DATA_BYTES && !read.contains(&name) {
            let most = limits::size(limits::PACK_DATA_BYTES);
            return wrong(format!(
                "the files that this pack has read are past the limit of {most}"
            ));
        }
        let began = Instant::now();
        host.guard.pulse.beat();
        let data = pack.read_data(&path, options).map_err(Error::runtime)?;
        let bytes = data.footprint();
        if read.insert(name) {
            *total += bytes;
            host.guard.excuse_since(began);
        }
        (data, bytes)
    };
    host.charge_for_copy(lua, bytes)?;
    to_lua(lua, &data, false)
}

/// Options that are not a table are ignored, because `pack.data(name:gsub(" ", "_"))` passes gsub's
/// count as a second argument.
fn read_options(options: &Value) -> Result<SheetOptions> {
    if !options.is_table() {
        return Ok(SheetOptions::default());
    }
    let fields = Fields::new(options, "the options", &["text", "header"])?;
    Ok(SheetOptions { text: fields.or("text", false)?, header: fields.get("header")? })
}
