//! What the manifests say.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::command::{Run, cargo};

/// The version that every package shares.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Debug, Deserialize)]
pub struct Package {
    pub name: String,
    features: BTreeMap<String, Vec<String>>,
    /// The registries that may have it, where `None` means any.
    publish: Option<Vec<String>>,
}

impl Package {
    /// Whether it is for users, rather than for work on this repository.
    pub fn is_distributed(&self) -> bool {
        self.publish.is_none()
    }

    /// No feature, then each alone, leaving out a set that is all of them.
    pub fn partial_feature_sets(&self) -> Vec<&str> {
        let features = self.features.keys().map(String::as_str).filter(|&name| name != "default");
        let mut sets: Vec<_> = [""].into_iter().chain(features).collect();
        if sets.len() <= 2 {
            sets.pop();
        }
        sets
    }
}

/// The workspace's packages.
pub fn packages() -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let json = cargo().args(["metadata", "--no-deps", "--format-version=1"]).read()?;
    Ok(serde_json::from_str::<Metadata>(&json)?.packages)
}
