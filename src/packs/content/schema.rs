//! Makes the JSON Schemas in `scripts/types/` from the shapes, and holds them to the reader.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::hall_file;
use super::shapes::{FORMS, GAME_FILE, HALL_FILE, Shape, Type, may_name_a_stat};

/// Each shape that is named, by its name in the schema.
type Shapes = BTreeMap<String, &'static Shape>;

fn named(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn any_of(options: &[Value]) -> Value {
    json!({ "anyOf": options })
}

fn one_or_list(item: Value) -> Value {
    any_of(&[json!({ "type": "array", "items": item }), item])
}

fn by_name(value: Value) -> Value {
    json!({ "type": "object", "additionalProperties": value })
}

fn of_type(kind: Type, shapes: &mut Shapes) -> Value {
    let mut table = |shape: &'static Shape| {
        let name = shape.name.trim_start_matches("an ").trim_start_matches("a ");
        let name = name.replace('`', "").replace(' ', "_");
        shapes.insert(name.clone(), shape);
        named(&name)
    };
    match kind {
        Type::Text => named("text"),
        Type::OneOf(words) => json!({ "enum": words }),
        Type::Texts => named("texts"),
        Type::Number => json!({ "type": "number" }),
        Type::Whole => json!({ "type": "integer" }),
        Type::Truth => named("truth"),
        Type::Amount => named("amount"),
        Type::Color => {
            json!({ "type": "string", "pattern": "^(#([0-9a-fA-F]{3}){1,2}|(bright_)?(black|red|green|yellow|blue|magenta|cyan|white))$" })
        }
        Type::Stakes => by_name(named("amount")),
        Type::Words => by_name(named("text")),
        Type::Phrases => by_name(any_of(&[named("text"), table(&FORMS)])),
        Type::Needs | Type::Items => {
            any_of(&[named("texts"), by_name(json!({ "type": "number" }))])
        }
        Type::Flags => any_of(&[named("texts"), by_name(named("text"))]),
        Type::Table(shape) => table(shape),
        Type::Tables(shape) => one_or_list(table(shape)),
        Type::TextOr(shape) => any_of(&[named("text"), table(shape)]),
        Type::TextsOr(shape) => one_or_list(any_of(&[named("text"), table(shape)])),
        Type::Music | Type::Any => json!({}),
    }
}

fn of_shape(shape: &Shape, shapes: &mut Shapes) -> Value {
    let mut properties = Map::new();
    for (name, kind, about) in shape.plain.iter().chain(shape.scripted).copied().flatten() {
        let mut options = vec![of_type(*kind, shapes)];
        if !matches!(kind, Type::Needs | Type::Color) && !shape.required.contains(name) {
            options.push(json!({ "type": "null" }));
        }
        if shape.has_stats && may_name_a_stat(name) {
            options.push(named("amount"));
        }
        properties.insert((*name).into(), json!({ "description": about, "anyOf": options }));
    }
    let others = if shape.has_stats { named("amount") } else { false.into() };
    json!({
        "type": "object",
        "required": shape.required,
        "properties": properties,
        "additionalProperties": others,
    })
}

