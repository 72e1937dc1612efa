//! The download that the built book carries: all of the course's sources.

use coach::{Fallible, root};
use std::fs;
use std::io::Write;
use std::path::Path;
use zip::write::SimpleFileOptions;

pub fn add_to(book: &Path) -> Fallible<()> {
    // What git ignores is left out, so that a class's work or marks are never published.
    let mut walk = ignore::WalkBuilder::new(root());
    walk.hidden(false).require_git(false).parents(false).git_global(false);
    let entries = walk.sort_by_file_path(Path::cmp).build().collect::<Result<Vec<_>, _>>()?;
    let files = entries.iter().filter(|it| it.file_type().is_some_and(|kind| kind.is_file()));
    let mut zip = zip::ZipWriter::new(fs::File::create(book.join("first-contact.zip"))?);
    for file in files.map(|it| it.path()) {
        let contents = fs::read(file)?;
        let mode = if contents.starts_with(b"#!/") { 0o755 } else { 0o644 };
        let mut options = SimpleFileOptions::default().unix_permissions(mode);
        if file.extension().is_some_and(|it| it == "png" || it == "gif") {
            options = options.compression_method(zip::CompressionMethod::Stored);
        }
        let name = Path::new("first-contact").join(file.strip_prefix(root())?);
        zip.start_file_from_path(name, options)?;
        zip.write_all(&contents)?;
    }
    zip.finish()?;
    Ok(())
}
