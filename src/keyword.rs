//! Enums whose values users write as words.

/// An enum with one public word for each value, the same in JavaScript, links and attributes.
pub trait Keyword: Copy + 'static {
    /// Every value, in the order declared.
    const ALL: &'static [Self];
    /// The word for each of [`ALL`](Self::ALL).
    const WORDS: &'static [&'static str];

    /// This value's word.
    fn word(self) -> &'static str;

    /// The value with this word, in any case.
    fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|each| each.word().eq_ignore_ascii_case(word))
    }
}

/// Declares an enum and its [`Keyword`] words together.
macro_rules! keywords {
    ($(
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$doc:meta])* $value:ident = $word:literal,)* }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
        pub enum $name {
            $($(#[$doc])* #[cfg_attr(target_arch = "wasm32", serde(rename = $word))] $value,)*
        }

        impl $crate::keyword::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$value),*];
            const WORDS: &'static [&'static str] = &[$($word),*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    )*};
}
pub(crate) use keywords;
