// Fills the window with a game's backdrop shader, which is appended to this one.

#include "parts/quad.glsl"

VARYING vec2 canvas_at;

#ifdef VERTEX
in vec4 i_area;  // left, top, right, bottom

void main() {
    canvas_at = mix(i_area.xy, i_area.zw, quad_corner());
    put(canvas_at, i_area);
}
#else
uniform float seconds;

// A number from 0 to 1 that looks random, for backdrops to scatter things with.
float scatter(vec2 seed) {
    vec2 mixed = fract(seed * vec2(0.3719, 0.6173) + 0.19) * 23.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y + 1.7));
}

vec3 backdrop(vec2 at, float time);

void main() {
    fragment = vec4(backdrop(canvas_at, seconds), 1.0);
}
#endif
