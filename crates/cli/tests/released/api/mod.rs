//! A client of every public item of the libraries. It passes by compiling.
//!
//! Frozen at 5feddb0; never edit, add new files instead.
#![allow(dead_code, reason = "it is compiled, never run")]
#![allow(deprecated, reason = "a deprecated item must still work")]
#![allow(clippy::all, clippy::pedantic, reason = "a frozen file cannot follow new lints")]

/// Compiles only if the type has these traits.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: fn() = {
            fn check<T: $($bounds)+>() {}
            check::<$type>
        };
    };
}

mod charts;
mod publish;
mod ranks;
mod rating;
mod rating_planes;
mod search;
mod season;
