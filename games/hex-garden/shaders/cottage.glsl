// A spring morning: clouds, hills with orchard trees, a hedge behind a picket fence, and a lawn with daisies.
// Everything repeats sideways, so the garden goes on beside the canvas.

const float SCALE = 0.76;  // canvas units in one unit of the scenery
const float LAWN = 262.0;  // the y at which the fence stands

vec3 lay(vec3 under, vec3 color, float distance_) {
    return mix(under, color, coverage(distance_, pixel / SCALE));
}

// Three overlapping discs, for a cloud or the crown of a tree.
float puffs(vec2 at, float radius) {
    float sides = length(vec2(abs(at.x) - radius * 0.95, at.y - radius * 0.35)) - radius * 0.7;
    return min(length(at) - radius, sides);
}

// The offset from the middle of a repeating strip, and that strip's own random number.
vec2 strip(float x, float width) {
    return vec2(mod(x, width) - width / 2.0, scatter(vec2(floor(x / width), width)));
}

vec3 sky(vec2 at) {
    vec3 color = mix(vec3(0.50, 0.79, 0.96), vec3(1.0, 0.97, 0.84), smoothstep(-60.0, 190.0, at.y));
    vec2 lane = strip(at.x + 40.0, 270.0);
    vec2 local = vec2(lane.x, at.y - 84.0 - 30.0 * lane.y);
    float cloud = max(puffs(local * vec2(0.75, 1.0), 24.0), local.y - 18.0);
    return lay(color, mix(color, vec3(1.0), 0.8), cloud);
}

vec3 hills(vec3 color, vec2 at) {
    color = lay(color, vec3(0.66, 0.86, 0.76), 146.0 + 18.0 * sin(at.x / 83.0 + 1.0) - at.y);
    color = lay(color, vec3(0.66, 0.86, 0.50), 172.0 + 12.0 * sin(at.x / 110.0 + 4.0) - at.y);
    vec2 plot = strip(at.x, 108.0);
    vec2 local = vec2(plot.x + 26.0 * (plot.y - 0.5), at.y - 148.0 - 18.0 * plot.y);
    color = lay(color, vec3(0.58, 0.41, 0.30), max(abs(local.x) - 3.5, abs(local.y - 28.0) - 22.0));
    bool blooms = mod(at.x, 216.0) < 108.0;
    vec3 lit = blooms ? vec3(1.0, 0.82, 0.89) : vec3(0.56, 0.82, 0.42);
    vec3 shaded = blooms ? vec3(0.96, 0.64, 0.77) : vec3(0.38, 0.69, 0.38);
    return lay(color, lay(shaded, lit, puffs(local + vec2(3.0, 6.0), 18.0)), puffs(local, 20.0));
}

vec3 fence(vec3 color, vec2 at) {
    vec3 hedge = mix(vec3(0.33, 0.67, 0.36), vec3(0.17, 0.47, 0.29), smoothstep(190.0, LAWN, at.y));
    color = lay(color, hedge, 200.0 - 13.0 * abs(sin(at.x / 17.0)) - at.y);
    color = lay(color, vec3(0.85, 0.82, 0.72), abs(abs(at.y - LAWN + 25.0) - 11.0) - 3.5);
    float across = strip(at.x, 30.0).x;
    float picket = max(abs(across) - 8.5, (LAWN - 58.0 + abs(across) - at.y) * 0.7);
    return lay(color, lay(vec3(0.91, 0.88, 0.78), vec3(1.0, 0.99, 0.93), across - 4.5), picket);
}

// Each square of the lawn holds a daisy, a tuft or nothing.
vec3 lawn(vec2 at) {
    vec3 color = mix(vec3(0.62, 0.84, 0.38), vec3(0.33, 0.66, 0.31), smoothstep(LAWN, 1350.0, at.y));
    color *= 1.0 + 0.03 * clamp(12.0 * sin((at.y + 0.25 * at.x) / 24.0), -1.0, 1.0);
    vec2 square = floor(at / 46.0);
    float luck = scatter(square);
    vec2 local = mod(at, 46.0) - 12.0 - 22.0 * vec2(scatter(square + 7.0), scatter(square + 19.0));
    if (luck > 0.85 && square.y * 46.0 > LAWN) {
        vec3 petal = luck > 0.95 ? vec3(1.0, 0.78, 0.87) : vec3(1.0, 1.0, 0.95);
        color = lay(color, petal, length(local) - 4.0 - 4.0 * abs(sin(2.5 * atan(local.y, local.x + 0.001))));
        return lay(color, vec3(1.0, 0.76, 0.2), length(local) - 2.6);
    }
    float blade = min(abs(local.x), abs(abs(local.x) - 3.5 + 0.5 * local.y)) - 1.0 - 0.12 * local.y;
    return luck < 0.35 ? lay(color, color * 0.85, max(blade, abs(local.y + 1.0) - 6.0)) : color;
}

vec3 backdrop(vec2 at, float time) {
    at /= SCALE;
    if (at.y > LAWN + 4.0) return lawn(at);
    return lay(fence(hills(sky(at), at), at), lawn(at), LAWN - 7.0 * abs(fract(at.x / 9.0) - 0.5) - at.y);
}
