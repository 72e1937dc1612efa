//! The function that an exercise asks for: the first `pub fn` of its solution.

use crate::Fallible;
use std::collections::BTreeMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{FnArg, Item, ItemFn, ReturnType, Visibility};

/// What `[arguments]` says of one.
#[derive(Clone, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Argument {
    is: String,
    count: Option<[f32; 2]>,
    range: Option<[f32; 2]>,
    corners: Option<[f32; 2]>,
    choices: Vec<String>,
}

/// Its parts, as source.
pub struct Signature {
    pub function: String,
    /// The coach's `Argument` for each.
    pub arguments: String,
    /// The slice `values`, handed to the function as its arguments.
    pub passing: String,
    pub answer: String,
    /// Where its body is in the solution, with the braces.
    pub body: Range<usize>,
}

impl Signature {
    pub fn find(source: &str, mut settings: BTreeMap<String, Argument>) -> Fallible<Signature> {
        const NEEDED: &str = "solution.rs needs a `pub fn … -> …`";
        let found = syn::parse_file(source)?.items.into_iter().find_map(|item| match item {
            Item::Fn(it) if matches!(it.vis, Visibility::Public(_)) => Some(it),
            _ => None,
        });
        let ItemFn { sig, block, .. } = found.ok_or(NEEDED)?;
        let ReturnType::Type(_, answer) = sig.output else { return Err(NEEDED.into()) };
        let text = |part: &dyn Spanned| source[part.span().byte_range()].to_string();
        let (function, mut arguments, mut passing) =
            (text(&sig.ident), String::new(), String::new());
        for (index, input) in sig.inputs.iter().enumerate() {
            let FnArg::Typed(input) = input else { return Err(NEEDED.into()) };
            let (name, written) = (text(&input.pat).replace("mut ", ""), text(&input.ty));
            let rest = describe(&written, settings.remove(&name).unwrap_or_default());
            let rest = rest.map_err(|why| format!("`{name}`: {why}"))?;
            arguments += &format!("Argument {{ name: {name:?}, {rest} }}, ");
            let owned = written.replace("&[", "Vec<").replace(']', ">").replace("&str", "String");
            let borrow = if written.starts_with('&') { "&" } else { "" };
            passing += &format!("{borrow}values[{index}].to::<{owned}>(), ");
        }
        if let Some(name) = settings.keys().next() {
            return Err(format!("{function} has no argument `{name}`").into());
        }
        let (answer, body) = (text(&answer), block.span().byte_range());
        Ok(Signature { function, arguments, passing, answer, body })
    }
}

/// The type says most of it, and the settings the rest.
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
