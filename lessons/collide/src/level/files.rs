//! Each file is checked and rewritten on its way to the `tiled` crate. That crate sets no limits, does
//! not say which file is at fault, and refuses a few things that Tiled saves.

use super::LevelError;
use super::cells::{Cells, MOST_TILES};
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

const MOST_BYTES: u64 = 64_000_000;
/// The crate reads each element inside another by a call inside another.
const MOST_DEPTH: usize = 64;

pub fn read_map<R: Read>(
    map: &Path,
    solid_layers: &[&str],
    open: &dyn Fn(&Path) -> io::Result<R>,
) -> Result<tiled::Map, LevelError> {
    let opened = RefCell::new(Vec::new());
    let read = |path: &Path| {
        let fault = |cause| LevelError { file: path.into(), cause };
        let is_the_map = opened.borrow().is_empty();
        let mut bytes = Vec::new();
        open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)).map_err(|why| {
            fault(match is_the_map {
                true => format!("cannot be opened: {why}. Check its name and its folder."),
                false => format!("is needed by {}, and cannot be opened: {why}. Supply it, or embed it in the map in Tiled.", map.display()),
            })
        })?;
        let tidied = tidy(&bytes, is_the_map, solid_layers).map_err(fault)?;
        opened.borrow_mut().push(path.to_owned());
        Ok::<_, LevelError>(Cursor::new(tidied))
    };
    tiled::Loader::with_reader(read).load_tmx_map(map).map_err(|error| {
        if let tiled::Error::ResourceLoadingError { err, .. } = &error
            && let Some(ours) = err.downcast_ref::<LevelError>()
        {
            return ours.clone();
        }
        let others =
            if opened.borrow().len() > 1 { "it, or a tileset or template of its, " } else { "" };
        LevelError { file: map.into(), cause: format!("{others}{}", damaged(error)) }
    })
}

pub fn damaged(why: impl std::fmt::Display) -> String {
    format!("is damaged ({why}). Open it in Tiled, and save it again.")
}

/// An element's start.
struct Tag {
    name: String,
    attributes: BTreeMap<String, String>,
}

impl Tag {
    fn new(start: &BytesStart) -> Result<Tag, String> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut attributes = BTreeMap::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(damaged)?;
            attributes
                .insert(text(attribute.key.0), attribute.unescape_value().map_err(damaged)?.into());
        }
        Ok(Tag { name: text(start.name().0), attributes })
    }

    fn get(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    fn set(&mut self, name: &str, value: &str) {
        self.attributes.insert(name.into(), value.into());
    }

    /// How many tiles a layer or a chunk has.
    fn area(&self) -> usize {
        let [width, height] =
            ["width", "height"].map(|it| self.get(it).parse::<usize>().unwrap_or(0));
        width.saturating_mul(height)
    }

    fn start(&self) -> BytesStart<'_> {
        let attributes = self.attributes.iter().map(|(name, value)| (&**name, &**value));
        BytesStart::new(&self.name).with_attributes(attributes)
    }
}

fn tidy(bytes: &[u8], is_the_map: bool, solid_layers: &[&str]) -> Result<Vec<u8>, String> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(
            "is larger than 64 MB. Split the map, or choose a compressed tile layer format.".into(),
        );
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.trim_start().starts_with('{') {
        return Err(
            "is JSON, which is not read. In Tiled, use Save As, and choose XML: .tmx for a map, \
            .tsx for a tileset or .tx for a template."
                .into(),
        );
    }
    let (mut reader, mut writer) = (Reader::from_str(&text), Writer::new(Vec::new()));
    reader.expand_empty_elements(true);
    let (mut inside, mut tiles_left) = (Vec::<Tag>::new(), MOST_TILES);
    let mut write = |event: Event| writer.write_event(event).map_err(damaged);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(start) => {
                let tag = Tag::new(&start)?;
                check(&tag, &inside, is_the_map)?;
                let new = mended(&tag, &inside);
                if tag.name == "data" && !is_in_a_solid_layer(&inside, solid_layers) {
                    reader.read_to_end(start.name()).map_err(damaged)?;
                } else if tag.name == "tileset" && !tag.get("source").is_empty() {
                    // The crate would take this one's end for the map's.
                    reader.read_to_end(start.name()).map_err(damaged)?;
                    write(Event::Empty(new.start()))?;
                } else if let Some(cells) = cells_of(&tag, &inside) {
                    write(Event::Start(new.start()))?;
                    write(Event::Text(BytesText::from_escaped(
                        cells.read(&mut reader, &mut tiles_left)?,
                    )))?;
                    write(Event::End(start.to_end()))?;
                } else {
                    write(Event::Start(new.start()))?;
                    inside.push(tag);
                }
            }
            end @ Event::End(_) => {
                write(end)?;
                inside.pop();
                if inside.is_empty() {
                    return Ok(writer.into_inner());
                }
            }
            text @ (Event::Text(_) | Event::CData(_)) if !inside.is_empty() => write(text)?,
            Event::Eof if inside.is_empty() => return Err(NOT_TILED.into()),
            Event::Eof => return Err(damaged("it is cut short")),
            _ => {}
        }
    }
}

