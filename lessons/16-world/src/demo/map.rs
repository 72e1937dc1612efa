//! A map's files, the layers that are ticked, and the level that comes of them.

use collide::{Level, Rect, Vec2, load_tiled_with, vec2};
use player::{File, Scene, SceneError};
use std::io::{Error, ErrorKind};
use std::path::Path;
use std::sync::Arc;

const OURS: &[u8] = include_bytes!("../../level.tmx");
/// On a reader's map, a layer starts ticked if its name has one of these in it.
const SOLID_WORDS: [&str; 6] = ["solid", "colli", "ground", "wall", "floor", "platform"];

#[derive(Clone)]
pub struct Map {
    pub name: String,
    files: Arc<Vec<File>>,
    pub ticked: Vec<String>,
    pub level: Arc<Level>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Map) -> bool {
        (&self.name, &self.ticked) == (&other.name, &other.ticked)
            && (Arc::ptr_eq(&self.files, &other.files) || self.files == other.files)
    }
}

impl Map {
    pub fn ours(layers: &Scene) -> Result<Map, SceneError> {
        let files = Arc::new(vec![("level.tmx".to_string(), OURS.to_vec())]);
        let ticked = layers.each(|name| name.line(60))?;
        Map::load("level.tmx", files, ticked)
            .map_err(|why| layers.error(format!("cannot be used, since {why}")))
    }

    pub fn theirs(files: &[File]) -> Result<Map, String> {
        let ends = |endings: &[&str]| {
            files
                .iter()
                .find(|it| endings.iter().any(|ending| it.0.to_lowercase().ends_with(ending)))
        };
        let Some((name, _)) = ends(&[".tmx"]).or_else(|| ends(&[".tmj", ".json"])) else {
            return Err("None of these is a map. Add the .tmx file that Tiled saves.".into());
        };
        let bare = Map::load(name, Arc::new(files.to_vec()), Vec::new())?;
        let sounds_solid = |layer: &&String| {
            let layer = layer.to_lowercase().replace("background", "").replace("foreground", "");
            SOLID_WORDS.iter().any(|word| layer.contains(word))
        };
        let mut ticked: Vec<String> =
            bare.level.layers.iter().filter(sounds_solid).cloned().collect();
        if ticked.is_empty() {
            ticked.extend(bare.level.layers.first().cloned());
        }
        Map::load(name, bare.files, ticked)
    }

    /// Dropped files have no folders, so a tileset is known by its name alone.
    fn load(name: &str, files: Arc<Vec<File>>, ticked: Vec<String>) -> Result<Map, String> {
        let open = |path: &Path| {
            let file = files.iter().find(|it| path.file_name().is_some_and(|name| name == &*it.0));
            file.map(|it| &it.1[..]).ok_or(Error::new(ErrorKind::NotFound, "it has not been given"))
        };
        let layers: Vec<&str> = ticked.iter().map(String::as_str).collect();
        let mut level = load_tiled_with(name, &layers, open).map_err(|why| why.to_string())?;
        for &number in
            level.objects.iter().filter(|it| it.class == "shelf").flat_map(|it| &it.solids)
        {
            level.world.change(number, |solid| solid.one_way = true);
        }
        Ok(Map { name: name.into(), files, ticked, level: Arc::new(level) })
    }

    pub fn is_ours(&self) -> bool {
        self.files.len() == 1 && self.files[0].1 == OURS
    }

    pub fn is_ticked(&self, layer: &str) -> bool {
        self.ticked.iter().any(|it| it == layer)
    }

    /// The same map, with one tick added or taken away.
    pub fn toggled(&self, layer: &str) -> Result<Map, String> {
        let stays = |it: &&String| self.is_ticked(it) != (*it == layer);
        Map::load(
            &self.name,
            self.files.clone(),
            self.level.layers.iter().filter(stays).cloned().collect(),
        )
    }

    /// The box of an object whose class or name is "hero", "player" or "start", or else one at the top.
    pub fn start(&self) -> Rect {
        let (smallest, all) = (vec2(16.0, 24.0), self.level.bounds);
        let is_it = |word: &String| ["hero", "player", "start"].contains(&&*word.to_lowercase());
        match self.level.objects.iter().find(|it| is_it(&it.class) || is_it(&it.name)) {
            Some(hero) => Rect::around(hero.bounds.center(), hero.bounds.size().max(smallest)),
            None => Rect::around(vec2(all.center().x, all.min.y) - Vec2::Y * smallest.y, smallest),
        }
    }
}
