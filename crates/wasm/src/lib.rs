//! The boundary between the Rust core and the page. It converts values and holds no logic.
//!
//! A fault in the user's input is thrown as a plain `Problem` object.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]
#![allow(unreachable_pub, reason = "JavaScript reaches them")]

#[cfg(feature = "calculator")]
mod calculator;
#[cfg(any(feature = "ranks", feature = "search", feature = "season", feature = "workbench"))]
mod progress;
#[cfg(feature = "ranks")]
mod ranks;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "season")]
mod season;
#[cfg(feature = "workbench")]
mod workbench;

use ladderlab_text::Error;
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Smaller than the default, dlmalloc, which is also miscompiled in our rebuilt standard library: its
/// read of a block's header is inlined next to the allocation, and folded away as out of bounds.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Whatever an exported function throws.
pub struct Thrown(JsValue);

type Result<T> = std::result::Result<T, Thrown>;

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(serde_wasm_bindgen::to_value(&error).unwrap_or_else(JsValue::from))
    }
}

impl From<JsValue> for Thrown {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// A fault of the caller's or of the browser's, not of the user's.
fn bug(error: impl std::fmt::Display) -> Thrown {
    Thrown(JsError::new(&error.to_string()).into())
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>> {
    Ts::from_rust(value).map_err(bug)
}

fn from_js<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    value.to_rust().map_err(bug)
}
