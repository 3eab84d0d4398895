//! The names of packs and of what they register.

use std::borrow::Borrow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use arcstr::ArcStr;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::text::excerpt;

/// The classic hall, and the pack that declares it.
pub const HALL: &str = "hall";
/// The host's own packs: the classic hall's, and that of libraries such as `shelby:canvas`.
pub const RESERVED: [&str; 2] = [HALL, "shelby"];
const LONGEST: usize = 64;

fn is_word(text: &str) -> bool {
    !text.is_empty()
        && (text.len() <= LONGEST || text.chars().count() <= LONGEST)
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.'))
}

fn not_a_word(text: &str, what: &str) -> String {
    format!(
        "\"{}\" can't be {what}: use 1 to {LONGEST} letters, digits, \"_\", \"-\" or \".\"",
        excerpt(text, LONGEST)
    )
}

/// The one permanent copy of `text`. It is leaked, so cloning it counts no references.
fn interned(text: &ArcStr) -> ArcStr {
    static ALL: LazyLock<Mutex<FxHashSet<ArcStr>>> = LazyLock::new(Mutex::default);
    let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
    all.get(text).cloned().unwrap_or_else(|| {
        text.leak();
        all.insert(text.clone());
        text.clone()
    })
}

/// A pack's id. Always lower case, so that ids match whatever case people type them in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PackId(ArcStr);

impl PackId {
    pub fn parse(text: &str) -> Result<Self, String> {
        let id = text.trim().to_lowercase();
        if is_word(&id) { Ok(Self(id.into())) } else { Err(not_a_word(text, "a pack's id")) }
    }

    /// The owner of the Lua that ships inside the host.
    pub fn host() -> Self {
        Self(arcstr::literal!("shelby"))
    }

    /// The pack that declares the classic hall.
    pub fn classic() -> Self {
        Self(arcstr::literal!(HALL))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The full name of something registered: `pack:name`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(ArcStr);

impl Id {
    pub fn new(pack: &PackId, name: &str) -> Result<Self, String> {
        if !is_word(name) {
            return Err(not_a_word(name, "an id"));
        }
        Ok(Self([pack.as_str(), ":", name].concat().into()))
    }

    /// Reads `pack:name`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (pack, name) = text.trim().split_once(':').ok_or_else(|| {
            format!("\"{}\" needs its pack in front, as in \"pack:name\"", excerpt(text, LONGEST))
        })?;
        Self::new(&PackId::parse(pack)?, name)
    }

    /// Reads an id as written inside `home`, where the pack may be left off.
    pub fn within(home: &PackId, text: &str) -> Result<Self, String> {
        if text.contains(':') { Self::parse(text) } else { Self::new(home, text) }
    }

    /// A name in the classic hall's pack, such as `hall:move`.
    pub fn hall(name: &str) -> Self {
        Self(format!("hall:{name}").into())
    }

    fn parts(&self) -> (&str, &str) {
        // This runs on every step, and a plain scan beats `split_once` on text this short.
        let colon = self.0.bytes().position(|byte| byte == b':');
        colon.map_or(("", &self.0), |colon| (&self.0[..colon], &self.0[colon + 1..]))
    }

    pub fn pack(&self) -> &str {
        self.parts().0
    }

    pub fn name(&self) -> &str {
        self.parts().1
    }

    /// As the pack `home` writes it.
    pub fn name_for(&self, home: &str) -> &str {
        if self.pack() == home { self.name() } else { self.as_str() }
    }

    /// Whether this belongs to the pack that declares the classic hall.
    pub fn is_classic(&self) -> bool {
        self.pack() == HALL
    }

    pub fn matches(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }

    /// The id, shortened if its pack and name are the same: `lights` for `lights:lights`.
    pub fn short(&self) -> &str {
        if self.pack() == self.name() { self.name() } else { &self.0 }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// An id that is compared and hashed by its address alone.
#[derive(Clone, Debug, Eq)]
pub struct Interned(Id);

impl Interned {
    pub fn id(&self) -> &Id {
        &self.0
    }
}

impl From<&Id> for Interned {
    #[inline]
    fn from(id: &Id) -> Self {
        Self(if ArcStr::is_static(&id.0) { id.clone() } else { id.interned() })
    }
}

impl PartialEq for Interned {
    fn eq(&self, other: &Self) -> bool {
        ArcStr::ptr_eq(&self.0.0, &other.0.0)
    }
}

impl Hash for Interned {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.0.as_ptr().hash(state);
    }
}

macro_rules! reads_as_text {
    ($($name:ty),*) => {$(
        impl $name {
            /// An equal id that is cheaper to clone. It is never freed, so use it only for what has
            /// been registered.
            pub fn interned(&self) -> Self {
                Self(interned(&self.0))
            }
        }
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                Self::parse(&text)
            }
        }
        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }
        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }
    )*};
}
reads_as_text!(PackId, Id);
