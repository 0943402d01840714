// Inside a circus tent at night: striped canvas, strings of lamps, a crowd, spotlights and the ring.

const vec2 PEAK = vec2(270.0, -420.0);
const vec3 NIGHT = vec3(0.03, 0.10, 0.17);
const vec3 LAMP = vec3(1.0, 0.82, 0.45);

float inside(float distance_) {
    return coverage(distance_, max(pixel, 1.5));
}

// Stripes that meet at the peak and end in scallops, over the dark wall of the tent.
vec3 tent(vec2 at) {
    float stripe = (at.x - PEAK.x) / max(at.y - PEAK.y, 20.0) * 13.0 + 0.5;
    vec3 roof = mix(vec3(0.05, 0.22, 0.31), vec3(0.08, 0.33, 0.41), smoothstep(-0.06, 0.06, sin(stripe * 3.1416)));
    float hem = 500.0 + 24.0 * abs(sin(stripe * 3.1416));
    vec3 wall = NIGHT * (1.25 + 0.2 * sin(at.x * 0.11));
    return mix(wall, mix(roof, LAMP * 0.45, inside(hem - 4.0 - at.y)), inside(at.y - hem));
}

vec3 lamps(vec2 at, float top, float span) {
    float bulb_x = (floor(at.x / 45.0) + 0.5) * 45.0;
    vec2 sag = top + 54.0 * abs(cos((vec2(at.x, bulb_x) - PEAK.x) * 3.1416 / span));
    float away = distance(at, vec2(bulb_x, sag.y + 6.0));
    float halo = 1.0 - smoothstep(0.0, 22.0, away);
    return LAMP * (0.06 * inside(abs(at.y - sag.x) - 1.0) + 0.4 * inside(away - 3.5) + 0.16 * halo * halo);
}

// Rows of heads and shoulders, each behind a bench.
vec3 crowd(vec3 color, vec2 at) {
    for (float row = 0.0; row < 4.0; row++) {
        float width = 36.0 + 6.0 * row, bench = 610.0 + 56.0 * row;
        float seat = at.x / width + row * 0.37, luck = scatter(vec2(floor(seat), row));
        vec2 local = vec2((fract(seat) - 0.5) * width, at.y - bench + 9.0 * luck);
        float head = length(local + vec2(0.0, 0.62 * width)) - 0.24 * width;
        float body = length(local * vec2(1.0, 0.9)) - 0.4 * width;
        vec3 coat = mix(vec3(0.08, 0.25, 0.33), vec3(0.24, 0.18, 0.33), luck) * (0.75 + 0.1 * row);
        color = mix(color, coat, inside(min(head, body)));
        color = mix(color, NIGHT * (1.1 + 0.9 * inside(at.y - bench - 4.0)), inside(bench - at.y));
    }
    return color;
}

vec3 ring(vec3 color, vec2 at) {
    float panel = inside(abs(fract(at.x / 120.0 + 0.25) - 0.5) * 120.0 - 30.0);
    color = mix(color, mix(vec3(0.40, 0.10, 0.17), vec3(0.46, 0.38, 0.35), panel), inside(800.0 - at.y));
    color = mix(color, LAMP * 0.55, inside(abs(at.y - 800.0) - 5.0));
    vec3 sawdust = vec3(0.62, 0.42, 0.25) * (0.95 + 0.1 * scatter(floor(at / 3.0)));
    return mix(color, sawdust * (0.6 + 0.4 * smoothstep(856.0, 930.0, at.y)), inside(856.0 - at.y));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = ring(crowd(tent(at) + lamps(at, 222.0, 270.0) + lamps(at, 392.0, 540.0), at), at);
    for (float side = -1.0; side < 2.0; side += 2.0) {
        vec2 beam = at - vec2(PEAK.x + side * 620.0, -240.0);
        color += LAMP * 0.07 * (1.0 - smoothstep(0.09, 0.12, abs(atan(-side * beam.x, beam.y) - 0.58)));
    }
    return color * (1.0 - 0.4 * smoothstep(300.0, 1200.0, abs(at.x - PEAK.x)));
}
