// Reads the messages that encoder.go writes.
import { readStamps } from "./stamps.js";

// cutter hands out the pieces of some bytes in turn.
function cutter(bytes) {
  let at = 0;
  return length => bytes.subarray(at, at += length);
}

async function inflate(bytes) {
  if (bytes.length === 0) return bytes;
  const stream = new DecompressionStream("deflate-raw"), writer = stream.writable.getWriter();
  writer.write(bytes);
  writer.close();
  return new Uint8Array(await new Response(stream.readable).arrayBuffer());
}

export class FrameReader {
  stamps = new Int32Array();

  async read(message) {
    const cut = cutter(new Uint8Array(message));
    const part = () => cut(new DataView(cut(4).slice().buffer).getUint32(0, true));
    const header = JSON.parse(new TextDecoder().decode(part()));
    const [plane, content] = (await Promise.all([inflate(part()), inflate(part())])).map(cutter);
    this.stamps = readStamps(header.planes.map(length => plane(length)), this.stamps);
    return {
      ...header,
      stamps: this.stamps,
      uploads: (header.uploads ?? []).map(upload => ({ ...upload, pixels: content(4 * upload.area[2] * upload.area[3]) })),
      sounds: (header.sounds ?? []).map(length => new Int16Array(content(2 * length).slice().buffer)),
      downloads: (header.downloads ?? []).map(({ name, length }) => ({ name, data: content(length) })),
    };
  }
}
