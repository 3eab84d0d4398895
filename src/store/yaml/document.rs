//! Parsing one YAML document, and refusing it as soon as it would take too long or too much memory.

use rustc_hash::FxHashMap;

use super::Problem;
use super::events::{Event, Events, Kind, SyntaxError};
use super::slips::syntax_error;
use crate::model::limits;
use crate::model::text::excerpt;
use crate::store::shipped;

/// A document's events. Its aliases have been measured, but not expanded.
#[derive(Default)]
pub struct Document {
    pub events: Vec<Event>,
    /// For the index of each alias, the index of the node that it stands for.
    pub aliases: FxHashMap<usize, usize>,
}

#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
}

impl Size {
    fn add(&mut self, other: Self) {
        self.nodes += other.nodes;
        self.bytes += other.bytes;
    }
}

pub fn parse(text: &str, deepest: usize, most_nodes: usize) -> Result<Document, Problem> {
    let mut document = Document::default();
    // For each anchor, the index of its latest node; and the size of each such node that is closed.
    let (mut anchors, mut sizes) = (FxHashMap::default(), FxHashMap::default());
    let mut open = Vec::new();
    let (mut total, mut copied) = (Size::default(), Size::default());
    for event in events(text) {
        let event = event.map_err(|_| syntax_error(text))?;
        let (at, refuse) = (document.events.len(), |why| Err(Problem::new(event.line, why)));
        let anchored = event.anchor.clone().map(|name| anchors.insert(name, at)).map(|_| at);
        match &event.kind {
            Kind::Document if at == 0 => continue,
            Kind::Document => {
                return refuse("this is more than one document; remove the second \"---\"".into());
            }
            Kind::List | Kind::Map => {
                open.push((anchored, total));
                total.nodes += 1;
            }
            Kind::Close => {
                if let Some((Some(start), before)) = open.pop() {
                    let (nodes, bytes) = (total.nodes - before.nodes, total.bytes - before.bytes);
                    sizes.insert(start, Size { nodes, bytes });
                }
            }
            Kind::Scalar { text, .. } => {
                let size = Size { nodes: 1, bytes: text.len() };
                total.add(size);
                sizes.extend(anchored.map(|at| (at, size)));
            }
            Kind::Alias(name) => {
                // Until its table closes, an anchor could only be used to make a loop.
                let Some((&start, &size)) =
                    anchors.get(name).and_then(|at| sizes.get_key_value(at))
                else {
                    let name = excerpt(name, 40);
                    return refuse(format!(
                        "*{name} needs a finished &{name} above it; if it is text, quote it"
                    ));
                };
                document.aliases.insert(at, start);
                total.add(size);
                copied.add(size);
            }
        }
        if open.len() > deepest {
            return refuse(too_deep(deepest));
        } else if total.nodes > most_nodes || copied.nodes > 2 * limits::DATA_VALUES {
            let most = limits::DATA_VALUES;
            return refuse(format!("the file is past the limit of {most} values; split it"));
        } else if copied.bytes > limits::DATA_BYTES {
            let most = limits::size(limits::DATA_BYTES);
            return refuse(format!("the aliases repeat text past the limit of {most}"));
        }
        document.events.push(event);
    }
    Ok(document)
}

/// The events of `text`. If it is a shipped file's text, the build has parsed it already.
fn events(text: &str) -> Box<dyn Iterator<Item = Result<Event, SyntaxError>> + '_> {
    let ready = shipped::prepared(".yaml", text).map(rmp_serde::from_slice::<Vec<Event>>);
    match ready {
        Some(Ok(ready)) => Box::new(ready.into_iter().map(Ok)),
        _ => Box::new(Events::new(text)),
    }
}

pub fn too_deep(deepest: usize) -> String {
    format!("this is nested past the limit of {deepest} levels")
}
