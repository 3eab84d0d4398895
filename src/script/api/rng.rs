//! `rng` and `math.random`: the run's one stream of random numbers.

use mlua::{Lua, Result, Table, Value};

use super::namespace::Namespace;
use crate::model::rng::{Die, Roll};
use crate::script::args::{arg, table_of, wrong};
use crate::script::host::Host;

pub fn install(rng: &Namespace) -> Result<()> {
    rng.function("int", |_, host, (low, high): (Value, Value)| {
        int(host, arg(&low, "the lowest value")?, arg(&high, "the highest value")?)
    })?;
    rng.function("float", |_, host, ()| roll(host, Die::Float))?;
    rng.function("chance", chance)?;
    rng.function("pick", pick)?;
    rng.function("shuffle", shuffle)
}

pub fn install_in_math(math: &Namespace) -> Result<()> {
    math.function("random", |_, host, bounds: (Value, Value)| match bounds {
        (Value::Nil, Value::Nil) => roll(host, Die::Float),
        (high, Value::Nil) => int(host, 1, arg(&high, "the highest value")?),
        (low, high) => int(host, arg(&low, "the lowest value")?, arg(&high, "the highest value")?),
    })?;
    math.function("randomseed", |_, _, ()| {
        wrong::<()>("the host seeds the generator, so that --seed repeats a game; remove this call")
    })
}

fn roll(host: &Host, die: Die) -> Result<Value> {
    host.mode().may_act()?;
    let rolled = host.world(|world| {
        let loaded = world.dice.as_mut().and_then(|dice| dice.roll(die));
        loaded.unwrap_or_else(|| die.roll(&mut world.run.rng))
    });
    Ok(match rolled {
        Roll::Number(n) => Value::Number(n),
        Roll::Bool(hit) => Value::Boolean(hit),
    })
}

fn int(host: &Host, low: i64, high: i64) -> Result<Value> {
    if low > high {
        return wrong(format!(
            "the range is empty: {low} is above {high}; put the lower number first"
        ));
    }
    roll(host, Die::Int(low, high))
}

fn chance(_: &Lua, host: &Host, p: Value) -> Result<Value> {
    let p: f64 = arg(&p, "the chance")?;
    if !(0.0..=1.0).contains(&p) {
        return wrong(format!("the chance must be from 0 to 1, got {p}; 25% is 0.25"));
    }
    roll(host, Die::Chance(p))
}

/// Gives only the index. The prelude looks the item up, which saves mlua from making a handle.
fn pick(_: &Lua, host: &Host, list: Value) -> Result<Value> {
    match table_of(&list, "the list")?.raw_len() {
        0 => wrong("the list is empty"),
        length => roll(host, Die::Pick(length)),
    }
}

fn shuffle(lua: &Lua, host: &Host, list: Value) -> Result<Table> {
    host.mode().may_act()?;
    let list: Table = arg(&list, "the list")?;
    if list.is_readonly() {
        return wrong("this list is read-only; shuffle a copy");
    }
    host.charge(lua, 8 * list.raw_len() as u64)?;
    let mut order: Vec<usize> = (1..=list.raw_len()).collect();
    host.world(|world| world.run.rng.shuffle(&mut order));
    let before: Table = host.builtins().clone_table.call(&list)?;
    for (to, from) in order.into_iter().enumerate() {
        list.raw_seti(to + 1, before.raw_get::<Value>(from)?)?;
    }
    Ok(list)
}
