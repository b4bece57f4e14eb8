//! The rules and the record formats, through the public interface.

mod openings;
mod properties;
mod real_records;
mod records;
mod reference;
mod winning;
