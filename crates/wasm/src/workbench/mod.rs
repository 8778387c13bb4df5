//! The organiser's module, which runs in a Worker: audit, tune, export and publish.

mod audit;
mod export;
mod publish;
