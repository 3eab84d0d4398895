//! Generates the page's TypeScript types from the requests and the views.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::app::Request;
use crate::app::view::Reply;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/page/types.d.ts");
const UPDATE: &str = "SHELBY_UPDATE=1 cargo test --lib page_types";

/// The declaration of each named type that has been reached, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_types_are_those_of_the_app() {
    let mut all = Declarations::default();
    all.visit::<Request>();
    all.visit::<Reply>();
    all.visit::<crate::app::Ask>();
    all.visit::<crate::app::Input>();
    all.visit::<super::server::ClassView>();
    let head = format!("// Generated from the Rust types. To bring it up to date: {UPDATE}\n");
    let types = [head].into_iter().chain(all.0.into_values()).collect::<Vec<_>>().join("\n");
    if std::env::var_os("SHELBY_UPDATE").is_some() {
        std::fs::write(PATH, &types).unwrap();
    }
    let written = std::fs::read_to_string(PATH).unwrap();
    assert!(written.lines().eq(types.lines()), "the page's types are out of date; run {UPDATE}");
}
