//! The keys of exercise.toml that take one of a few words. The build script uses this file too.

/// What to do with a case whose answer jumps if the shapes move by a hair.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ties {
    #[default]
    Ask,
    Skip,
    #[serde(rename = "any normal")]
    AnyNormal,
}

/// What an answer that is a bare number or vector means in the picture.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shows {
    #[default]
    Itself,
    Time,
    Fall,
    Arrow,
    Centre,
}
