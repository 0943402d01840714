// A terrace at noon: sky, sea and a white village above a limewashed wall, and a terracotta floor.
// Everything repeats sideways, so the coast goes on beside the canvas.

const float HORIZON = 118.0;
const float WALL = 250.0;   // the y of the wall's top
const float FLOOR = 730.0;  // the y of its foot

vec3 lay(vec3 under, vec3 color, float distance_) {
    return mix(under, color, coverage(distance_, pixel));
}

float box(vec2 at, vec2 reach) {
    vec2 beyond = abs(at) - reach;
    return max(beyond.x, beyond.y);
}

vec3 sky(vec2 at) {
    vec3 color = mix(vec3(0.33, 0.72, 0.97), vec3(0.86, 0.96, 1.0), smoothstep(-60.0, HORIZON, at.y));
    vec2 local = vec2(mod(at.x - 30.0, 330.0) - 165.0, at.y - 62.0 - 30.0 * scatter(vec2(floor((at.x - 30.0) / 330.0))));
    float cloud = min(length(local) - 20.0, length(vec2(abs(local.x) - 25.0, local.y - 8.0)) - 14.0);
    return lay(color, mix(color, vec3(1.0), 0.8), max(cloud, local.y - 14.0));
}

vec3 sea(vec2 at) {
    vec3 color = mix(vec3(0.10, 0.52, 0.85), vec3(0.24, 0.82, 0.85), smoothstep(HORIZON, WALL, at.y));
    vec2 ripple = vec2(at.x + 60.0 * scatter(vec2(floor(at.y / 9.0), 1.0)), at.y) / vec2(46.0, 9.0);
    float glitter = box((fract(ripple) - 0.5) * vec2(46.0, 9.0), vec2(14.0 * scatter(floor(ripple)) - 5.0, 0.7));
    return lay(color, mix(color, vec3(1.0), 0.55), glitter);
}

// One row of houses, each with a blue dome or a red roof, wherever the headland is.
vec3 houses(vec3 color, vec2 at, float base, float reach) {
    float plot = floor(at.x / 30.0);
    if (abs(plot + 0.5) * 30.0 > reach) return color;
    float luck = scatter(vec2(plot, base));
    vec2 local = vec2(mod(at.x, 30.0) - 15.0, at.y - base + 8.0 * luck);
    if (luck > 0.6) color = lay(color, vec3(0.16, 0.40, 0.85), length(local + vec2(0.0, 9.0)) - 9.5);
    else color = lay(color, vec3(0.89, 0.45, 0.27), max(0.45 * abs(local.x) - local.y - 16.0, box(local + vec2(0.0, 14.0), vec2(14.5, 6.0))));
    vec3 wall = lay(vec3(0.84, 0.87, 0.95), vec3(1.0, 0.99, 0.95), local.x - 6.0);
    color = lay(color, wall, box(local - vec2(0.0, 5.0), vec2(12.5, 14.0)));
    return lay(color, vec3(0.18, 0.38, 0.72), box(vec2(abs(local.x + 3.0) - 4.0, local.y + 1.0), vec2(1.8, 3.2)));
}

vec3 coast(vec2 at) {
    vec3 color = lay(sky(at), sea(at), HORIZON - at.y);
    at.x = mod(at.x + 380.0, 820.0) - 410.0;
    vec2 boat = at - vec2(400.0, 142.0) + vec2(at.x < 0.0 ? 820.0 : 0.0, 0.0);
    color = lay(color, vec3(1.0), max(max(0.5 * abs(boat.x + 2.0) - 0.25 * boat.y - 7.5, boat.y + 2.0), 0.8 - abs(boat.x + 2.0)));
    color = lay(color, vec3(0.9, 0.3, 0.25), max(abs(boat.y - 3.0) - 3.0, abs(boat.x + 2.0) + boat.y - 17.0));
    color = lay(color, vec3(0.52, 0.72, 0.42), 104.0 + at.x * at.x / 420.0 - at.y);
    color = houses(color, at, 118.0, 60.0);
    color = houses(color, at + vec2(13.0, 0.0), 146.0, 120.0);
    return houses(color, at, 176.0, 150.0);
}

// Blue shutters under an arch, with a box of geraniums. They are seen only beside the canvas.
vec3 window(vec3 color, vec2 at) {
    vec2 local = vec2(mod(at.x + 380.0, 433.0) - 216.5, at.y - 430.0);
    float arch = max(length(vec2(local.x, min(local.y, 0.0))) - 62.0, local.y - 130.0);
    color = lay(color, vec3(0.89, 0.76, 0.58), arch - 12.0);
    vec3 slats = lay(vec3(0.20, 0.50, 0.86), vec3(0.13, 0.36, 0.72), abs(mod(local.y, 14.0) - 7.0) - 2.0);
    vec3 shutter = lay(vec3(0.24, 0.56, 0.92), slats, max(arch + 10.0, 10.0 - abs(local.x)));
    color = lay(color, lay(shutter, vec3(0.08, 0.2, 0.48), abs(local.x) - 1.5), arch);
    for (float i = -3.0; i <= 3.0; i++) {
        color = lay(color, vec3(0.27, 0.62, 0.30), length(local - vec2(20.0 * i, 122.0)) - 17.0);
    }
    for (float i = -3.0; i <= 3.0; i++) {
        vec2 bloom = local - vec2(20.0 * i, 104.0 + 13.0 * mod(i, 2.0));
        float petals = length(bloom) - 6.0 - 4.0 * abs(sin(2.5 * atan(bloom.y, bloom.x + 0.001)));
        color = lay(color, lay(vec3(0.96, 0.33, 0.48), vec3(1.0, 0.87, 0.35), length(bloom) - 2.6), petals);
    }
    return lay(color, vec3(0.84, 0.44, 0.27), box(local - vec2(0.0, 145.0), vec2(80.0 - 0.2 * (local.y - 130.0), 15.0)));
}

vec3 wall(vec2 at) {
    vec3 color = mix(vec3(1.0, 0.96, 0.87), vec3(0.96, 0.86, 0.72), smoothstep(WALL, FLOOR, at.y));
    if (abs(at.x - 270.0) > 300.0) color = window(color, at);
    color = lay(color, color * 0.9, at.y - WALL - 24.0);
    color = lay(color, vec3(0.87, 0.47, 0.29), at.y - WALL - 14.0 - 4.0 * abs(sin(at.x / 9.0)));
    vec2 local = abs(vec2(mod(at.x, 44.0) - 22.0, at.y - FLOOR + 22.0));
    vec3 glaze = lay(vec3(0.97, 0.98, 1.0), vec3(0.18, 0.45, 0.84), abs(local.x + local.y - 16.0) - 4.0);
    return lay(color, lay(glaze, vec3(0.96, 0.65, 0.14), length(local) - 4.5), local.y - 22.0);
}

vec3 paving(vec2 at) {
    vec2 slant = vec2(at.x + 1.7 * at.y, at.x - 1.7 * at.y) / 104.0;
    vec3 clay = mix(vec3(0.91, 0.53, 0.34), vec3(0.83, 0.43, 0.28), scatter(floor(slant)));
    vec3 color = lay(vec3(0.96, 0.76, 0.58), clay, 52.0 * box(fract(slant) - 0.5, vec2(0.478)));
    return color * (0.8 + 0.2 * smoothstep(FLOOR, FLOOR + 40.0, at.y));
}

vec3 backdrop(vec2 at, float time) {
    if (at.y < WALL + 4.0) return lay(coast(at), wall(at), WALL - at.y);
    return lay(wall(at), paving(at), FLOOR - at.y);
}
