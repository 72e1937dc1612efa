//! What each lesson's library offers, for src/run/offered.rs.

use crate::{Fallible, read};
use std::fs;
use std::path::Path;
use syn::{Item, UseTree, Visibility};

/// The modules in which a lesson keeps the listings that come before its finished functions.
const TAUGHT_FIRST: [&str; 2] = ["steps", "plain"];

/// The source of a list of `Lesson`s, in order.
pub fn code(lessons: &Path) -> Fallible<String> {
    // A new lesson is named there.
    println!("cargo::rerun-if-changed={}", lessons.join("course/Cargo.toml").display());
    let mut all = Vec::new();
    for entry in fs::read_dir(lessons)? {
        let folder = entry?.path();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let number = name.split('-').next().filter(|it| it.parse::<u8>().is_ok());
        let (Some(number), Ok(manifest)) = (number, read(&folder.join("Cargo.toml"))) else {
            continue;
        };
        let manifest: toml::Table = manifest.parse()?;
        let [package, library] = ["package", "lib"].map(|table| {
            manifest
                .get(table)
                .and_then(|it| it.get("name")?.as_str())
                .ok_or(format!("{name} has no {table}.name"))
        });
        let (top, mut modules) = (items(&folder, "lib"), String::new());
        for item in &top {
            if let Item::Mod(it) = item
                && is_public(&it.vis)
                && let Some(module) = TAUGHT_FIRST.iter().find(|name| it.ident == name)
            {
                modules += &format!("({module:?}, &{:?}),", names(&items(&folder, module)));
            }
        }
        all.push(format!(
            "Lesson {{ number: {number:?}, package: {:?}, library: {:?}, names: &{:?}, modules: &[{modules}] }}",
            package?, library?, names(&top)
        ));
    }
    all.sort();
    Ok(format!("&[{}]", all.join(",\n")))
}

/// A file that does not parse has none. The compiler will say why.
fn items(lesson: &Path, module: &str) -> Vec<Item> {
    let path = lesson.join(format!("src/{module}.rs"));
    println!("cargo::rerun-if-changed={}", path.display());
    read(&path).ok().and_then(|text| syn::parse_file(&text).ok()).map_or(Vec::new(), |it| it.items)
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The public functions, constants and types, but for those that need a feature, such as the demo.
fn names(items: &[Item]) -> Vec<String> {
    let of = |item: &Item| {
        let (attributes, visibility, names) = match item {
            Item::Fn(it) => (&it.attrs, &it.vis, vec![it.sig.ident.to_string()]),
            Item::Const(it) => (&it.attrs, &it.vis, vec![it.ident.to_string()]),
            Item::Struct(it) => (&it.attrs, &it.vis, vec![it.ident.to_string()]),
            Item::Enum(it) => (&it.attrs, &it.vis, vec![it.ident.to_string()]),
            Item::Use(it) => (&it.attrs, &it.vis, used(&it.tree)),
            _ => return None,
        };
        (is_public(visibility) && !attributes.iter().any(|it| it.path().is_ident("cfg")))
            .then_some(names)
    };
    items.iter().filter_map(of).flatten().collect()
}

fn used(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(it) => used(&it.tree),
        UseTree::Name(it) => vec![it.ident.to_string()],
        UseTree::Rename(it) => vec![it.rename.to_string()],
        UseTree::Group(it) => it.items.iter().flat_map(used).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}
