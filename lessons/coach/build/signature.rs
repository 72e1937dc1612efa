//! The function that an exercise asks for: the first `pub fn` of its solution.

use crate::Fallible;
use crate::settings::Argument;
use std::collections::BTreeMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{FnArg, Item, Pat, ReturnType, Visibility};

pub struct Signature {
    pub name: String,
    /// Each argument's name and type.
    pub arguments: Vec<(String, String)>,
    pub answer: String,
    /// Where its body is in the source, with the braces.
    pub body: Range<usize>,
}

impl Signature {
    pub fn find(source: &str) -> Option<Signature> {
        let function =
            syn::parse_file(source).ok()?.items.into_iter().find_map(|item| match item {
                Item::Fn(it) if matches!(it.vis, Visibility::Public(_)) => Some(it),
                _ => None,
            })?;
        let argument = |input: &FnArg| {
            let FnArg::Typed(typed) = input else { return None };
            let Pat::Ident(name) = &*typed.pat else { return None };
            Some((name.ident.to_string(), typed.ty.span().source_text()?))
        };
        let ReturnType::Type(_, answer) = &function.sig.output else { return None };
        Some(Signature {
            name: function.sig.ident.to_string(),
            arguments: function.sig.inputs.iter().map(argument).collect::<Option<_>>()?,
            answer: answer.span().source_text()?,
            body: function.block.span().byte_range(),
        })
    }

    /// Source that hands the slice `values` to the function, as its arguments.
    pub fn passing(&self) -> String {
        let pass = |(index, (_, kind)): (usize, &(String, String))| {
            let owned = match kind.strip_prefix("&[").and_then(|it| it.strip_suffix(']')) {
                Some(item) => format!("Vec<{item}>"),
                None => kind.replace("&str", "String"),
            };
            let borrow = if kind.starts_with('&') { "&" } else { "" };
            format!("{borrow}values[{index}].to::<{owned}>()")
        };
        self.arguments.iter().enumerate().map(pass).collect::<Vec<String>>().join(", ")
    }

    /// Source for each `Argument`. The type says most of it, and `[arguments]` the rest.
    pub fn described(&self, mut settings: BTreeMap<String, Argument>) -> Fallible<String> {
        let mut code = String::new();
        for (name, written) in &self.arguments {
            let settings = settings.remove(name).unwrap_or_default();
            let rest = describe(written, settings).map_err(|why| format!("`{name}`: {why}"))?;
            code += &format!("Argument {{ name: {name:?}, {rest} }}, ");
        }
        match settings.keys().next() {
            Some(name) => Err(format!("{} has no argument `{name}`", self.name).into()),
            None => Ok(code),
        }
    }
}

fn describe(written: &str, settings: Argument) -> Result<String, String> {
    let Argument { is, count, range, corners, choices } = settings;
    if [count, range, corners].iter().flatten().any(|[least, most]| least > most) {
        return Err("a range must be [least, most]".to_string());
    }
    let in_list = written.strip_prefix("&[").and_then(|it| it.strip_suffix(']'));
    let (item, is_list) = match in_list {
        Some("Vec2") if is == "polygon" || is == "convex" => ("Vec<Vec2>", false),
        Some(item) => (item, true),
        None => (written, false),
    };
    let [low, high] = range.unwrap_or([1.0, 4.0]);
    let kind = match (item, &*is) {
        ("bool", "") => "Flag".to_string(),
        ("f32", "x") => "X".to_string(),
        ("f32", "") => format!("Number({low:?}, {high:?})"),
        ("u32" | "i32" | "usize", "") => format!("Whole({low:.0}, {high:.0})"),
        ("Vec2", "") => "Point".to_string(),
        ("Vec2", "motion") => "Motion".to_string(),
        ("Vec2", "direction") => "Direction".to_string(),
        ("Rect" | "Circle" | "Segment", "") => item.to_string(),
        ("Vec<Vec2>", "polygon" | "convex") => {
            let [least, most] = corners.unwrap_or([3.0, 4.0]);
            format!("Polygon {{ least: {least:.0}, most: {most:.0}, convex: {} }}", is == "convex")
        }
        ("&str" | "String", "tiles") => "Tiles".to_string(),
        ("&str" | "String", "") if !choices.is_empty() => format!("Text(&{choices:?})"),
        _ => return Err(format!("the coach cannot make up a {written} that is {is:?}")),
    };
    let [least, most] = count.unwrap_or([0.0, 4.0]);
    let count = is_list.then_some((least as usize, most as usize));
    Ok(format!("kind: Kind::{kind}, count: {count:?}"))
}
