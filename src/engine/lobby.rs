//! What a game's own functions say in its lobby: locks, labels, previews and pages.

use std::cell::RefCell;
use std::rc::Rc;

use super::loaded::Engine;
use crate::model::board::Screen;
use crate::model::data::Data;
use crate::model::fault::Fault;
use crate::model::profile::Profile;
use crate::model::scene::Scene;
use crate::model::style::{Line, lines};
use crate::script::{Callback, GameDef, ScriptResult, Text, Variant, Vm, World};

/// The functions of one game's lobby. One that faults is treated as absent from then on.
pub struct LobbyScripts {
    vm: Rc<Vm>,
    pub game: Rc<GameDef>,
    world: Rc<RefCell<World>>,
    /// The screen that previews, pages and pictures are drawn for.
    pub screen: Screen,
    faults: RefCell<Vec<(&'static str, Box<Fault>)>>,
}

/// A variant as the lobby lists it.
pub struct VariantView {
    pub id: String,
    pub title: String,
    /// Why it can't be started yet.
    pub locked: Option<String>,
    pub preview: Vec<Line>,
    /// A browser shows this in place of `preview`.
    pub scene: Option<Scene>,
}

impl Engine {
    pub fn lobby(&self, game: &str, profile: &Profile) -> Result<LobbyScripts, String> {
        let (game, world) = (self.game(game)?, World::empty(0));
        if let Some(hall) = game.hall() {
            world.borrow_mut().run = self.middling_run(hall, 0);
        }
        world.borrow_mut().run.profile = self.snapshot(profile);
        world.borrow_mut().game = Some(game.clone());
        let (screen, faults) = Default::default();
        Ok(LobbyScripts { vm: self.vm(), game, world, screen, faults })
    }
}

impl LobbyScripts {
    /// Calls the `callback` of a game's `field`. Gives the default if it has none, or it faults.
    fn ask<T: Default>(
        &self,
        (field, callback): (&'static str, Option<&Callback>),
        variant: &Data,
        ask: impl FnOnce(&Vm, (&'static str, &Callback), &Data) -> ScriptResult<T>,
    ) -> T {
        let has_faulted = self.faults.borrow().iter().any(|(faulty, _)| *faulty == field);
        let Some(callback) = callback.filter(|_| !has_faulted) else { return T::default() };
        self.world.borrow_mut().variant = variant.clone();
        ask(&self.vm, (field, callback), variant).unwrap_or_else(|fault| {
            self.faults.borrow_mut().push((field, fault));
            self.vm.fresh_budget();
            T::default()
        })
    }

    /// The faults so far.
    pub fn faults(self) -> impl Iterator<Item = Box<Fault>> {
        self.faults.into_inner().into_iter().map(|(_, fault)| fault)
    }

    /// Why the lobby won't start `variant` yet.
    pub fn locked(&self, variant: &Data) -> Option<String> {
        let locked = ("locked", self.game.info.locked.as_ref());
        self.vm.with_world(&self.world, || self.ask(locked, variant, Vm::remark))
    }

    pub fn preview(&self, variant: &Data) -> Vec<Line> {
        self.vm.with_world(&self.world, || self.draw(self.game.info.preview.as_ref(), variant))
    }

    fn draw(&self, preview: Option<&Callback>, variant: &Data) -> Vec<Line> {
        self.ask(("preview", preview), variant, |vm, asked, variant| {
            vm.lines(asked, Some(variant), &self.screen)
        })
    }

    /// All the listed variants. The calls for all of them share one budget.
    pub fn variants(&self, with_previews: bool) -> Vec<VariantView> {
        let info = &self.game.info;
        let preview = info.preview.as_ref().filter(|_| with_previews);
        let shapes = info.preview_scene.as_ref().filter(|_| with_previews && self.screen.graphical);
        let views = info.variants.iter().map(|variant| {
            let scene = self.ask(("preview_scene", shapes), &variant.data, |vm, asked, variant| {
                vm.shapes(asked, Some(variant), &self.screen)
            });
            VariantView {
                id: variant.id.clone(),
                title: self.title(variant),
                locked: self.ask(("locked", info.locked.as_ref()), &variant.data, Vm::remark),
                preview: self.draw(preview.filter(|_| scene.is_none()), &variant.data),
                scene,
            }
        });
        self.vm.with_world(&self.world, || views.collect())
    }

    fn title(&self, variant: &Variant) -> String {
        let label = self.ask(("label", self.game.info.label.as_ref()), &variant.data, Vm::remark);
        label.unwrap_or_else(|| variant.title.clone())
    }

    /// The id and the title of the variant to offer first, unless it is locked.
    pub fn up_next(&self) -> Option<(String, String)> {
        let info = &self.game.info;
        let id = self.vm.with_world(&self.world, || {
            self.ask(("up_next", info.up_next.as_ref()), &Data::Nil, Vm::remark)
        })?;
        let variant =
            info.variants.iter().find(|it| it.id == id && self.locked(&it.data).is_none())?;
        Some((id, self.vm.with_world(&self.world, || self.title(variant))))
    }

    /// The text of the page `id`.
    pub fn page(&self, id: &str) -> Vec<Line> {
        let page = self.game.info.pages.iter().find(|page| page.id == id);
        self.lines_of("text", page.map(|page| &page.text))
    }

    /// The picture on a page of the tutorial, counted from 0.
    pub fn picture(&self, page: usize) -> Vec<Line> {
        let lesson = self.game.info.tutorial.get(page);
        self.lines_of("picture", lesson.and_then(|lesson| lesson.picture.as_ref()))
    }

    /// The scene that a browser shows in place of a tutorial page's picture.
    pub fn scene(&self, page: usize) -> Option<Scene> {
        let scene = self.game.info.tutorial.get(page)?.scene.as_ref();
        self.vm.with_world(&self.world, || {
            self.ask(
                ("scene", scene.filter(|_| self.screen.graphical)),
                &Data::Nil,
                |vm, asked, _| vm.shapes(asked, None, &self.screen),
            )
        })
    }

    fn lines_of(&self, field: &'static str, text: Option<&Text>) -> Vec<Line> {
        match text {
            Some(Text::Computed(text)) => self.vm.with_world(&self.world, || {
                self.ask((field, Some(text)), &Data::Nil, |vm, asked, _| {
                    vm.lines(asked, None, &self.screen)
                })
            }),
            Some(Text::Fixed(text)) => lines(text),
            None => Vec::new(),
        }
    }
}
