//! Tests of the public interface.

mod table;
