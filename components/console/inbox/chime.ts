const NOTES_HZ = [660, 880];
const NOTE_SECONDS = 0.14;

let audio: AudioContext | undefined;

/** Two soft notes. A browser keeps them silent until the page has been used. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 2 * NOTE_SECONDS);
  }
}
