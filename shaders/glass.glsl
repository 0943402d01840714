// The walls and floor of a container, as a bent glass rod that refracts the scene behind it.

#include "parts/quad.glsl"

VARYING vec2 local;  // from the middle of the opening
flat VARYING vec4 form, tint, edge;
flat VARYING float bend;

#ifdef VERTEX
in vec4 i_strip;   // the corners of the part that this quad covers, from the opening
in vec4 i_origin;  // the opening, bend, unused
in vec4 i_form;    // half width, height, corner, wall
in vec4 i_tint;
in vec4 i_edge;
in vec4 i_area;  // the part of the canvas that it may draw on

void main() {
    local = mix(i_strip.xy, i_strip.zw, quad_corner());
    form = i_form;
    tint = i_tint;
    edge = i_edge;
    bend = i_origin.z;
    put(i_origin.xy + local, i_area);
}
#else
const vec2 LIGHT = vec2(-0.6, -0.8);
const float EDGE_WIDTH = 2.0;

uniform sampler2D scene;

// From the nearest point on the middle of the wall to here.
vec2 from_middle() {
    vec2 side = vec2(sign(local.x), 1.0);
    vec2 at = vec2(abs(local.x), local.y);
    float reach = form.z + form.w / 2.0;
    vec2 beyond = at - (form.xy - form.z);  // from the centre of the corner
    if (at.y < 0.0) return side * vec2(beyond.x - reach, at.y);
    if (min(beyond.x, beyond.y) > 0.0) return side * beyond * (1.0 - reach / length(beyond));
    return side * (beyond.x > beyond.y ? vec2(beyond.x - reach, 0.0) : vec2(0.0, beyond.y - reach));
}

void main() {
    vec2 offset = from_middle();
    float distance_ = length(offset) - form.w / 2.0;
    vec2 slope = offset / (form.w / 2.0);

    // A rod is a lens: it shows a wide strip of what is behind it, mirrored.
    vec2 shift = -(slope + vec2(0.0, 0.6) * (1.0 - dot(slope, slope))) * bend;
    vec2 size = vec2(textureSize(scene, 0));
    vec3 seen = textureLod(scene, (gl_FragCoord.xy + shift * vec2(1.0, -1.0) / pixel) / size, 0.0).rgb;

    seen = max(seen, tint.rgb * tint.a * 1.2);  // Light within the glass veils dark lines.

    float facing = dot(slope, LIGHT);
    vec3 rgb = mix(seen, tint.rgb, tint.a * (0.7 + 0.6 * dot(slope, slope)));
    rgb *= 1.0 - 0.14 * smoothstep(0.0, 0.7, -facing);
    rgb = mix(rgb, vec3(1.0), 0.8 * (1.0 - smoothstep(0.04, 0.17, abs(facing - 0.27))));
    rgb = mix(rgb, edge.rgb, edge.a * (1.0 - coverage(distance_ + EDGE_WIDTH, pixel)));
    fragment = vec4(rgb, 1.0) * coverage(distance_, pixel);
}
#endif
