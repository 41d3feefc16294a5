//! What each release promised.

mod commands;
