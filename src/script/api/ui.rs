//! `ui`: speaking to the player, and asking.
//!
//! The asking functions only check their arguments and leave a request. Their halves in
//! `scripts/prelude.lua` then yield to the engine.

use mlua::{Error, Function, Lua, MultiValue, Result, Value};

use super::names;
use super::namespace::Namespace;
use crate::model::event::{Art, Event, InABrowser};
use crate::model::id::PackId;
use crate::model::limits;
use crate::model::media::{Image, MediaFile, Medium};
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::sound::Sound;
use crate::model::style::Style;
use crate::model::text::clean_line;
use crate::model::words::{Said, say};
use crate::packs::Pack;
use crate::script::args::{Fields, Room, arg, items, text_of, texts, wrong};
use crate::script::definition::media;
use crate::script::host::Host;
use crate::script::scene;
use crate::script::state::mode::Mode;
use crate::script::state::world::ScriptRequest;

/// What a sound counts for against the output limit, for each of its notes.
const NOTE_BYTES: usize = 4;
const SAY_OPTIONS: [&str; 6] = ["fg", "bg", "bold", "slow", "browser", "recorded"];
const PROMPT_OPTIONS: [&str; 3] = ["error", "browser", "recorded"];

pub fn install(ui: &Namespace) -> Result<()> {
    ui.function("say", |lua, host, (text, style)| say(lua, host, &text, &style))?;
    ui.function("art", art)?;
    ui.function("image", image)?;
    ui.function("choose", choose)?;
    ui.function("ask", ask)?;
    ui.function("confirm", confirm)?;
    ui.function("pause", pause)?;
    ui.function("clear", |lua, host, ()| {
        host.mode().may_act().and_then(|()| host.show(lua, 0, || Event::Clear))
    })?;
    ui.function("wait", wait)?;
    ui.function("sound", sound)?;
    ui.function("music", music)
}

/// `print` works as `ui.say`, but like Lua's own it also takes any number of values of any kind.
pub fn install_print(globals: &Namespace) -> Result<()> {
    globals.function("print", |lua, host, values: MultiValue| {
        if let [text @ Value::String(_), style @ Value::Table(_)] =
            values.iter().collect::<Vec<_>>()[..]
            && Fields::new(style, "a style", &SAY_OPTIONS).and_then(|it| style_of(&it)).is_ok()
        {
            return say(lua, host, text, style);
        }
        let (tostring, mut room) =
            (host.builtins().globals.raw_get::<Function>("tostring")?, Room::default());
        let word = |value| room.take(arg(&tostring.call(value)?, "the text")?);
        let words: Vec<String> = values.iter().map(word).collect::<Result<_>>()?;
        say(lua, host, &Value::String(lua.create_string(words.join("\t"))?), &Value::Nil)
    })
}

pub fn style_of(fields: &Fields) -> Result<Style> {
    Ok(Style {
        fg: fields.parse("fg")?,
        bg: fields.parse("bg")?,
        bold: fields.or("bold", false)?,
        slow: fields.or("slow", false)?,
    })
}

fn say(lua: &Lua, host: &Host, text: &Value, options: &Value) -> Result<()> {
    host.mode().may_act()?;
    if let (Value::String(text), Value::Nil) = (text, options) {
        return host
            .show(lua, text.as_bytes().len(), || Event::text(text_of(text).into(), Style::PLAIN));
    }
    let options = Fields::optional(options, "a style", &SAY_OPTIONS)?;
    let (style, text): (_, String) = (style_of(&options)?, arg(text, "the text")?);
    let (browser, recorded) =
        (optional_text(&options, "browser")?, optional_text(&options, "recorded")?);
    let bytes = text.len() + browser.iter().chain(&recorded).map(|it| it.len()).sum::<usize>();
    host.show(lua, bytes, || Event::Text { text, style, art: None, browser, recorded })
}

fn optional_text(options: &Fields, name: &str) -> Result<Option<Box<str>>> {
    Ok(options.get::<Option<String>>(name)?.map(String::into_boxed_str))
}

fn art(lua: &Lua, host: &Host, (text, options): (Value, Value)) -> Result<()> {
    host.mode().may_act()?;
    let known = ["fg", "bg", "bold", "slow", "frames", "narrow", "alt", "image", "scene"];
    let options = Fields::optional(&options, "a style", &known)?;
    let (style, text): (_, String) = (style_of(&options)?, arg(&text, "the text")?);
    let frames = options.map("frames", |frames| texts(frames, "`frames`", limits::FRAMES))?;
    let (narrow, alt) = (options.get("narrow")?, options.get("alt")?);
    let in_a_browser = in_a_browser(lua, host, &options)?;
    let art = Art { frames: frames.unwrap_or_default(), narrow, alt, in_a_browser };
    if !art.frames.is_empty() {
        count_wait(host, art.frames.len() as f64 * limits::FRAME_SECONDS)?;
    }
    let all = art.frames.iter().chain(&art.narrow).chain(&art.alt).chain([&text]);
    let shapes = if let InABrowser::Scene(scene) = &art.in_a_browser { scene.bytes() } else { 0 };
    let bytes = all.map(String::len).sum::<usize>() + shapes;
    host.show(lua, bytes, || Event::art(text, style, art))
}

