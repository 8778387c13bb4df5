//! Tests of the public interface.
#![cfg(test)]

mod log;
mod misreading;
mod plan;
mod ratings;
mod replay;
mod simulate;
mod workbook;
