// Deep water with shafts of light from the top left and gently rising bubbles.

uniform vec4 shallow;
uniform vec4 deep;
uniform float rise;  // units a second

const vec2 SUN = vec2(-60.0, -260.0);
const vec2 CELL = vec2(58.0, 170.0);  // each holds at most one bubble

float bubble(vec2 at, float time) {
    float column = floor(at.x / CELL.x);
    float pace = scatter(vec2(column, 7.0));
    float height = (at.y + time * rise * (0.6 + pace)) / CELL.y + pace * 9.0;
    float luck = scatter(vec2(column, floor(height)));
    float radius = 3.5 + 11.0 * luck * luck;
    vec2 local = (vec2(fract(at.x / CELL.x), fract(height)) - 0.5) * CELL;
    local += vec2(9.0 * sin(time * 1.3 + luck * 40.0), (fract(luck * 13.0) - 0.5) * 120.0);
    float from_centre = length(local);
    float film = 0.1 + 0.4 * smoothstep(radius - 3.0, radius, from_centre);
    float glint = 0.6 * coverage(length(local + radius * 0.38) - radius * 0.2, pixel);
    return (film + glint) * coverage(from_centre - radius, pixel) * step(fract(luck * 29.0), 0.6);
}

vec3 backdrop(vec2 at, float time) {
    vec2 from_sun = at - SUN;
    vec3 water = mix(shallow.rgb, deep.rgb, smoothstep(150.0, 1300.0, length(from_sun)));
    float slant = from_sun.x / max(from_sun.y, 1.0);
    float shafts = sin(slant * 15.0 + time * 0.25) + sin(slant * 26.0 - time * 0.18);
    water += 0.11 * smoothstep(-0.2, 1.6, shafts) * clamp(1.0 - at.y / CANVAS.y, 0.0, 1.0);
    return mix(water, vec3(1.0), bubble(at, time));
}
