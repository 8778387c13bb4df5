//! The organiser's module. All but the editor's helpers run in a Worker.

mod audit;
mod editor;
mod export;
mod publish;