/// What a browser shows in place of the art's characters.
fn in_a_browser(lua: &Lua, host: &Host, options: &Fields) -> Result<InABrowser> {
    Ok(match (options.value("image"), options.value("scene")) {
        (Value::Nil, Value::Nil) => InABrowser::Characters,
        (Value::Boolean(false), Value::Nil) => InABrowser::Nothing,
        (image, Value::Nil) => {
            let image = media::image(image, &names::home(lua, host))?;
            check_file(host, &image.file, Medium::Picture)?;
            host.world(|world| world.keep_picture(&image));
            InABrowser::Image(image)
        }
        (Value::Nil, shapes) => {
            let pack = owner(host, &names::home(lua, host))?;
            InABrowser::Scene(scene::read(lua, host, shapes, "`scene`", pack)?)
        }
        _ => return wrong("give an `image` or a `scene`, but not both"),
    })
}

fn owner<'a>(host: &'a Host, id: &PackId) -> Result<&'a Pack> {
    Ok(host.sources.pack(id.as_str()).ok_or(Error::runtime("only a pack has files"))?)
}

fn check_file(host: &Host, file: &MediaFile, medium: Medium) -> Result<()> {
    owner(host, &file.pack)?.check_media(&file.path, medium).map_err(Error::runtime)
}

fn image(lua: &Lua, host: &Host, (path, options): (Value, Value)) -> Result<()> {
    host.mode().may_act()?;
    if path == Value::Boolean(false) {
        host.world(|world| world.clear_picture());
        return Ok(());
    }
    let alt = media::alt(&Fields::optional(&options, "the last argument", &["alt"])?)?;
    let file = media::file(&path, &names::home(lua, host))?;
    check_file(host, &file, Medium::Picture)?;
    host.count_output(lua, file.path.len() + alt.as_ref().map_or(0, String::len))?;
    host.world(|world| world.show_image(Image { file, alt }.into()));
    Ok(())
}

/// Leaves `prompt` for the engine to ask. `options` is the last argument of the `ui` function.
fn request(lua: &Lua, host: &Host, mut prompt: Prompt, options: &Fields) -> Result<()> {
    host.mode().may_wait()?;
    (prompt.error, prompt.browser) = (options.get("error")?, options.get("browser")?);
    prompt.recorded = optional_text(options, "recorded")?.or(prompt.recorded);
    if host.options.coverage {
        prompt.place = host.sources.caller(lua);
    }
    host.world(|world| world.request = Some(ScriptRequest::Prompt(Box::new(prompt))));
    Ok(())
}

fn choose(lua: &Lua, host: &Host, (text, list, options): (Value, Value, Value)) -> Result<()> {
    let text: String = arg(&text, "the question")?;
    let mut room = Room::default();
    let mut choices: Vec<Choice> = Vec::new();
    for (index, option) in items(&list, "the options", limits::OPTIONS)?.iter().enumerate() {
        let known = ["label", "key", "note", "disabled", "recorded"];
        let (label, fields): (String, _) = if option.is_table() {
            let fields = Fields::with_first(option, "an option", &known, Some("label"))?;
            (fields.get("label")?, fields)
        } else {
            (arg(option, format_args!("option {}", index + 1))?, Fields::default())
        };
        let note = match fields.value("note") {
            Value::Function(_) if host.world(|world| world.skips_asides) => None,
            Value::Function(note) => {
                let text: Value = host.nest(lua, Mode::Look("note"), || note.call(()))?;
                arg(&text, "what `note` returns")?
            }
            _ => fields.get("note")?,
        };
        let mut line =
            |text: Option<String>| text.map(|text| room.take(clean_line(text.trim()))).transpose();
        let (key, note) = (line(fields.get("key")?)?, line(note)?);
        let disabled = fields.or("disabled", false)?;
        let choice = Choice::numbered(index, room.take(clean_line(&label))?, key.as_deref());
        if let Some(key) = &choice.key
            && choices.iter().any(|earlier| earlier.key == choice.key)
        {
            return wrong(format!("two options have the key \"{key}\""));
        }
        let recorded = fields.get::<Option<String>>("recorded")?;
        let recorded = recorded.map(|it| room.take(clean_line(&it))).transpose()?;
        choices.push(Choice { note, disabled, recorded: recorded.map(Box::from), ..choice });
    }
    if choices.iter().all(|choice| choice.disabled) {
        return wrong("the player needs at least one option that is not disabled");
    }
    let options = Fields::optional(&options, "the last argument", &PROMPT_OPTIONS)?;
    request(lua, host, Prompt::new(Kind::Choose, text, choices), &options)
}