fn is_in_a_solid_layer(inside: &[Tag], solid_layers: &[&str]) -> bool {
    let is_named =
        |it: &Tag| matches!(&*it.name, "layer" | "group") && solid_layers.contains(&it.get("name"));
    inside.last().is_some_and(|it| it.name == "layer") && inside.iter().any(is_named)
}

/// A layer's tiles are in its `data`, or on an infinite map in the chunks of that.
fn cells_of<'a>(tag: &'a Tag, inside: &'a [Tag]) -> Option<Cells<'a>> {
    let (data, holder) = match (&*tag.name, inside.first()?.get("infinite")) {
        ("chunk", "1") => (inside.last()?, tag),
        ("data", infinite) if infinite != "1" => (tag, inside.last()?),
        _ => return None,
    };
    Some(Cells {
        encoding: data.get("encoding"),
        compression: data.get("compression"),
        count: holder.area(),
    })
}

const NOT_TILED: &str = "is not a file of Tiled's. Give the .tmx file that Tiled saves.";

fn check(tag: &Tag, inside: &[Tag], is_the_map: bool) -> Result<(), String> {
    let is_far =
        |name| tag.get(name).parse::<i64>().is_ok_and(|at| at.unsigned_abs() > MOST_TILES as u64);
    match (&*tag.name, inside.len()) {
        ("map", 0) if is_the_map && tag.get("orientation") != "orthogonal" => Err(format!(
            "has the orientation \"{}\", which is not read. In Tiled's Map Properties, choose Orthogonal.",
            tag.get("orientation")
        )),
        ("map", 0) if is_the_map => Ok(()),
        ("tileset" | "template", 0) if !is_the_map => Ok(()),
        (kind @ ("tileset" | "template"), 0) => {
            Err(format!("is a {kind}, not a map. Give the .tmx file that uses it."))
        }
        (_, 0) => Err(NOT_TILED.into()),
        (_, MOST_DEPTH) => {
            Err(format!("has groups or properties {MOST_DEPTH} deep. Put fewer inside each other."))
        }
        ("chunk", _) if is_far("x") || is_far("y") => {
            Err(damaged("a chunk is millions of tiles away"))
        }
        _ => Ok(()),
    }
}

/// The element as the crate needs it.
fn mended(tag: &Tag, inside: &[Tag]) -> Tag {
    let mut new = Tag { name: tag.name.clone(), attributes: tag.attributes.clone() };
    match &*tag.name {
        "data" => {
            new.attributes.clear();
            new.set("encoding", "base64");
        }
        // The crate would make room for this many tiles. Those that matter have elements of their own.
        "tileset" if tag.get("source").is_empty() => {
            ["tilecount", "columns"].iter().for_each(|it| new.set(it, "0"))
        }
        // Tiled leaves out the size of a picture that it cannot find, and the name of an embedded one.
        "image" => ["source", "width", "height"]
            .iter()
            .filter(|it| tag.get(it).is_empty())
            .for_each(|it| new.set(it, "0")),
        // A colour that has not been chosen is empty.
        "property" | "item" if tag.get("type") == "color" => new.set("type", "string"),
        "object" => {
            // Tiled 1.9 wrote `class`, which must win over the template's.
            if !tag.get("class").is_empty() {
                new.set("type", tag.get("class"));
            }
            // Only a map's objects may have templates, or two files could name each other for ever.
            if inside[0].name != "map" {
                new.attributes.remove("template");
            }
        }
        _ => {}
    }
    new
}
