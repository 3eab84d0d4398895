//! Installing, updating and removing packs. Nothing here asks, prints or uses the network.

mod rehearsal;
mod source;

use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use semver::Version;

use self::rehearsal::rehearse;
use self::source::Download;
pub use self::source::Source;
use super::inspect::packs::{row, rows};
use super::shorten;
use crate::model::config::Config;
use crate::model::id::PackId;
use crate::model::text::list;
use crate::packs::{self, Origin, Parcel, Search};
use crate::store::installed::{ModsFolder, Receipt};

/// How many edited files a refusal names.
const EDITS_SHOWN: usize = 3;

pub struct Installer {
    pub folder: ModsFolder,
    /// Where the game looks for packs.
    pub search: Search,
    pub config: Config,
    /// Whether to go on with an older version, or with a change that leaves some pack off.
    pub force: bool,
    pub download: Download,
}

/// A pack that has been fetched and tried, and is one step from being in place.
pub struct Ready {
    pub receipt: Receipt,
    /// The version that is installed now.
    pub former: Option<String>,
    /// What the pack is, needs and overrides. `None` if it is installed already, file for file.
    pub facts: Option<Vec<(&'static str, String)>>,
}

impl Installer {
    pub fn prepare_install(&self, source: &Source) -> Result<Ready> {
        let ready = self.prepare(source.fetch(self.download)?, source)?;
        if ready.facts.is_none() {
            // Whoever installs a pack again may be hoping to have its files back.
            self.check_unedited(&ready.receipt)?;
        }
        Ok(ready)
    }

    /// The installed packs, each after those that it needs.
    pub fn in_load_order(&self) -> Result<Vec<PackId>> {
        let (mut ids, packs) =
            (self.folder.installed(), packs::discover(&self.search, &self.config)?);
        ids.sort_by_cached_key(|id| packs.origins().position(|(other, _)| other == id));
        Ok(ids)
    }

    pub fn prepare_update(&self, id: &PackId) -> Result<Ready> {
        let source = Source::parse(&self.installed(id)?.source)?.latest(id);
        let parcel = source.fetch(self.download).with_context(|| source.to_string())?;
        ensure!(
            parcel.id == *id,
            "{source} is now the pack \"{}\"; if you want that one, install it",
            parcel.id
        );
        self.prepare(parcel, &source)
    }

    fn prepare(&self, parcel: Parcel, source: &Source) -> Result<Ready> {
        let Parcel { id, version, files, doubt } = parcel;
        let receipt = Receipt::new(id.clone(), version.to_string(), source.in_full(), &files);
        let present = self.folder.receipt(&id)?;
        let former = present.as_ref().map(|present| present.version.clone());
        if present.is_some_and(|present| present.files == receipt.files) {
            return Ok(Ready { receipt, former, facts: None });
        }
        self.check_replaceable(&id)?;
        let installed = former.as_ref().and_then(|former| Version::parse(former).ok());
        if let Some(installed) = installed.filter(|it| it.cmp_precedence(&version).is_gt()) {
            self.unless_forced(format!("{version} is older than the {installed} that you have"))?;
        }
        let staged = self.folder.stage(&receipt, &files)?;
        let with_doubt = |why: Error| match doubt {
            Some(doubt) => anyhow!("{why:#}\n  {doubt}"),
            None => why,
        };
        let rehearsal = rehearse(&id, &staged, &self.search, &self.config).map_err(with_doubt)?;
        if !rehearsal.objections.is_empty() {
            self.unless_forced(rehearsal.objections.join("\n  "))?;
        }
        Ok(Ready { receipt, former, facts: Some(rehearsal.facts) })
    }