/// Gives the `validate` function back, for the prelude to call.
fn ask(lua: &Lua, host: &Host, (text, options): (Value, Value)) -> Result<Option<Function>> {
    let prompt = Prompt::new(Kind::Ask, arg::<String>(&text, "the question")?, Vec::new());
    let options =
        Fields::optional(&options, "the last argument", &["validate", "browser", "recorded"])?;
    let validate: Option<Function> = options.get("validate")?;
    // Whether an empty line will do is for `validate` to say, if there is one.
    request(lua, host, Prompt { strict: validate.is_none(), ..prompt }, &options)?;
    Ok(validate)
}

/// Tells the player why `validate` refused.
pub fn reject(lua: &Lua, host: &Host, why: Value) -> Result<()> {
    let why: Option<String> = arg(&why, "the reason that `validate` gives")?;
    let why = why.unwrap_or_else(|| say!("answer-refused"));
    host.count_output(lua, why.len())?;
    host.world(|world| world.events.push(Event::Rejected(why)));
    Ok(())
}

fn confirm(lua: &Lua, host: &Host, (text, options): (Value, Value)) -> Result<()> {
    let prompt = Prompt::confirm(arg::<String>(&text, "the question")?);
    let options = Fields::optional(&options, "the last argument", &PROMPT_OPTIONS)?;
    request(lua, host, prompt, &options)
}

fn pause(lua: &Lua, host: &Host, (text, options): (Value, Value)) -> Result<()> {
    let text = arg::<Option<String>>(&text, "the text")?;
    let text = text.map_or_else(|| Said::by_host(|| say!("pause")), Said::from);
    let known = ["strict", "error", "label", "browser", "recorded"];
    let options = Fields::optional(&options, "the last argument", &known)?;
    let label = options.get::<Option<String>>("label")?.map(|label| clean_line(&label));
    let (strict, pause) =
        (options.or("strict", false)?, Prompt::new(Kind::Pause, text, Vec::new()));
    request(lua, host, Prompt { strict, label, ..pause }, &options)
}

fn wait(lua: &Lua, host: &Host, seconds: Value) -> Result<()> {
    host.mode().may_act()?;
    let seconds: f64 = arg(&seconds, "the number of seconds")?;
    count_wait(host, seconds)?;
    host.show(lua, 0, || Event::Wait(seconds))
}

fn count_wait(host: &Host, seconds: f64) -> Result<()> {
    if !host.guard.count_wait(seconds) {
        let most = limits::WAIT_SECONDS;
        return wrong(format!(
            "waits must be from 0 up to the limit of {most} seconds between two prompts"
        ));
    }
    Ok(())
}

/// Checks a sound, and gives what it counts for against the output limit.
fn output_bytes(host: &Host, sound: &Sound) -> Result<usize> {
    Ok(match sound {
        Sound::Named(_) => 0,
        Sound::Notes(tune) => tune.iter().map(|voice| voice.notes.len() * NOTE_BYTES).sum(),
        Sound::File(file) => check_file(host, file, Medium::Sound).map(|()| file.path.len())?,
    })
}

fn sound(lua: &Lua, host: &Host, sound: Value) -> Result<()> {
    host.mode().may_act()?;
    let name = (!sound.is_table()).then(|| arg::<String>(&sound, "the sound")).transpose()?;
    let sound = match name.filter(|name| !name.contains('.')) {
        Some(name) => Sound::Named(name.parse().map_err(Error::runtime)?),
        None => media::music(&sound, &names::home(lua, host))?,
    };
    host.show(lua, output_bytes(host, &sound)?, || Event::Sound(sound))
}

fn music(lua: &Lua, host: &Host, music: Value) -> Result<()> {
    host.mode().may_act()?;
    let music =
        (!music.is_nil()).then(|| media::music(&music, &names::home(lua, host))).transpose()?;
    let bytes = music.as_ref().map_or(Ok(0), |music| output_bytes(host, music))?;
    host.world(|world| {
        if world.is_among_scenes() {
            world.run.scenes_mut().music = music.clone().or(Some(Sound::Notes([].into())));
        }
    });
    host.show(lua, bytes, || Event::Music(music))
}
