//! A whole rule file as one word that fits in a link.
//!
//! The word is `~1`, then the file compressed as zlib, in URL-safe base64. zlib's checksum is what
//! catches a link that a chat program has cut short.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ladderlab_text::{ErrorKind, Result, text};
use miniz_oxide::{deflate, inflate};

use super::Rule;

const PREFIX: &str = "~1";

impl Rule {
    /// A word that holds this rule's whole file, for [`Rule::named`] to read back.
    pub fn token(&self) -> String {
        let packed = deflate::compress_to_vec_zlib(self.source().as_bytes(), 9);
        format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(packed))
    }

    /// The rule that a link names, by a built-in's id or by a [`token`](Self::token).
    ///
    /// ```
    /// # use ladderlab_rating::Rule;
    /// let gentle = Rule::named("elo")?.with_param("k", 16.0)?;
    /// assert_eq!(Rule::named(&gentle.token())?.source(), gentle.source());
    /// # Ok::<(), ladderlab_rating::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such built-in, or the token is damaged or from a later release.
    pub fn named(name: &str) -> Result<Self> {
        if !name.starts_with('~') {
            return Self::builtin(name);
        }
        let source = name
            .strip_prefix(PREFIX)
            .and_then(|packed| URL_SAFE_NO_PAD.decode(packed).ok())
            .and_then(|zlib| {
                inflate::decompress_to_vec_zlib_with_limit(&zlib, Self::MAX_BYTES).ok()
            })
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .ok_or_else(|| {
                ErrorKind::Syntax
                    .error(text!(
                        "The rule in this link is cut off or damaged.",
                        "链接中的规则不完整或已损坏。"
                    ))
                    .help(text!(
                        "Copy the whole link again, or ask for the .toml file.",
                        "请重新复制完整的链接，或索要 .toml 文件。"
                    ))
            })?;
        Self::parse(&source)
    }
}
