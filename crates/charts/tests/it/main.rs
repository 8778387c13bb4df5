//! The charts, through their public interface.

mod cells;
mod colours;
mod extremes;
mod files;
mod flat;
mod slices;
mod support;
