//! Converts between Lua values and plain data.

mod compare;
mod read;
mod restore;
mod write;

pub use compare::holds;
pub use read::to_data;
pub use restore::restore;
pub use write::to_lua;

#[cfg(test)]
mod tests {
    use mlua::{Lua, Value};

    use super::*;

    const MIXED: &str = "{ 1, 0, 'a', { true }, [9] = 0.5, [-1] = {}, name = { deep = 'b' } }";

    fn value(lua: &Lua, code: &str) -> Value {
        lua.load(format!("local t = {MIXED} {code} return t")).eval().unwrap()
    }

    #[test]
    fn data_comes_back_whole_and_the_memory_limit_with_it() {
        let (lua, limit) = (Lua::new(), 1 << 24);
        lua.set_memory_limit(limit).unwrap();
        let data = to_data(&value(&lua, ""), "t").unwrap();
        for frozen in [false, true] {
            let built = to_lua(&lua, &data, frozen).unwrap();
            assert_eq!(to_data(&built, "t").unwrap(), data);
            let inner: mlua::Table = built.as_table().unwrap().get("name").unwrap();
            assert_eq!(inner.is_readonly(), frozen);
        }
        assert_eq!(lua.set_memory_limit(0).unwrap(), limit);
    }

    #[test]
    fn a_table_holds_its_data_until_anything_changes() {
        let lua = Lua::new();
        let data = to_data(&value(&lua, ""), "t").unwrap();
        let holds_after = |code| holds(value(&lua, code).as_table().unwrap(), &data);
        assert!(holds_after(""));
        let changes = [
            "t[2] = -t[2]",
            "t[1] = '1'",
            "t[9] = nil",
            "t.more = 1",
            "t[9], t[9.5] = nil, t[9]",
            "t.name.deep = 'c'",
            "t[-1] = t",
            "setmetatable(t[4], {})",
        ];
        for change in changes {
            assert!(!holds_after(change), "{change}");
        }
    }
}
