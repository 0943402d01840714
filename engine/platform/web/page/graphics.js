/** The WebGL2 calls behind `graphics.py`. Lists and maps come from Python as JSON. */

import { withBytes } from "./arrays.js";

const GL = window.WebGL2RenderingContext;
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const SAMPLES = 4;
const SPARE_UNIT = 7; // Textures are changed there, so that those in use stay bound.

/** One life of a context. */
export class Graphics {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    const about = gl.getExtension("WEBGL_debug_renderer_info");
    this.description = String(gl.getParameter(about?.UNMASKED_RENDERER_WEBGL ?? GL.RENDERER));
    this.largestTexture = gl.getParameter(GL.MAX_TEXTURE_SIZE);
    this.clipping = SOFTWARE.test(this.description) ? gl.getExtension("WEBGL_clip_cull_distance") : null;
    this.clips = Boolean(this.clipping);
    /** @type {WebGLFramebuffer | null} What programs draw on. */
    this.target = null;
    gl.blendFunc(GL.ONE, GL.ONE_MINUS_SRC_ALPHA);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  texture(width, height) {
    return new Texture(this, width, height);
  }

  /**
   * @param {string} vertex
   * @param {string} fragment
   * @param {string} inputs The columns of a corner and of an instance, with their sizes.
   * @param {boolean} blends
   */
  program(vertex, fragment, inputs, blends) {
    return new Program(this, vertex, fragment, JSON.parse(inputs), blends);
  }

  /**
   * Has `draw` make a picture with a depth test and smooth edges.
   * @param {Texture} photo
   * @param {() => void} draw
   */
  photograph(photo, draw) {
    const { gl } = this;
    const samples = Math.min(SAMPLES, gl.getParameter(GL.MAX_SAMPLES));
    const sampled = gl.createFramebuffer();
    gl.bindFramebuffer(GL.FRAMEBUFFER, sampled);
    const buffers = [
      [GL.COLOR_ATTACHMENT0, GL.RGBA8],
      [GL.DEPTH_ATTACHMENT, GL.DEPTH_COMPONENT24],
    ].map(([attachment, format]) => {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(GL.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(GL.RENDERBUFFER, samples, format, photo.width, photo.height);
      gl.framebufferRenderbuffer(GL.FRAMEBUFFER, attachment, GL.RENDERBUFFER, buffer);
      return buffer;
    });
    photo.aim();
    this.target = sampled;
    gl.enable(GL.DEPTH_TEST);
    draw();
    gl.disable(GL.DEPTH_TEST);
    this.blit(sampled, photo.framebuffer, [[0, 0, photo.width, photo.height]]);
    this.target = null;
    gl.deleteFramebuffer(sampled);
    buffers.forEach((buffer) => gl.deleteRenderbuffer(buffer));
  }

  /**
   * @param {WebGLFramebuffer} source
   * @param {WebGLFramebuffer | null} target
   * @param {number[][]} patches
   */
  blit(source, target, patches) {
    this.gl.bindFramebuffer(GL.READ_FRAMEBUFFER, source);
    this.gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, target);
    for (const [x, y, width, height] of patches) {
      const [right, top] = [x + width, y + height];
      this.gl.blitFramebuffer(x, y, right, top, x, y, right, top, GL.COLOR_BUFFER_BIT, GL.NEAREST);
    }
  }

  /** Only reading makes WebGL wait. */
  finish() {
    this.gl.bindFramebuffer(GL.READ_FRAMEBUFFER, null);
    this.gl.readPixels(0, 0, 1, 1, GL.RGBA, GL.UNSIGNED_BYTE, new Uint8Array(4));
  }
}

