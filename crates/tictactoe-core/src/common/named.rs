//! Enums that are written as a word.

/// Gives an enum `name`, `Display`, a `FromStr` that ignores case, and serde by the same word.
macro_rules! named {
    ($type:ident { $first:ident $(($first_field:path))? => $first_name:literal
        $(, $variant:ident $(($field:path))? => $name:literal)* $(,)? }) => {
        impl $type {
            /// The word that `Display` writes, and that `FromStr` reads in either case.
            pub const fn name(self) -> &'static str {
                match self {
                    Self::$first $(($first_field))? => $first_name,
                    $(Self::$variant $(($field))? => $name,)*
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = crate::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                [Self::$first $(($first_field))?, $(Self::$variant $(($field))?),*]
                    .into_iter()
                    .find(|known| known.name().eq_ignore_ascii_case(text))
                    .ok_or(crate::ParseNameError::new(concat!($first_name $(, ", ", $name)*)))
            }
        }

        crate::text::serde_as_text!($type, concat!("one of ", $first_name $(, ", ", $name)*));
    };
}

pub(crate) use named;
