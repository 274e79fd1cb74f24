// Reads the planes that stamps.go writes.

// A stamp is this many numbers: its slot; its corner and two edges, in quarters of a pixel; and its tint's four bytes.
export const STAMP = 11;
export const ATLAS_SIDE = 4096;

const OVERFLOW_PLANE = 7, OVERFLOWS = 15;

export function readStamps(planes, last) {
  const stamps = new Int32Array(STAMP * planes[0].length), cursors = new Int32Array(planes.length);
  const take = plane => planes[plane][cursors[plane]++];

  function number(half) {
    if (half === OVERFLOWS) {
      for (let weight = 1, byte = 128; byte >= 128; weight *= 128) half += ((byte = take(OVERFLOW_PLANE)) & 127) * weight;
    }
    return half >>> 1 ^ -(half & 1);
  }

  let source = 0, dx = 0, dy = 0;
  for (let at = 0; at < stamps.length; at += STAMP, source += STAMP) {
    const changes = take(0);
    for (let plane = 1; plane < OVERFLOW_PLANE; plane++) {
      if (!(changes >> plane & 1)) continue;
      const pair = take(plane), first = number(pair >> 4);
      if (plane === 1) source += STAMP * first;
      else stamps[at + 2 * plane - 3] = first;
      stamps[at + 2 * plane - 2] = number(pair & 15);
    }
    dx = stamps[at + 1] += dx;
    dy = stamps[at + 2] += dy;
    if (source < last.length) for (let i = 0; i < STAMP; i++) stamps[at + i] += last[source + i];
  }
  return stamps;
}
