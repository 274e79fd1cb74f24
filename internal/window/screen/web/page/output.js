// All that a frame brings besides its picture.
let audio;

// A browser lets a page make sounds only once the user has pressed something.
for (const press of ["pointerup", "keydown"]) {
  addEventListener(press, () => { if (audio?.state === "suspended") audio.resume(); });
}

export function play(samples, sampleRate) {
  if (samples.length === 0 || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples, sample => sample / 32768), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

export function download({ name, data }) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// overlay lays the browser's own controls over those that the game has drawn.
export function overlay({ textField, chooser }, density) {
  for (const [id, area] of [["text", textField], ["chooser", chooser]]) {
    const control = document.getElementById(id), appears = area && control.hidden;
    control.hidden = !area;
    if (!area) continue;
    const [left, top, width, height] = [area.X, area.Y, area.W, area.H].map(pixels => `${pixels / density}px`);
    Object.assign(control.style, { left, top, width, height });
    if (appears && id === "text") control.focus();
  }
}
