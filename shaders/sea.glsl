// The sea round an island: a mesh that sine waves lift, with foam that laps at the shore.

#include "parts/quad.glsl"

VARYING vec3 water;
VARYING vec3 surf;     // distance from the shore, the wash's reach, the phase of the outer line
VARYING vec2 ripples;  // phases of the glints

#ifdef VERTEX
in vec2 place;      // in the world
in float offshore;  // units from the waterline

uniform vec4 area;  // the part of the canvas to draw
uniform vec3 lens;  // shift, zoom
uniform vec3 shallows, deep;
uniform float swell, seconds;

void main() {
    float near = 1.0 - smoothstep(300.0, 600.0, offshore);  // Far out, the mesh is too coarse.
    float wave = near * (0.6 * sin(offshore * 0.05 + seconds * 1.3)
        + 0.4 * sin(place.x * 0.021 + place.y * 0.03 - seconds * 0.9));
    float along = sin(place.x * 0.043 + seconds * 0.7) * sin(place.y * 0.051 - seconds * 0.5);
    water = mix(shallows, deep, smoothstep(0.0, 130.0, offshore)) * (1.0 + 0.045 * wave);
    surf = vec3(offshore, 8.0 + 3.5 * sin(seconds * 1.3) + 3.0 * along, along * 0.12 + seconds * 0.2);
    ripples = place * vec2(1.0 / 84.0, 1.0 / 46.0);
    vec2 lifted = place - vec2(0.0, swell * wave * smoothstep(0.0, 30.0, offshore));
    put(lifted * lens.z + lens.xy, area);
}
#else
uniform float seconds;

const float LAP_SPACING = 44.0;

// From 0 to 1 and back, once in a unit.
float zigzag(float phase) {
    return abs(fract(phase) * 2.0 - 1.0);
}

void main() {
    float wash = coverage(surf.x - surf.y, 1.5);
    float lap = coverage(zigzag(surf.x / LAP_SPACING + surf.z) * LAP_SPACING / 2.0 - 1.8, 1.5);
    lap *= clamp(1.0 - surf.x / 58.0, 0.0, 1.0);

    // A small crest in each cell of a staggered grid, which swells and fades in its own time.
    float row = floor(ripples.y);
    float across = ripples.x + row * 0.37 + seconds * 0.03;
    vec2 local = vec2(fract(across), fract(ripples.y)) - 0.5;
    float life = zigzag(floor(across) * 0.31 + row * 0.57 + seconds * 0.16);
    float body = life * 0.075 - 0.025 - local.x * local.x * 0.9;
    float crest = clamp((body - abs(local.y + local.x * local.x * 2.0)) * 40.0, 0.0, 1.0);
    crest *= 0.5 * clamp(surf.x / 30.0 - 1.6, 0.0, 1.0);

    fragment = vec4(mix(water, vec3(1.0), max(wash * 0.92, max(lap, crest))), 1.0);
}
#endif