class Texture {
  /**
   * @param {Graphics} graphics
   * @param {number} width
   * @param {number} height
   */
  constructor(graphics, width, height) {
    const { gl } = graphics;
    this.graphics = graphics;
    this.gl = gl;
    this.width = width;
    this.height = height;
    this.texture = gl.createTexture();
    this.bind(SPARE_UNIT);
    gl.texStorage2D(GL.TEXTURE_2D, 1, GL.RGBA8, width, height);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.LINEAR);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_S, GL.CLAMP_TO_EDGE);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_T, GL.CLAMP_TO_EDGE);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(GL.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.TEXTURE_2D, this.texture, 0);
  }

  /**
   * @param {PyArray} pixels
   * @param {[number, number, number, number]} patch
   */
  write(pixels, ...patch) {
    this.bind(SPARE_UNIT);
    withBytes(pixels, (bytes) => this.gl.texSubImage2D(GL.TEXTURE_2D, 0, ...patch, GL.RGBA, GL.UNSIGNED_BYTE, bytes));
  }

  /** @param {PyArray} pixels */
  read(pixels) {
    this.gl.bindFramebuffer(GL.READ_FRAMEBUFFER, this.framebuffer);
    withBytes(pixels, (bytes) => this.gl.readPixels(0, 0, this.width, this.height, GL.RGBA, GL.UNSIGNED_BYTE, bytes));
  }

  /**
   * @param {Texture} source
   * @param {string} patches
   */
  copy(source, patches) {
    this.graphics.blit(source.framebuffer, this.framebuffer, JSON.parse(patches));
  }

  /** @param {string} colorAndPatch */
  clear(colorAndPatch) {
    const { gl } = this;
    const [color, [x, y, width, height]] = JSON.parse(colorAndPatch);
    gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, this.framebuffer);
    gl.enable(GL.SCISSOR_TEST);
    gl.scissor(x, y, width, height);
    gl.clearBufferfv(GL.COLOR, 0, color);
    gl.disable(GL.SCISSOR_TEST);
  }

  /** @param {number} unit */
  bind(unit) {
    this.gl.activeTexture(GL.TEXTURE0 + unit);
    this.gl.bindTexture(GL.TEXTURE_2D, this.texture);
  }

  aim() {
    this.graphics.target = this.framebuffer;
    this.gl.viewport(0, 0, this.width, this.height);
  }

  /** Puts it on the canvas. */
  show() {
    this.graphics.blit(this.framebuffer, null, [[0, 0, this.width, this.height]]);
  }

  release() {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}

/** How to set each type of uniform that takes floats, and how many it takes. */
const FLOATS = new Map(
  /** @type {const} */ ([
    [GL?.FLOAT, { size: 1, setter: "uniform1fv" }],
    [GL?.FLOAT_VEC2, { size: 2, setter: "uniform2fv" }],
    [GL?.FLOAT_VEC3, { size: 3, setter: "uniform3fv" }],
    [GL?.FLOAT_VEC4, { size: 4, setter: "uniform4fv" }],
    [GL?.FLOAT_MAT2, { size: 4, setter: "uniformMatrix2fv" }],
    [GL?.FLOAT_MAT3, { size: 9, setter: "uniformMatrix3fv" }],
    [GL?.FLOAT_MAT4, { size: 16, setter: "uniformMatrix4fv" }],
  ]).map(([type, how]) => /** @type {[number, typeof how]} */ ([type, how])),
);

class Program {
  /** @type {Map<string, {size: number, set(value: number[]): void}>} */
  #uniforms = new Map();
  #corners = 0;