    /// Gives the pack's folder.
    pub fn finish(&self, Ready { receipt, facts, .. }: &Ready) -> Result<PathBuf> {
        let place = self.folder.place_of(&receipt.id);
        if facts.is_some() {
            // The folder may have been edited while a question waited.
            self.check_replaceable(&receipt.id)?;
            self.folder.commit(&receipt.id)?;
        } else {
            // The same files may have come from a new source.
            receipt.write(&place)?;
        }
        Ok(place)
    }

    /// Removes a pack, and gives the version that it had. No pack's code runs, so this works
    /// however broken the pack is.
    pub fn remove(&self, id: &PackId) -> Result<String> {
        let receipt = self.installed(id)?;
        self.check_unedited(&receipt)?;
        let packs = packs::discover(&self.search, &self.config)?;
        let this = Origin::Disk(self.folder.place_of(id));
        let is_only_one =
            packs.on.iter().any(|pack| pack.origin == this && pack.replaces.is_empty());
        let needing = packs.on.iter().filter(|pack| pack.required().any(|needed| needed == id));
        let needing = list(needing.map(|pack| &pack.id), "and");
        if is_only_one && !needing.is_empty() {
            self.unless_forced(format!("it is needed by {needing}; remove or disable that first"))?;
        }
        self.folder.remove(id)?;
        Ok(receipt.version)
    }

    fn unless_forced(&self, objection: String) -> Result<()> {
        ensure!(self.force, "{objection}\nTo go on all the same, add --force.");
        Ok(())
    }

    /// The receipt of `id`. If it has none here, the error says where the pack comes from.
    fn installed(&self, id: &PackId) -> Result<Receipt> {
        if let Some(receipt) = self.folder.receipt(id)? {
            return Ok(receipt);
        }
        let rows = rows(&packs::discover(&self.search, &self.config)?, &[]);
        match &row(&rows, id)?.origin {
            Origin::Bundled => {
                bail!("it is part of Shelby; to turn it off, run: shelby mods disable {id}")
            }
            Origin::Disk(path)
                if Receipt::read(path)?
                    .is_some_and(|it| it.id == *id && path.ends_with(id.as_str())) =>
            {
                let folder = shorten(path.parent().unwrap_or(path));
                bail!("it is installed in another folder; add --mods-dir={folder}")
            }
            Origin::Disk(path) => bail!(
                "{} did not come from \"shelby mods install\", so it is yours to change or delete",
                shorten(path)
            ),
        }
    }

    /// Refuses to go on if anything but a zip or an unedited installation has the pack's id or its
    /// folder.
    fn check_replaceable(&self, id: &PackId) -> Result<()> {
        let (place, receipt) = (self.folder.place_of(id), self.folder.receipt(id)?);
        let here = Search { folders: vec![self.folder.path.clone()], ..Search::default() };
        let here = packs::discover(&here, &Config::default())?;
        let namesakes = here.origins().filter(|(other, origin)| *other == id && !origin.is_zip());
        let paths = namesakes.filter_map(|(_, origin)| match origin {
            Origin::Disk(path) => Some(path),
            Origin::Bundled => None,
        });
        let mut taken = paths.chain(place.symlink_metadata().is_ok().then_some(&place));
        if let Some(own) = taken.find(|path| receipt.is_none() || !path.starts_with(&place)) {
            bail!(
                "{} is your own, and is left as it is; move it out of the mods folder first",
                shorten(own)
            );
        }
        receipt.map_or(Ok(()), |receipt| self.check_unedited(&receipt))
    }

    fn check_unedited(&self, receipt: &Receipt) -> Result<()> {
        let place = self.folder.place_of(&receipt.id);
        let mut edits = receipt.edits(&place)?;
        if edits.len() > EDITS_SHOWN {
            let more = edits.split_off(EDITS_SHOWN).len();
            edits.push(format!("{more} more"));
        }
        ensure!(
            edits.is_empty(),
            "{} has been edited ({}), and is left as it is; move it out of the mods folder, or \
             delete it yourself",
            shorten(&place),
            list(edits, "and")
        );
        Ok(())
    }
}