/// The schema of a file, and every shape in it.
fn schema(file: &Shape, ending: &str) -> (Value, Shapes) {
    let mut definitions = json!({
        "text": { "type": ["string", "number", "boolean"] },
        "texts": one_or_list(named("text")),
        "truth": any_of(&[
            json!({ "type": "boolean" }),
            json!({ "enum": ["yes", "no", "on", "off", "Yes", "No"] }),
        ]),
        "amount": {
            "description": "A number, or a range such as [2, 4]. Under a stat's id, it is added to that stat.",
            "type": ["number", "array"], "items": { "type": "number" }, "minItems": 1, "maxItems": 2,
        },
    });
    let mut shapes = Shapes::new();
    let mut root = of_shape(file, &mut shapes);
    while let Some((name, shape)) =
        shapes.clone().into_iter().find(|it| definitions[&it.0].is_null())
    {
        definitions[name] = of_shape(shape, &mut shapes);
    }
    root["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    root["title"] = format!("A Shelby *.{ending}.yaml file").into();
    root["type"] = json!(["object", "null"]);
    // A key that only holds an anchor may have any name, but a schema can't see anchors. Nor does it
    // know the kinds that other packs take.
    root["patternProperties"] = json!({ "^x[-_]": {}, r"^[\w.-]+:[\w.-]+$": {} });
    root["definitions"] = definitions;
    (root, shapes)
}

/// One line for each key of the schema and for each field, which keeps its diffs readable.
fn write(value: &Value, depth: usize) -> String {
    let is_field = |it: &Value| it.get("description").is_some_and(Value::is_string);
    match value.as_object().filter(|it| !it.is_empty() && !is_field(value)) {
        Some(fields) if value.to_string().len() > 100 => {
            let indent = "  ".repeat(depth);
            let line = |(key, it)| format!("{indent}  {}: {}", json!(key), write(it, depth + 1));
            format!("{{\n{}\n{indent}}}", fields.iter().map(line).collect::<Vec<_>>().join(",\n"))
        }
        _ => value.to_string(),
    }
}

#[test]
fn the_schemas_are_those_of_the_shapes() {
    for (file, ending) in [(&HALL_FILE, "hall"), (&GAME_FILE, "game")] {
        let path = format!("{}/scripts/types/{ending}.schema.json", env!("CARGO_MANIFEST_DIR"));
        let made = write(&schema(file, ending).0, 0) + "\n";
        if std::env::var_os("SHELBY_UPDATE").is_some() {
            std::fs::write(&path, &made).unwrap();
        }
        let is_fresh = std::fs::read_to_string(&path).is_ok_and(|text| text == made);
        assert!(is_fresh, "{path} is stale; run this test with SHELBY_UPDATE=1");
    }
}

/// The smallest table of `shape`.
fn least(shape: &Shape) -> Value {
    shape.required.iter().map(|field| (*field, json!("a"))).collect()
}

/// For each shape below `shape`, the fields that lead to it.
fn routes(shape: &'static Shape) -> Vec<(&'static Shape, Vec<(&'static Shape, &'static str)>)> {
    let (mut found, mut at) = (vec![(shape, Vec::new())], 0);
    while let Some((outer, route)) = found.get(at).cloned() {
        for (field, kind, _) in outer.fields() {
            if let Type::Table(it) | Type::Tables(it) | Type::TextOr(it) | Type::TextsOr(it) = kind
                && found.iter().all(|(known, _)| !std::ptr::eq(*known, it))
            {
                found.push((it, [&route[..], &[(outer, field)]].concat()));
            }
        }
        at += 1;
    }
    found
}

#[test]
fn the_schemas_and_the_reader_accept_the_same_files() {
    let samples = json!([
        null, "red", 2, 0.5, true, [], ["a"], [1, 2], [1, 2, 3], [["a"]], {}, { "oil": 1 },
        { "oil": "a" }, { "oil": [1, 2] }, { "label": "a" }, [{ "label": "a" }], { "id": "a" },
        [{ "to": "a" }, "b"], { "file": "a" },
    ]);
    let (mut compared, mut differences) = (0, Vec::new());
    for (file, ending) in [(&HALL_FILE, "hall"), (&GAME_FILE, "game")] {
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("file:///schema.json", schema(file, ending).0).unwrap();
        let index = compiler.compile("file:///schema.json", &mut schemas).unwrap();
        for (shape, route) in routes(file) {
            let fields = shape.fields().map(|(field, ..)| field).chain(["encounter"]);
            for (field, sample) in
                fields.flat_map(|it| samples.as_array().unwrap().iter().map(move |s| (it, s)))
            {
                let mut whole = least(shape);
                whole[field] = sample.clone();
                for (outer, field) in route.iter().rev() {
                    let inner = std::mem::replace(&mut whole, least(outer));
                    whole[field] = inner;
                }
                if ending == "game" {
                    // With `extends` a game needs nothing else, and any key may name a stat.
                    whole["extends"] = whole.get("extends").cloned().unwrap_or("hall".into());
                }
                // The word null is text to the reader, so an empty value stands for it.
                let text = whole.to_string().replace(":null", ": ");
                let read = match ending {
                    "game" => hall_file::read_game(&text, "a"),
                    _ => hall_file::read(&text, true),
                };
                let why = read.err().map(|problem| problem.text);
                let is_valid = schemas.validate(&whole, index).is_ok();
                let needs_more = why.as_ref().is_some_and(|why| why.contains("needs `scenes`"));
                if is_valid != why.is_none() && !needs_more {
                    differences.push(format!("{whole}: {why:?}"));
                }
                compared += 1;
            }
        }
    }
    assert!(compared > 5_000 && differences.is_empty(), "{}", differences.join("\n"));
}
