// Rays in two colours that turn slowly about a glowing centre.

uniform vec4 ray;
uniform vec4 gap;
uniform vec4 core;
uniform vec2 centre;
uniform float rays;  // how many
uniform float turn;  // degrees a second

const float TAU = 6.2831853;

vec3 backdrop(vec2 at, float time) {
    vec2 offset = at - centre;
    float reach = length(offset);
    float around = (atan(offset.y, offset.x + 1e-4) - radians(turn) * time) / TAU * rays;
    float from_edge = (abs(fract(around) - 0.5) - 0.25) * TAU / rays * reach;
    vec3 striped = mix(gap.rgb, ray.rgb, coverage(from_edge, pixel));
    return mix(core.rgb, striped, smoothstep(0.0, 430.0, reach));
}
