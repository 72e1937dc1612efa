//! A layer's tiles, from any of the six ways that Tiled saves them, to the simplest.

use super::files::damaged;
use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::Reader;
use quick_xml::events::Event;
use std::io::Read;

pub const MOST_TILES: usize = 2048 * 2048;
/// This bit turns a hexagon. Tiled keeps it when a map is made square, where it means nothing.
const HEXAGON_BIT: u32 = 1 << 28;

pub struct Cells<'a> {
    pub encoding: &'a str,
    pub compression: &'a str,
    pub count: usize,
}

impl Cells<'_> {
    /// Reads to the end of the element. Returns just `count` tiles, in base64, with no compression.
    pub fn read(
        &self,
        reader: &mut Reader<&[u8]>,
        tiles_left: &mut usize,
    ) -> Result<String, String> {
        *tiles_left = tiles_left.checked_sub(self.count).ok_or(
            "has more than 4,194,304 tiles on its solid layers, which is 2,048 by 2,048. Split the map.",
        )?;
        let (mut text, mut tiles, mut depth) = (String::new(), Vec::<u32>::new(), 1);
        while depth > 0 {
            match reader.read_event().map_err(damaged)? {
                Event::Start(tile) => {
                    let gid = tile.try_get_attribute("gid").map_err(damaged)?;
                    tiles
                        .push(gid.map_or(Ok(0), |it| number(&String::from_utf8_lossy(&it.value)))?);
                    depth += 1;
                }
                Event::End(_) => depth -= 1,
                Event::Text(part) => text += &String::from_utf8_lossy(&part),
                Event::CData(part) => text += &String::from_utf8_lossy(&part),
                Event::Eof => return Err(damaged("it is cut short")),
                _ => {}
            }
        }
        match self.encoding {
            "" => {}
            "csv" => {
                tiles = text
                    .split(',')
                    .map(str::trim)
                    .filter(|it| !it.is_empty())
                    .map(number)
                    .collect::<Result<_, _>>()?
            }
            "base64" => tiles = self.unpacked(&text)?,
            other => return Err(damaged(format!("a layer has the encoding \"{other}\""))),
        }
        if tiles.len() != self.count {
            return Err(damaged(format!(
                "a layer does not have the {} tiles that its size needs",
                self.count
            )));
        }
        let bytes: Vec<u8> =
            tiles.iter().flat_map(|tile| (tile & !HEXAGON_BIT).to_le_bytes()).collect();
        Ok(BASE64_STANDARD.encode(bytes))
    }

    fn unpacked(&self, text: &str) -> Result<Vec<u32>, String> {
        let packed =
            BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).map_err(damaged)?;
        let source: Box<dyn Read> = match self.compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            "zstd" => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(damaged)?)
            }
            other => return Err(damaged(format!("a layer has the compression \"{other}\""))),
        };
        let mut bytes = Vec::new();
        source.take(4 * (self.count as u64 + 1)).read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
    }
}

fn number(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| damaged("a tile's number is not a whole number"))
}
