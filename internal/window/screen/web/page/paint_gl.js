// Draws stamps with WebGL, as the desktop window does with OpenGL.
import { ATLAS_SIDE, STAMP } from "./stamps.js";

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 edges;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 texels;
uniform vec2 toClip;
out vec2 texel;
out vec4 tint;
void main() {
  vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4((corner + along.x * edges.xy + along.y * edges.zw) * toClip + vec2(-1, 1), 0, 1);
  texel = texels.xy + along * texels.zw;
  tint = colour / 255.0;
}`;
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
in vec2 texel;
in vec4 tint;
out vec4 result;
uniform sampler2D sheet;
void main() { result = tint * texture(sheet, texel); }`;

// Each attribute's floats, and the first of them in a stamp's INSTANCE.
const ATTRIBUTES = [[2, 0], [4, 2], [4, 6], [4, 10]], INSTANCE = 14;

export class GLPainter {
  maxPixels = 3840 * 2400;
  slots = [];

  // open returns nothing without a graphics card, where SoftPainter is the faster. "#webgl" after the address insists.
  static open(canvas) {
    if (location.hash !== "#webgl" && !hasGraphicsCard()) return;
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    return gl && new GLPainter(gl);
  }

  constructor(gl) {
    this.gl = gl;
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, FRAGMENT_SHADER]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.toClip = gl.getUniformLocation(program, "toClip");
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    ATTRIBUTES.forEach((_, i) => { gl.enableVertexAttribArray(i); gl.vertexAttribDivisor(i, 1); });
    this.atlas = this.newTexture(ATLAS_SIDE, ATLAS_SIDE);
  }

  newTexture(width, height) {
    const { gl } = this, texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
  }

  upload({ slot, area, texels, pixels }) {
    const { gl } = this, alone = slot & 1, size = alone ? area.slice(2) : [ATLAS_SIDE, ATLAS_SIDE];
    if (alone && this.slots[slot]) gl.deleteTexture(this.slots[slot].texture);
    const texture = alone ? this.newTexture(...size) : this.atlas;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, ...area, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    this.slots[slot] = { texture, texels: Float32Array.from(texels, (texel, i) => texel / size[i % 2]) };
  }

  draw(stamps) {
    const { gl, slots } = this, { width, height } = gl.canvas, count = stamps.length / STAMP;
    const instances = new Float32Array(INSTANCE * count);
    for (let i = 0; i < count; i++) {
      for (let field = 1; field < STAMP; field++) instances[INSTANCE * i + field - 1] = stamps[STAMP * i + field];
      instances.set(slots[stamps[STAMP * i]].texels, INSTANCE * i + STAMP - 1);
    }
    gl.bufferData(gl.ARRAY_BUFFER, instances, gl.STREAM_DRAW);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.toClip, .5 / width, -.5 / height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (let first = 0, end = 0; first < count; first = end) {
      const { texture } = slots[stamps[STAMP * first]];
      while (end < count && slots[stamps[STAMP * end]].texture === texture) end++;
      gl.bindTexture(gl.TEXTURE_2D, texture);
      ATTRIBUTES.forEach(([floats, offset], i) => gl.vertexAttribPointer(i, floats, gl.FLOAT, false, 4 * INSTANCE, 4 * (INSTANCE * first + offset)));
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, end - first);
    }
  }
}

function hasGraphicsCard() {
  const gl = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  return gl && !/swiftshader/i.test(names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : "");
}
