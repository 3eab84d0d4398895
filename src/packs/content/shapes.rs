//! The fields of a `*.hall.yaml` file, and the type that each is read as.
//!
//! Whether a value makes sense is for `register` and `shelby:dilemma` to say.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Text,
    /// A list of texts, or one alone.
    Texts,
    Number,
    Whole,
    Truth,
    /// A number or a range, by stat.
    Stakes,
    Needs,
    Branch,
    Use,
    Ways,
    /// Data of the author's own. Each value gets the type that it looks like.
    Any,
}

pub type Fields = &'static [(&'static str, Type)];

pub struct Shape {
    /// What messages call a table of this shape.
    pub name: &'static str,
    pub required: &'static [&'static str],
    /// The fields that `register` takes as they are.
    pub plain: &'static [Fields],
    /// The fields that stand for a function.
    pub scripted: &'static [Fields],
    /// Whether any other key names a stat.
    pub has_stats: bool,
}

impl Shape {
    /// Each field's name and type, and whether it is plain.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Type, bool)> {
        let all = |groups: &'static [Fields], is_plain| {
            groups.iter().copied().flatten().map(move |(name, kind)| (*name, *kind, is_plain))
        };
        all(self.plain, true).chain(all(self.scripted, false))
    }
}

const DRAWN: Fields = &[
    ("id", Type::Text),
    ("hall", Type::Texts),
    ("weight", Type::Number),
    ("description", Type::Text),
    ("tags", Type::Texts),
];
const ENTRY: Fields = &[("title", Type::Text), ("once", Type::Truth)];
const QUESTION: Fields = &[
    ("intro", Type::Text),
    ("question", Type::Text),
    ("answers", Type::Texts),
    ("exact", Type::Truth),
    ("choices", Type::Texts),
    ("correct", Type::Whole),
    ("shuffle", Type::Truth),
    ("reward", Type::Stakes),
    ("penalty", Type::Stakes),
    ("right", Type::Text),
    ("wrong", Type::Text),
];
const NEEDS: Fields = &[("needs", Type::Needs)];
const EFFECT: Fields = &[
    ("say", Type::Text),
    ("gives", Type::Text),
    ("spends", Type::Text),
    ("steps", Type::Whole),
    ("kills", Type::Text),
    ("sequel", Type::Text),
    ("odds", Type::Whole),
    ("plays", Type::Text),
    ("win", Type::Branch),
    ("lose", Type::Branch),
    ("ways", Type::Ways),
    ("data", Type::Any),
];

pub const ENCOUNTER: Shape = Shape {
    name: "an encounter",
    required: &["id"],
    plain: &[DRAWN, ENTRY],
    scripted: &[NEEDS, EFFECT, &[("question", Type::Text)]],
    has_stats: true,
};

pub const PUZZLE: Shape = Shape {
    name: "a puzzle",
    required: &["id", "question"],
    plain: &[DRAWN, ENTRY, QUESTION],
    scripted: &[NEEDS],
    has_stats: false,
};

pub const ITEM: Shape = Shape {
    name: "an item",
    required: &["id"],
    plain: &[DRAWN, &[("name", Type::Text), ("kind", Type::Text), ("lasts", Type::Whole)]],
    scripted: &[NEEDS, &[("use", Type::Use)]],
    has_stats: false,
};

pub const BRANCH: Shape =
    Shape { name: "a branch", required: &[], plain: &[], scripted: &[EFFECT], has_stats: true };

pub const USE: Shape = Shape { name: "`use`", scripted: &[NEEDS, EFFECT], ..BRANCH };

pub const WAY: Shape = Shape {
    name: "a way",
    required: &["label"],
    scripted: &[&[("label", Type::Text)], NEEDS, EFFECT],
    ..BRANCH
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde_json::{Value, json};

    use super::*;
    use crate::packs::content::hall_file::KEYS;
    use crate::packs::host_script;

    #[test]
    fn the_schema_has_the_fields_and_types_that_the_reader_has() {
        let schema = &host_script("types/hall.schema.json").unwrap();
        let schema: Value = serde_json::from_str(schema).unwrap();
        assert!(schema["properties"].as_object().unwrap().keys().eq(KEYS));
        let link = |name: &str| json!(format!("#/definitions/{}", name.to_lowercase()));
        for (name, shape) in [
            ("encounter", ENCOUNTER),
            ("puzzle", PUZZLE),
            ("item", ITEM),
            ("branch", BRANCH),
            ("use", USE),
            ("way", WAY),
        ] {
            let described = &schema["definitions"][name];
            let mut listed = BTreeMap::new();
            for (field, about) in described["properties"].as_object().unwrap() {
                assert!(about["description"].is_string(), "{name}.{field} is not described");
                let target = about["$ref"].as_str().unwrap().trim_start_matches('#');
                assert!(schema.pointer(target).is_some(), "{target} is not defined");
                listed.insert(field.as_str(), about["$ref"].clone());
            }
            let read = shape.fields().map(|(field, kind, _)| (field, link(&format!("{kind:?}"))));
            assert_eq!(listed, read.collect(), "{name}");
            assert_eq!(described["required"], json!(shape.required), "{name}");
            let others =
                if shape.has_stats { json!({ "$ref": link("amount") }) } else { json!(false) };
            assert_eq!(described["additionalProperties"], others, "{name}");
        }
    }
}
