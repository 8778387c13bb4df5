//! Tests of the public interface.
#![cfg(test)]

mod choices;
mod forecast;
mod layouts;
mod log;
mod misreading;
mod odd_rows;
mod pasted;
mod plan;
mod ratings;
mod recasts;
mod replay;
mod simulate;
mod state;
mod twice;
mod workbook;
