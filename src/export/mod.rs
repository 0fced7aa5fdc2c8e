//! The tables for other tools, from the same declaration as the CSV files.

pub mod mediawiki;
pub mod parquet;
