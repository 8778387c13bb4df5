//! `ladderlab_publish`.
//!
//! Frozen at 5feddb0; never edit, add new files instead.

use std::fmt::Debug;

use ladderlab_publish::{MAX_BYTES, Options, publish};
use ladderlab_rating::{Lang, Result, Rule};
use serde::de::DeserializeOwned;

const _: usize = MAX_BYTES;

implements!(Options: Clone + Debug + Default + PartialEq + Eq + DeserializeOwned + Send + Sync);
fn options_items(it: Options) {
    let _: String = it.title;
    let _: String = it.prose;
    let _: Lang = it.lang;
    let _: bool = it.audit;
    let _ = Options { title: it.title, prose: it.prose, lang: it.lang, audit: it.audit };
}

const _: fn(&Rule, &Options, &str) -> Result<String> = publish;
