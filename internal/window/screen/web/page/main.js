// The page holds nothing of the game. It draws the frames that the program sends, and reports what the user does.
import { FrameReader } from "./frames.js";
import { listen } from "./input.js";
import { download, overlay, play } from "./output.js";
import { SoftPainter } from "./paint_soft.js";
import { GLPainter } from "./paint_gl.js";

const GAME_OVER = 1000, REPLACED = 4000, UNREADABLE = 4001;
const canvas = document.querySelector("canvas"), status = document.querySelector("#status");
const painter = GLPainter.open(canvas) ?? new SoftPainter(canvas);
let socket;

function report(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function say(text) {
  status.hidden = !text;
  status.textContent = text;
}

// density is the canvas's pixels to a CSS pixel: the screen's, as far as the painter can keep up.
function density() {
  return Math.min(devicePixelRatio, Math.sqrt(painter.maxPixels / Math.max(innerWidth * innerHeight, 1)), 8192 / Math.max(innerWidth, innerHeight));
}

function reportSize() {
  const amount = density();
  report(document.hidden ? { kind: "hidden" } : { kind: "size", x: Math.round(innerWidth * amount), y: Math.round(innerHeight * amount), amount });
}

function connect() {
  const own = socket = new WebSocket(new URL("frames", location.href.replace(/^http/, "ws")));
  const reader = new FrameReader();
  let reading = Promise.resolve(), newest, undrawn = 0;
  const current = () => own === socket && own.readyState === WebSocket.OPEN;

  function draw() {
    if (!current()) return;
    const { width, height } = newest;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    painter.draw(newest.stamps);
    overlay(newest, density());
    say("");
    for (; undrawn > 0; undrawn--) report({ kind: "drawn" });
  }

  async function receive(data) {
    const frame = await reader.read(data);
    if (own !== socket) return;
    frame.uploads.forEach(upload => painter.upload(upload));
    frame.sounds.forEach(samples => play(samples, frame.sampleRate));
    frame.downloads.forEach(download);
    if (document.title !== frame.title) document.title = frame.title;
    newest = frame;
    if (undrawn++ === 0) requestAnimationFrame(draw);
  }

  // Each frame builds on the last, so one that cannot be read spoils all that follow.
  function startAfresh(error) {
    console.error(error);
    own.close(UNREADABLE);
  }

  own.binaryType = "arraybuffer";
  own.onopen = reportSize;
  own.onmessage = ({ data }) => { reading = reading.then(() => receive(data)).catch(startAfresh); };
  own.onclose = ({ code }) => {
    if (code === GAME_OVER) {
      say("Savannah has closed. You can close this tab.");
    } else if (code === REPLACED) {
      say("Savannah is open in another tab. Click to bring it back here.");
      status.addEventListener("click", connect, { once: true });
    } else {
      say("The connection is lost, and time has stopped. Trying again… If you have started ‘savannah play’ afresh, open its new address.");
      setTimeout(connect, 1000);
    }
  };
}

// Moving to another screen changes the density and not the size.
function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => { reportSize(); watchDensity(); }, { once: true });
}

addEventListener("resize", reportSize);
document.addEventListener("visibilitychange", reportSize);
// The sprites go with a lost context, and a new page is sent them again.
canvas.addEventListener("webglcontextlost", () => location.reload());
watchDensity();
listen(canvas, report, density);
if (window.DecompressionStream) connect();
else say("This browser is too old for Savannah.");
