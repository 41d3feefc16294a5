//! The binary, run as a user runs it.

mod benchmarks;
mod check;
mod class;
mod commands;
mod compare;
#[cfg(target_os = "linux")]
mod confinement;
mod contract;
mod diagnosis;
mod docs;
mod explanations;
mod generate;
mod habits;
#[cfg(target_os = "linux")]
mod hostile;
mod kattis;
mod korean;
mod languages;
#[cfg(target_os = "linux")]
mod machines;
#[cfg(target_os = "linux")]
mod runners;
mod sandbox;
mod saved_runs;
#[cfg(target_os = "linux")]
mod streams;
