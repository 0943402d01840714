// A gradient with soft polka dots that drift diagonally.

uniform vec4 top;
uniform vec4 bottom;
uniform float drift;  // units a second

const float SPACING = 92.0;
const float RADIUS = 20.0;

vec3 backdrop(vec2 at, float time) {
    vec3 gradient = mix(top.rgb, bottom.rgb, clamp(at.y / CANVAS.y, 0.0, 1.0));
    vec2 diagonal = vec2(at.x + at.y, at.y - at.x) * 0.7071 + vec2(time * drift, 0.0);
    float dot_ = coverage(length(mod(diagonal, SPACING) - SPACING / 2.0) - RADIUS, pixel);
    return mix(gradient, vec3(1.0), 0.09 * dot_);
}
