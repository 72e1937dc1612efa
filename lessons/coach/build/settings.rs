//! exercise.toml. The book's page teaching/adapting.md explains each key.

use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub title: String,
    pub job: String,
    pub hints: Vec<String>,
    pub order: Option<u32>,
    pub tolerance: Option<f32>,
    pub ties: Option<Ties>,
    pub shows: Option<Shows>,
    pub scene: Option<String>,
    #[serde(default)]
    pub new: bool,
    #[serde(default)]
    pub any_order: bool,
    #[serde(default)]
    pub harmless: Vec<String>,
    #[serde(default)]
    pub arguments: BTreeMap<String, Argument>,
    #[serde(default)]
    pub mistake: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ties {
    Ask,
    Skip,
    #[serde(rename = "any normal")]
    AnyNormal,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shows {
    Itself,
    Time,
    Fall,
    Arrow,
    Centre,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Argument {
    pub is: String,
    pub count: Option<[f32; 2]>,
    pub range: Option<[f32; 2]>,
    pub corners: Option<[f32; 2]>,
    pub choices: Vec<String>,
}

/// In mistakes.toml, the name is the table's key.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mistake {
    pub name: String,
    pub says: Option<String>,
    pub read: Option<String>,
    pub change: Vec<String>,
    pub body: Option<String>,
    pub partly: bool,
}

pub type Common = BTreeMap<String, Mistake>;
