//! The callback through which long work tells JavaScript how far it is.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A function that takes the share done, from 0 to 1.
    #[wasm_bindgen(typescript_type = "(share: number) => void")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn call(this: &Progress, receiver: &JsValue, share: f64);
}

impl Progress {
    pub(crate) fn report(&self, share: f64) {
        self.call(&JsValue::UNDEFINED, share);
    }
}
