//! What programs written against a release, and files saved by one, rely on.
//!
//! A failure here is a break: mend the product, not the test. The modules and their fixtures are
//! frozen. A later release adds its own, and lists them here.
#![cfg(test)]

mod api;
mod brain;
mod commands;
mod rule_files;
