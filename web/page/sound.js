// Music and effects by Web Audio, with the envelope and loudness of src/fronts/terminal/sound.

import { host } from "./app.js";
import { preferences } from "./preferences.js";

/** @import { Heard, Voice } from "./types.js" */
/** @typedef {Voice[]} Tune */
/** @typedef {"music" | "effects"} Channel */
/** @typedef {{ context: AudioContext, noise: AudioBuffer } & Record<Channel, GainNode>} Mixer */

const ATTACK = 0.005;
const RELEASE = 0.03;
const DECAY = 1.5;
const SMOOTHING = 0.35;
/** A channel's gain at full volume. It is a half, so that the two together can't clip. */
const CEILING = 0.5;
const LOUDNESS = { sine: 1, triangle: 1, square: 0.5, saw: 0.6, noise: 0.6 };
/** Nothing fainter can be heard, and Web Audio throws if asked to fade to nothing. */
const FAINTEST = 1e-5;
const EFFECTS_AT_ONCE = 6;
/** Notes are handed to the browser this many seconds before they are due. */
const LOOKAHEAD = 1;
const SHORTEST_LOOP = 0.1;
/** @type {Tune} */
// prettier-ignore
const SAMPLE = [{ tempo: 360, wave: "triangle", volume: 1, notes: [[60, 1], [64, 1], [67, 2]] }];

/** @type {Mixer | undefined} */
let mixer;
/** @type {Heard | null} */
let music = null;
/** @type {(() => void) | undefined} */
let stopMusic;
/** @type {(() => void)[]} */
const stopEffects = [];

/** @returns {Mixer} */
function openMixer() {
  const context = new AudioContext();
  const [music, effects] = [context.createGain(), context.createGain()];
  music.connect(context.destination);
  effects.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
  return { context, music, effects, noise };
}

/**
 * Every note that sounds, in order and timed in seconds, and how long the tune lasts.
 * @param {Tune} tune
 */
function timetable(tune) {
  const together = Math.max(
    1,
    tune.reduce((sum, voice) => sum + voice.volume, 0),
  );
  const notes = [];
  let length = 0;
  for (const { tempo, wave, volume, notes: written } of tune) {
    const level = (LOUDNESS[wave] * volume) / together;
    let at = 0;
    for (const [pitch, beats] of written) {
      const seconds = (beats * 60) / tempo;
      const isHeard = pitch !== null && seconds > ATTACK && level > FAINTEST;
      if (isHeard) notes.push({ at, seconds, pitch, wave, level });
      at += seconds;
    }
    length = Math.max(length, at);
  }
  return { notes: notes.sort((a, b) => a.at - b.at), length };
}

/**
 * @param {Mixer} mixer
 * @param {ReturnType<typeof timetable>["notes"][number]} note
 * @param {number} start
 * @param {AudioNode} out
 */
function soundNote({ context, noise }, { seconds, pitch, wave, level }, start, out) {
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  // A new value eight times a cycle gives noise a pitch of sorts.
  const playbackRate = (8 * frequency) / context.sampleRate;
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate })
      : new OscillatorNode(context, { type: wave === "saw" ? "sawtooth" : wave, frequency });
  const envelope = new GainNode(context, { gain: 0 });
  const fading = Math.max(ATTACK, seconds - RELEASE);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + ATTACK)
    .exponentialRampToValueAtTime(level / (1 + DECAY * fading), start + fading)
    .linearRampToValueAtTime(0, start + seconds);
  source.connect(envelope).connect(out);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Gives a function that stops the recording. One that the browser can't decode is silent.
 * @param {Mixer} mixer
 * @param {string} url
 * @param {Channel} channel
 * @param {boolean} loop
 */
function playRecording(mixer, url, channel, loop) {
  const source = new AudioBufferSourceNode(mixer.context, { loop });
  source.connect(mixer[channel]);
  const play = async () => {
    const bytes = await (await fetch(await host.media(url))).arrayBuffer();
    source.buffer = await mixer.context.decodeAudioData(bytes);
    source.start();
  };
  play().catch((error) => console.warn("a sound can't be played:", error));
  return () => source.disconnect();
}

/**
 * Gives a function that stops the tune.
 * @param {Mixer} mixer
 * @param {Heard} tune
 * @param {Channel} channel
 * @param {boolean} loops
 */
function perform(mixer, tune, channel, loops) {
  if (typeof tune === "string") return playRecording(mixer, tune, channel, loops);
  const { context } = mixer;
  const { notes, length } = timetable(tune);
  const out = context.createIIRFilter([SMOOTHING], [1, SMOOTHING - 1]);
  out.connect(mixer[channel]);
  let [began, next] = [context.currentTime + ATTACK, 0];
  const handOver = () => {
    while (next < notes.length && began + notes[next].at < context.currentTime + LOOKAHEAD) {
      soundNote(mixer, notes[next], began + notes[next].at, out);
      next += 1;
      if (loops && next === notes.length) {
        [began, next] = [began + Math.max(length, SHORTEST_LOOP), 0];
      }
    }
    if (next === notes.length) clearInterval(timer);
  };
  const timer = setInterval(handOver, (1000 * LOOKAHEAD) / 4);
  handOver();
  return () => {
    clearInterval(timer);
    out.disconnect();
  };
}

/** Makes what is heard agree with the volumes and the music that are wanted. */
export function applyVolumes() {
  if (!mixer) return;
  // Ears hear ratios, so equal steps of a slider are not equal steps of amplitude.
  mixer.music.gain.value = CEILING * (preferences.music / 100) ** 1.5;
  mixer.effects.gain.value = CEILING * (preferences.effects / 100) ** 1.5;
  if (music && preferences.music > 0) stopMusic ??= perform(mixer, music, "music", true);
  else silenceMusic();
}

function silenceMusic() {
  stopMusic?.();
  stopMusic = undefined;
}

/** @param {Heard | null} tune Asking for the one that is playing doesn't restart it. */
export function loopMusic(tune) {
  if (JSON.stringify(tune) === JSON.stringify(music)) return;
  music = tune;
  silenceMusic();
  applyVolumes();
}

/** @param {Heard} tune */
export function playEffect(tune) {
  if (!mixer || preferences.effects === 0) return;
  if (stopEffects.length === EFFECTS_AT_ONCE) stopEffects.shift()?.();
  stopEffects.push(perform(mixer, tune, "effects", false));
}

/**
 * Plays a few notes, so that the player can judge a volume. Music that is playing needs none.
 * @param {Channel} channel
 */
export function playSample(channel) {
  if (mixer && !(channel === "music" && music)) perform(mixer, SAMPLE, channel, false);
}

// A browser allows sound only after a gesture.
function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  mixer ??= openMixer();
  if (document.hidden) mixer.context.suspend();
  else mixer.context.resume();
  applyVolumes();
}

addEventListener("pointerup", wake, { capture: true });
addEventListener("keydown", wake, { capture: true });
document.addEventListener("visibilitychange", () => mixer && wake());