  /**
   * @param {Graphics} graphics
   * @param {string} vertex
   * @param {string} fragment
   * @param {Record<string, number>[]} tables
   * @param {boolean} blends
   */
  constructor(graphics, vertex, fragment, tables, blends) {
    const { gl } = graphics;
    this.graphics = graphics;
    this.blends = blends;
    this.clips = vertex.includes("gl_ClipDistance");
    this.program = gl.createProgram();
    /** Why it does not compile, if it does not. */
    this.log = this.#link(vertex, fragment);
    this.array = gl.createVertexArray();
    gl.bindVertexArray(this.array);
    this.buffers = this.log ? [] : tables.map((columns, divisor) => this.#table(columns, divisor));
    for (let index = 0; index < gl.getProgramParameter(this.program, GL.ACTIVE_UNIFORMS); index++) {
      this.#addUniform(/** @type {WebGLActiveInfo} */ (gl.getActiveUniform(this.program, index)));
    }
  }

  /** How many floats each uniform takes. */
  sizes() {
    return JSON.stringify(Object.fromEntries([...this.#uniforms].map(([name, { size }]) => [name, size])));
  }

  /**
   * @param {PyArray} corners
   * @param {number} count
   */
  setMesh(corners, count) {
    this.#fill(0, corners);
    this.#corners = count;
  }

  /**
   * @param {string} uniforms
   * @param {number} count
   * @param {PyArray} [instances]
   */
  draw(uniforms, count, instances) {
    const { gl, target, clipping } = this.graphics;
    gl.bindFramebuffer(GL.DRAW_FRAMEBUFFER, target);
    gl.useProgram(this.program);
    gl.bindVertexArray(this.array);
    for (const [name, value] of Object.entries(JSON.parse(uniforms))) this.#uniforms.get(name)?.set([value].flat());
    gl[this.blends ? "enable" : "disable"](GL.BLEND);
    for (let side = 0; clipping && side < 4; side++) {
      gl[this.clips ? "enable" : "disable"](clipping.CLIP_DISTANCE0_WEBGL + side);
    }
    if (instances) this.#fill(1, instances);
    gl.drawArraysInstanced(this.#corners ? GL.TRIANGLES : GL.TRIANGLE_STRIP, 0, this.#corners || 4, count);
  }

  release() {
    const { gl } = this.graphics;
    this.buffers.forEach((buffer) => gl.deleteBuffer(buffer));
    gl.deleteVertexArray(this.array);
    gl.deleteProgram(this.program);
  }

  /** @param {string[]} sources */
  #link(...sources) {
    const { gl } = this.graphics;
    const shaders = [GL.VERTEX_SHADER, GL.FRAGMENT_SHADER].flatMap((stage) => gl.createShader(stage) ?? []);
    shaders.forEach((shader, stage) => {
      gl.shaderSource(shader, sources[stage]);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    });
    gl.linkProgram(this.program);
    const sound = gl.getProgramParameter(this.program, GL.LINK_STATUS) || gl.isContextLost();
    const logs = sound ? [] : [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(this.program)];
    shaders.forEach((shader) => gl.deleteShader(shader));
    return logs.join("\n");
  }

  /**
   * The compiler drops inputs that have no effect, and their columns become padding.
   * @param {Record<string, number>} columns
   * @param {number} divisor 1 for a row an instance, 0 for a row a corner.
   */
  #table(columns, divisor) {
    const { gl } = this.graphics;
    const buffer = gl.createBuffer();
    const stride = 4 * Object.values(columns).reduce((sum, size) => sum + size, 0);
    let offset = 0;
    gl.bindBuffer(GL.ARRAY_BUFFER, buffer);
    for (const [name, size] of Object.entries(columns)) {
      const place = gl.getAttribLocation(this.program, name);
      if (place >= 0) {
        gl.enableVertexAttribArray(place);
        gl.vertexAttribPointer(place, size, GL.FLOAT, false, stride, offset);
        gl.vertexAttribDivisor(place, divisor);
      }
      offset += 4 * size;
    }
    return buffer;
  }

  /** @param {WebGLActiveInfo} uniform */
  #addUniform({ name, type, size }) {
    const { gl } = this.graphics;
    const place = gl.getUniformLocation(this.program, name);
    const floats = size === 1 ? FLOATS.get(type) : undefined;
    /** @param {number[]} value */
    const set = (value) => {
      const setter = floats?.setter ?? "uniform1iv";
      Reflect.apply(gl[setter], gl, setter.includes("Matrix") ? [place, false, value] : [place, value]);
    };
    this.#uniforms.set(name, { size: floats?.size ?? 0, set });
  }

  /**
   * @param {number} table
   * @param {PyArray} rows
   */
  #fill(table, rows) {
    const { gl } = this.graphics;
    gl.bindBuffer(GL.ARRAY_BUFFER, this.buffers[table]);
    withBytes(rows, (bytes) => gl.bufferData(GL.ARRAY_BUFFER, bytes, GL.STREAM_DRAW));
  }
}
