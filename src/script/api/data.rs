//! `pack.data`: a pack's own data files.

use std::time::Instant;

use mlua::{Error, Lua, Result, Value};

use crate::model::limits;
use crate::script::args::{arg, wrong};
use crate::script::host::Host;
use crate::script::plain::to_lua;

pub fn data(lua: &Lua, host: &Host, (scope, path): (usize, Value)) -> Result<Value> {
    let path: String = arg(&path, "the path")?;
    let Some(pack) = host.owner(scope) else { return wrong("the host has no data files") };
    let (data, bytes) = {
        let modules = &mut *host.modules.borrow_mut();
        let (read, total) = modules.data_files.entry(pack.id.clone()).or_default();
        // The pack keeps whatever it has parsed, so the refusal has to come before the reading.
        let name = path.trim_start_matches("./").to_lowercase();
        if *total > limits::PACK_DATA_BYTES && !read.contains(&name) {
            let most = limits::size(limits::PACK_DATA_BYTES);
            return wrong(format!(
                "the files that this pack has read are past the limit of {most}"
            ));
        }
        let began = Instant::now();
        host.guard.pulse.beat();
        let data = pack.data(&path).map_err(Error::runtime)?;
        let bytes = data.footprint();
        if read.insert(name) {
            *total += bytes;
            host.guard.allow(began.elapsed());
        }
        (data, bytes)
    };
    host.charge(lua, bytes as u64 / 16)?;
    to_lua(lua, &data, false)
}
