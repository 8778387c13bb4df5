//! Many games at once. Nothing here touches a file: bytes come in and values go out.

pub mod table;
