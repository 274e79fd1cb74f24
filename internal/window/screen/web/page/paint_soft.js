// Draws stamps pixel by pixel, where there is no graphics card. The canvas's own drawing cannot tint, and leaves seams between boxes.
import { STAMP } from "./stamps.js";

// A pixel is handled as two halves, red with blue and green with alpha, so that one product serves two channels.
const HALF = 0x00ff00ff;

export class SoftPainter {
  maxPixels = 1920 * 1200;
  slots = [];

  constructor(canvas) {
    this.context = canvas.getContext("2d", { alpha: false });
  }

  upload({ slot, area: [left, top, stride], texels: [x, y, width, height], pixels }) {
    const sheet = new Int32Array(pixels.slice().buffer);
    this.slots[slot] = { sheet, stride, left: x - left, top: y - top, width, height, white: sheet.every(pixel => pixel === -1) };
  }

  draw(stamps) {
    const { width, height } = this.context.canvas;
    if (this.image?.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    const pixels = new Int32Array(this.image.data.buffer).fill(255 << 24);
    for (let at = 0; at < stamps.length; at += STAMP) stamp(pixels, width, height, this.slots[stamps[at]], stamps, at);
    this.context.putImageData(this.image, 0, 0);
  }
}

// stamp fills each pixel whose centre is in the stamp's parallelogram.
function stamp(pixels, width, height, slot, stamps, at) {
  const x = stamps[at + 1] / 4, y = stamps[at + 2] / 4, ux = stamps[at + 3] / 4, uy = stamps[at + 4] / 4, vx = stamps[at + 5] / 4, vy = stamps[at + 6] / 4;
  const r = stamps[at + 7], g = stamps[at + 8], b = stamps[at + 9], a = stamps[at + 10], area = ux * vy - uy * vx;
  if (area === 0) return;
  // s and t run from 0 to 1 along the two edges. The centres are nudged so that a shared edge belongs to one side.
  const sx = vy / area, sy = -vx / area, tx = -uy / area, ty = ux / area, centre = .5001;
  const top = Math.max(Math.ceil(y + Math.min(uy, 0) + Math.min(vy, 0) - centre), 0);
  const bottom = Math.min(Math.ceil(y + Math.max(uy, 0) + Math.max(vy, 0) - centre), height);
  const du = sx * slot.width * 65536 | 0, dv = tx * slot.height * 65536 | 0;
  for (let row = top; row < bottom; row++) {
    const s = (centre - x) * sx + (row + centre - y) * sy, t = (centre - x) * tx + (row + centre - y) * ty;
    let from = 0, to = width;
    if (sx !== 0) { from = Math.max(from, ((sx > 0 ? 0 : 1) - s) / sx); to = Math.min(to, ((sx > 0 ? 1 : 0) - s) / sx); }
    if (tx !== 0) { from = Math.max(from, ((tx > 0 ? 0 : 1) - t) / tx); to = Math.min(to, ((tx > 0 ? 1 : 0) - t) / tx); }
    from = Math.ceil(from);
    const start = row * width + from | 0, end = row * width + Math.ceil(to) | 0;
    if (start >= end) continue;
    if (slot.white) {
      fill(pixels, start, end, r | b << 16, g | a << 16);
    } else {
      const u = (slot.left + (s + from * sx) * slot.width - .5) * 65536 | 0, v = (slot.top + (t + from * tx) * slot.height - .5) * 65536 | 0;
      sample(pixels, start, end, slot.sheet, slot.stride, u, v, du, dv, r + (r >> 7), g + (g >> 7), b + (b >> 7), a + (a >> 7));
    }
  }
}

function fill(pixels, start, end, redBlue, greenAlpha) {
  if (greenAlpha >> 16 === 255) pixels.fill(redBlue | greenAlpha << 8, start, end);
  else for (let i = start; i < end; i++) pixels[i] = over(pixels[i], redBlue, greenAlpha);
}

// sample draws a run of pixels from a sheet, smoothed and tinted. Places on the sheet are in 65536ths, and the tint in 256ths.
function sample(pixels, start, end, sheet, stride, u, v, du, dv, r, g, b, a) {
  const plain = (r & g & b & a) === 256;
  for (let i = start; i < end; i++, u = u + du | 0, v = v + dv | 0) {
    const at = Math.imul(v >> 16, stride) + (u >> 16) | 0;
    const p = sheet[at], q = sheet[at + 1], below = sheet[at + stride], belowNext = sheet[at + stride + 1];
    let redBlue = p & HALF, greenAlpha = p >> 8 & HALF;
    if ((p ^ q) | (p ^ below) | (p ^ belowNext)) {
      const across = u >> 8 & 255, down = v >> 8 & 255;
      redBlue = mix(mix(redBlue, q & HALF, across), mix(below & HALF, belowNext & HALF, across), down);
      greenAlpha = mix(mix(greenAlpha, q >> 8 & HALF, across), mix(below >> 8 & HALF, belowNext >> 8 & HALF, across), down);
    } else if (p === 0) {
      continue;
    }
    if (!plain) {
      redBlue = ((redBlue & 255) * r + 128) >> 8 | ((redBlue >> 16) * b + 128) >> 8 << 16;
      greenAlpha = ((greenAlpha & 255) * g + 128) >> 8 | ((greenAlpha >> 16) * a + 128) >> 8 << 16;
    }
    pixels[i] = greenAlpha >> 16 === 255 ? redBlue | greenAlpha << 8 : over(pixels[i], redBlue, greenAlpha);
  }
}

function mix(from, to, share) {
  return (Math.imul(from, 256 - share) + Math.imul(to, share) + 0x00800080) >> 8 & HALF;
}

// over lays a colour, whose alpha is multiplied in, on a pixel. Added light may pass white, so sums are capped.
function over(pixel, redBlue, greenAlpha) {
  const alpha = greenAlpha >> 16, rest = 256 - alpha - (alpha >> 7);
  const sums = redBlue + ((Math.imul(pixel & HALF, rest) + 0x00800080) >> 8 & HALF), carries = sums & 0x01000100;
  const green = Math.min((greenAlpha & 255) + ((pixel >> 8 & 255) * rest + 128 >> 8), 255);
  return (sums | carries - (carries >> 8)) & HALF | green << 8 | 255 << 24;
}
