//! The catalogue of all that the host and the page say to a player: `lang/en.ftl`.
//!
//! It lies below the engine, which has words of its own to say.

use std::fmt::Display;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub const ENGLISH: &str = include_str!("../../lang/en.ftl");

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(Vec::from_iter("en".parse().ok()));
        // Fluent's marks of direction would reach pipes and recordings.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(ENGLISH.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    };
}

/// A message of the catalogue, as in `say!("save-done", name = name)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::model::words::message($id, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;

/// The message `id`. An argument called `count` is a number, and can choose a plural; the others
/// are text. An argument that is not given stays in the message, as `{$name}`.
pub fn message(id: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let value = |name: &str, text: String| match (name == "count").then(|| text.parse::<f64>()) {
        Some(Ok(number)) => FluentValue::from(number),
        _ => text.into(),
    };
    let arguments: FluentArgs =
        arguments.iter().map(|(name, it)| (*name, value(name, format!("{it:#}")))).collect();
    BUNDLE.with(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
        None => id.into(),
    })
}

/// The id of every message.
pub fn ids() -> impl Iterator<Item = &'static str> {
    let messages = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| Some(line.split_once(" =")?.0))
}

/// Every message by its id, with its arguments left for the page to fill in.
pub fn for_page() -> serde_json::Value {
    ids().map(|id| (id, message(id, &[]))).collect()
}

fn joined<S: AsRef<str>>(id: &str, things: impl IntoIterator<Item = S>) -> String {
    let mut things: Vec<String> = things.into_iter().map(|it| it.as_ref().into()).collect();
    let last = things.pop().unwrap_or_default();
    if things.is_empty() {
        last
    } else {
        message(id, &[("rest", &things.join(", ")), ("last", &last)])
    }
}

/// "a, b and c".
pub fn all_of<S: AsRef<str>>(things: impl IntoIterator<Item = S>) -> String {
    joined("list-all", things)
}

/// "a, b or c".
pub fn one_of<S: AsRef<str>>(things: impl IntoIterator<Item = S>) -> String {
    joined("list-one", things)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_is_sound_fluent_with_no_message_twice() {
        let mut bundle = FluentBundle::default();
        bundle.add_resource(FluentResource::try_new(ENGLISH.into()).unwrap()).unwrap();
        assert!(ids().all(|id| bundle.has_message(id)));
    }

    #[test]
    fn only_a_count_is_read_as_a_number() {
        assert_eq!(say!("progress-moves", count = 1), "1 move");
        assert_eq!(say!("save-done", name = "007 {$name}"), "Saved as \"007 {$name}\".");
    }
}
