//! Refusing YAML that would take too long or too much memory, before it is loaded.
//!
//! `serde_yaml` parses a whole file before it shows any of it, in time that is quadratic in the
//! nesting. So its own parser is run here first, an event at a time: a second parser could be
//! made to disagree with it about where the brackets are.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use rustc_hash::FxHashMap;
use unsafe_libyaml as unsafe_yaml;

use super::Problem;
use crate::model::limits;
use crate::model::text::excerpt;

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

/// A syntax error ends the check and passes it, so that the real load reports that error.
pub fn check(text: &str, deepest: usize, most_nodes: usize) -> Result<(), Problem> {
    let mut anchors = FxHashMap::default();
    let mut open = Vec::new();
    let (mut total, mut copied) = (Size::default(), Size::default());
    for (line, event) in Events::new(text) {
        let refuse = |why: String| Err(Problem::new(line, why));
        match event {
            Event::Open(anchor) => {
                // Until its table closes, an anchor can only be used to make a loop.
                anchor.as_ref().map(|name| anchors.remove(name));
                open.push((anchor, total));
                total.nodes += 1;
            }
            Event::Close => {
                if let Some((Some(name), before)) = open.pop() {
                    let (nodes, bytes) = (total.nodes - before.nodes, total.bytes - before.bytes);
                    let size = anchors.entry(name).or_insert(Size::default());
                    *size = Size { nodes: nodes.max(size.nodes), bytes: bytes.max(size.bytes) };
                }
            }
            Event::Scalar(anchor, bytes) => {
                total.add(Size { nodes: 1, bytes });
                anchors.extend(anchor.map(|name| (name, Size { nodes: 1, bytes })));
            }
            Event::Alias(name) => {
                let Some(&size) = anchors.get(&name) else {
                    let name = excerpt(&name, 40);
                    return refuse(format!(
                        "*{name} needs a finished &{name} above it; if it is text, quote it"
                    ));
                };
                total.add(size);
                copied.add(size);
            }
            Event::Other => {}
        }
        if open.len() > deepest {
            return refuse(format!("this is nested past the limit of {deepest} levels"));
        } else if total.nodes > most_nodes || copied.nodes > 2 * limits::DATA_VALUES {
            let most = limits::DATA_VALUES;
            return refuse(format!("the file is past the limit of {most} values; split it"));
        } else if copied.bytes > limits::DATA_BYTES {
            let most = limits::size(limits::DATA_BYTES);
            return refuse(format!("the aliases repeat text past the limit of {most}"));
        }
    }
    Ok(())
}

enum Event {
    Open(Option<String>),
    Close,
    Scalar(Option<String>, usize),
    Alias(String),
    Other,
}

/// Each event of a text with its line, up to the end or the first syntax error.
struct Events<'a> {
    /// Boxed, because the parser points at itself.
    parser: *mut MaybeUninit<unsafe_yaml::yaml_parser_t>,
    text: PhantomData<&'a str>,
}

impl<'a> Events<'a> {
    fn new(text: &'a str) -> Self {
        let parser = Box::into_raw(Box::new(MaybeUninit::uninit()));
        // SAFETY: the parser is initialised before use and never moves, and `text` outlives it.
        // Initialising can't fail: it aborts if there is no memory.
        unsafe {
            let _ = unsafe_yaml::yaml_parser_initialize(parser.cast());
            unsafe_yaml::yaml_parser_set_encoding(parser.cast(), unsafe_yaml::YAML_UTF8_ENCODING);
            unsafe_yaml::yaml_parser_set_input_string(
                parser.cast(),
                text.as_ptr(),
                text.len() as u64,
            );
        }
        Self { parser, text: PhantomData }
    }
}

impl Iterator for Events<'_> {
    type Item = (usize, Event);

    fn next(&mut self) -> Option<Self::Item> {
        let mut raw = MaybeUninit::<unsafe_yaml::yaml_event_t>::uninit();
        // SAFETY: a parse that succeeds fills the event in, and its type says which member of the
        // union is live. Anchors are null or end in a zero, and are copied before they are freed.
        unsafe {
            if unsafe_yaml::yaml_parser_parse(self.parser.cast(), raw.as_mut_ptr()).fail {
                return None;
            }
            let raw = raw.assume_init_mut();
            let name = |anchor: *mut u8| {
                (!anchor.is_null()).then(|| CStr::from_ptr(anchor.cast()).to_string_lossy().into())
            };
            let data = &raw.data;
            let event = match raw.type_ {
                unsafe_yaml::YAML_STREAM_END_EVENT | unsafe_yaml::YAML_NO_EVENT => return None,
                unsafe_yaml::YAML_SEQUENCE_START_EVENT => {
                    Event::Open(name(data.sequence_start.anchor))
                }
                unsafe_yaml::YAML_MAPPING_START_EVENT => {
                    Event::Open(name(data.mapping_start.anchor))
                }
                unsafe_yaml::YAML_SEQUENCE_END_EVENT | unsafe_yaml::YAML_MAPPING_END_EVENT => {
                    Event::Close
                }
                unsafe_yaml::YAML_ALIAS_EVENT => {
                    Event::Alias(name(data.alias.anchor).unwrap_or_default())
                }
                unsafe_yaml::YAML_SCALAR_EVENT => {
                    Event::Scalar(name(data.scalar.anchor), data.scalar.length as usize)
                }
                _ => Event::Other,
            };
            let line = raw.start_mark.line as usize + 1;
            unsafe_yaml::yaml_event_delete(raw);
            Some((line, event))
        }
    }
}

impl Drop for Events<'_> {
    fn drop(&mut self) {
        // SAFETY: `new` boxed and initialised the parser, and nothing else frees it.
        unsafe {
            unsafe_yaml::yaml_parser_delete(self.parser.cast());
            drop(Box::from_raw(self.parser));
        }
    }
}
