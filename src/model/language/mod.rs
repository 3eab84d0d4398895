//! The language that the host speaks in a game.
//!
//! Words are said all over the host, so the language is not passed down to each of those places.
//! Each thread has a current one, which a game sets as it opens and the app with each request.

mod catalogue;
mod forms;
mod lexicon;
mod tag;

use std::borrow::Cow;
use std::cell::RefCell;
use std::fmt::{self, Display};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Serialize, Serializer};

pub use self::catalogue::{Catalogue, ENGLISH, entries, with_plain_syntax};
use self::forms::Plurals;
pub use self::forms::{CATEGORIES, Forms};
pub use self::lexicon::Lexicon;
pub use self::tag::Tag;

pub type Arguments<'a> = [(&'a str, &'a dyn Display)];

/// A language's messages and rules. It is cheap to clone. The default is the host's own English.
#[derive(Clone)]
pub struct Language(Arc<Sources>);

struct Sources {
    key: String,
    tag: Tag,
    /// A pack's own messages, which come before those that ship. English comes last.
    own: Option<Catalogue>,
    shipped_text: Option<Cow<'static, [u8]>>,
    shipped: OnceLock<Option<Catalogue>>,
    lexicon: OnceLock<Lexicon>,
    plurals: Plurals,
}

static HOST_ENGLISH: LazyLock<Language> =
    LazyLock::new(|| Language::new(Tag::default(), Some(ENGLISH.as_bytes().into()), None));

thread_local! {
    static CURRENT: RefCell<Language> = RefCell::default();
}

pub fn with_current<R>(read: impl FnOnce(&Language) -> R) -> R {
    CURRENT.with_borrow(read)
}

/// What `compose` gives in the host's own English, unless that is the current language anyway.
pub fn in_english<R>(compose: impl FnOnce() -> R) -> Option<R> {
    with_current(Language::is_translation).then(|| HOST_ENGLISH.during(compose))
}

impl Default for Language {
    fn default() -> Self {
        HOST_ENGLISH.clone()
    }
}

impl Language {
    /// `shipped` is the text of the host's catalogue for `tag`, and `own` a pack's id and catalogue.
    pub fn new(
        tag: Tag,
        shipped: Option<Cow<'static, [u8]>>,
        own: Option<(&str, Catalogue)>,
    ) -> Self {
        let key = own.as_ref().map_or_else(|| tag.to_string(), |(pack, _)| format!("{tag} {pack}"));
        let (own, shipped_text) = (own.map(|(_, catalogue)| catalogue), shipped);
        let ((shipped, lexicon), plurals) = (Default::default(), Plurals::of(&tag));
        Self(Arc::new(Sources { key, tag, own, shipped_text, shipped, lexicon, plurals }))
    }

    /// The language that all of `languages` share, or English if they differ.
    pub fn shared_by<'a>(languages: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut languages = languages.into_iter();
        let first = languages.next();
        first.filter(|first| languages.all(|it| it == *first)).cloned().unwrap_or_default()
    }

    /// Two languages with the same key have the same words.
    pub fn key(&self) -> &str {
        &self.0.key
    }

    pub fn tag(&self) -> &Tag {
        &self.0.tag
    }

    /// Whether any of its words may differ from the host's own English.
    pub fn is_translation(&self) -> bool {
        !Arc::ptr_eq(&self.0, &HOST_ENGLISH.0)
    }

    /// Makes it this thread's current language.
    pub fn speak(&self) {
        if with_current(|current| !Arc::ptr_eq(&current.0, &self.0)) {
            CURRENT.set(self.clone());
        }
    }

    /// Makes it the current language while `body` runs.
    pub fn during<R>(&self, body: impl FnOnce() -> R) -> R {
        /// Restores the language even if `body` unwinds, as it does when a script breaks a limit.
        struct Before(Language);
        impl Drop for Before {
            fn drop(&mut self) {
                self.0.speak();
            }
        }
        let _before = Before(CURRENT.replace(self.clone()));
        body()
    }

    fn shipped(&self) -> Option<&Catalogue> {
        let read =
            || Catalogue::shipped(self.tag(), str::from_utf8(self.0.shipped_text.as_ref()?).ok()?);
        self.0.shipped.get_or_init(read).as_ref()
    }

    /// The message `id`, if the language has one of its own.
    pub fn own_message(&self, id: &str, arguments: &Arguments) -> Option<String> {
        let own = self.0.own.as_ref().and_then(|own| own.format(id, arguments));
        own.or_else(|| self.shipped()?.format(id, arguments))
    }

    pub fn message(&self, id: &str, arguments: &Arguments) -> String {
        let message =
            self.own_message(id, arguments).or_else(|| HOST_ENGLISH.own_message(id, arguments));
        message.unwrap_or_else(|| id.into())
    }

    /// Which of [`CATEGORIES`] `count` falls in.
    pub fn category(&self, count: f64) -> &'static str {
        self.0.plurals.category(count)
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.0.lexicon.get_or_init(|| Lexicon::of(self))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.key())
    }
}
