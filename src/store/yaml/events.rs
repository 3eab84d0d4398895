//! A safe view of `serde_yaml`'s own parser, an event at a time. `build.rs` includes this file too.
//!
//! `serde_yaml` itself tells no lines and no spellings, and shows nothing of a file until it has
//! parsed all of it, in time that is quadratic in the nesting. A different parser could be made to
//! disagree with it about where the brackets are.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use serde::{Deserialize, Serialize};
use unsafe_libyaml as unsafe_yaml;

#[derive(Serialize, Deserialize)]
pub struct Event {
    pub line: usize,
    /// The name after this node's `&`.
    pub anchor: Option<String>,
    /// A tag in full: `!!str` is `tag:yaml.org,2002:str`.
    pub tag: Option<String>,
    pub kind: Kind,
}

#[derive(Serialize, Deserialize)]
pub enum Kind {
    Document,
    List,
    Map,
    /// The end of a list or a map.
    Close,
    /// A plain scalar is neither quoted nor a `|` or `>` block.
    Scalar {
        text: String,
        is_plain: bool,
    },
    Alias(String),
}

pub struct SyntaxError;

pub struct Events<'a> {
    /// Boxed, because the parser points at itself.
    parser: *mut MaybeUninit<unsafe_yaml::yaml_parser_t>,
    text: PhantomData<&'a str>,
    /// Where each line ends. The parser's own count takes in breaks that editors don't show.
    breaks: Vec<usize>,
}

impl<'a> Events<'a> {
    pub fn new(text: &'a str) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at).collect();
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
        Self { parser, text: PhantomData, breaks }
    }

    /// # Safety
    /// The parser must have filled `raw` in, and it must not have been freed.
    unsafe fn copy(&self, raw: &unsafe_yaml::yaml_event_t) -> Option<Event> {
        // SAFETY: an event's type says which member of its union is live. Anchors and tags are
        // null or end in a zero, and a scalar's value is never null and has `length` bytes.
        unsafe {
            let name = |name: *mut u8| {
                (!name.is_null()).then(|| CStr::from_ptr(name.cast()).to_string_lossy().into())
            };
            let (kind, anchor, tag) = match raw.type_ {
                unsafe_yaml::YAML_DOCUMENT_START_EVENT => (Kind::Document, None, None),
                unsafe_yaml::YAML_SEQUENCE_START_EVENT => {
                    let list = raw.data.sequence_start;
                    (Kind::List, name(list.anchor), name(list.tag))
                }
                unsafe_yaml::YAML_MAPPING_START_EVENT => {
                    let map = raw.data.mapping_start;
                    (Kind::Map, name(map.anchor), name(map.tag))
                }
                unsafe_yaml::YAML_SEQUENCE_END_EVENT | unsafe_yaml::YAML_MAPPING_END_EVENT => {
                    (Kind::Close, None, None)
                }
                unsafe_yaml::YAML_SCALAR_EVENT => {
                    let scalar = raw.data.scalar;
                    let bytes = std::slice::from_raw_parts(scalar.value, scalar.length as usize);
                    let text = String::from_utf8_lossy(bytes).into();
                    let is_plain = scalar.style == unsafe_yaml::YAML_PLAIN_SCALAR_STYLE;
                    (Kind::Scalar { text, is_plain }, name(scalar.anchor), name(scalar.tag))
                }
                unsafe_yaml::YAML_ALIAS_EVENT => {
                    (Kind::Alias(name(raw.data.alias.anchor)?), None, None)
                }
                _ => return None,
            };
            let start = raw.start_mark.index as usize;
            Some(Event {
                line: self.breaks.partition_point(|at| *at < start) + 1,
                anchor,
                tag,
                kind,
            })
        }
    }
}

impl Iterator for Events<'_> {
    type Item = Result<Event, SyntaxError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut raw = MaybeUninit::<unsafe_yaml::yaml_event_t>::uninit();
            // SAFETY: `new` initialised the parser, and a parse that succeeds fills the event in.
            // It is copied before it is freed.
            let (event, is_last) = unsafe {
                if unsafe_yaml::yaml_parser_parse(self.parser.cast(), raw.as_mut_ptr()).fail {
                    return Some(Err(SyntaxError));
                }
                let raw = raw.assume_init_mut();
                let copy = (self.copy(raw), raw.type_ == unsafe_yaml::YAML_NO_EVENT);
                unsafe_yaml::yaml_event_delete(raw);
                copy
            };
            if event.is_some() || is_last {
                return event.map(Ok);
            }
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
