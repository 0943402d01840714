// A shore at sunset: a slice of orange sinks into a sea of soda, between palms of candy cane.

const float SEA = 640.0;  // the horizon

float fill(float distance_) {
    return coverage(distance_, pixel);
}

vec3 with_slice(vec3 color, vec2 at, float radius) {
    float out_ = length(at);
    color += vec3(0.2, 0.14, 0.02) * (1.0 - smoothstep(radius, radius * 2.6, out_));
    float pith = abs(sin(atan(at.y, at.x + 0.001) * 5.0)) * out_ / 5.0 - radius * 0.025;
    vec3 flesh = mix(vec3(1.0, 0.84, 0.3), vec3(1.0, 0.62, 0.16), out_ / radius);
    flesh = mix(flesh, vec3(1.0, 0.96, 0.8), max(fill(pith), fill(radius * 0.82 - out_)));
    flesh = mix(flesh, vec3(1.0, 0.52, 0.14), fill(radius * 0.91 - out_));
    return mix(color, flesh, fill(out_ - radius));
}

vec3 sky(vec2 at) {
    vec3 color = mix(vec3(0.56, 0.33, 0.85), vec3(1.0, 0.5, 0.56), smoothstep(-40.0, 260.0, at.y));
    color = mix(color, vec3(1.0, 0.82, 0.48), smoothstep(200.0, SEA, at.y));
    color = with_slice(color, at - vec2(270.0, 310.0), 116.0);
    float row = floor(at.y / 62.0);
    float luck = scatter(vec2(row, 2.0));
    vec2 off = vec2(mod(at.x + 900.0 * luck, 380.0) - 190.0, mod(at.y, 62.0) - 31.0);
    float streak = length(vec2(max(abs(off.x) - 40.0 - 40.0 * luck, 0.0), off.y)) - 8.0;
    streak = min(streak, length(vec2(max(abs(off.x - 22.0) - 24.0, 0.0), off.y + 11.0)) - 8.0);
    return mix(color, vec3(1.0, 0.87, 0.84), 0.55 * fill(streak));
}

// Three scoops of ice cream that stand in the sea.
vec3 with_island(vec3 color, vec2 at) {
    float light = 1.0 - 0.002 * at.x;
    color = mix(color, vec3(1.0, 0.95, 0.8) * light, fill(length(at - vec2(0.0, -52.0)) - 36.0));
    color = mix(color, vec3(0.9, 0.13, 0.3), fill(length(at - vec2(3.0, -94.0)) - 9.0));
    color = mix(color, vec3(1.0, 0.56, 0.7) * light, fill(length(at - vec2(-34.0, -4.0)) - 42.0));
    return mix(color, vec3(0.62, 0.37, 0.3) * light, fill(length(at - vec2(36.0, 0.0)) - 40.0));
}

vec3 with_sea(vec3 color, vec2 at) {
    float out_ = (at.y - SEA) / 210.0;
    vec3 soda = mix(vec3(0.55, 0.86, 0.85), vec3(0.1, 0.74, 0.82), smoothstep(0.0, 0.7, out_));
    float wave = sin(at.y * 0.21 + 1.4 * sin(at.x * 0.045 + floor(at.y / 30.0) * 2.0));
    soda = mix(soda, vec3(1.0, 0.9, 0.6), smoothstep(0.5, 0.7, wave) * 0.7 * (1.0 - smoothstep(30.0, 190.0, abs(at.x - 270.0))));
    vec2 square = floor(at / 32.0);
    vec2 off = at - (square + 0.3 + 0.4 * vec2(scatter(square), scatter(square + 7.0))) * 32.0;
    float bubble = abs(length(off) - 2.0 - 5.0 * scatter(square + 3.0) * clamp(out_, 0.0, 1.0)) - 0.8;
    soda = mix(soda, vec3(1.0), 0.6 * fill(bubble) * step(0.5, scatter(square + 5.0)));
    return mix(color, soda, fill(SEA - at.y));
}

// Waffle, with cream for surf.
vec3 with_beach(vec3 color, vec2 at) {
    float depth = at.y - 846.0 - 10.0 * sin(at.x * 0.013 + 2.0);
    vec2 pit = abs(fract(vec2(at.x + at.y * 1.7, at.x - at.y * 1.7) / 70.0) - 0.5);
    vec3 waffle = mix(vec3(1.0, 0.83, 0.54), vec3(0.93, 0.68, 0.38), fill((max(pit.x, pit.y) - 0.34) * 35.0));
    float surf = depth - 7.0 - 8.0 * abs(sin(at.x * 0.075));
    waffle *= 1.0 - 0.12 * fill(surf - 6.0);
    return mix(color, mix(waffle, vec3(1.0, 0.98, 0.95), fill(surf)), fill(-depth - 5.0 * abs(sin(at.x * 0.11))));
}

// It leans to the right, and `at` is from its crown.
vec3 with_palm(vec3 color, vec2 at, float height) {
    float across = at.x + 0.00016 * at.y * at.y;
    vec3 cane = mix(vec3(0.96, 0.25, 0.4), vec3(1.0, 0.96, 0.92), smoothstep(-0.2, 0.2, sin((at.y + at.x) * 0.17)));
    color = mix(color, cane * (0.94 - 0.012 * across), fill(max(abs(across) - 8.0, max(-at.y, at.y - height))));
    for (int i = 0; i < 3; i++) {  // Pairs of fronds, which arch and droop
        float reach = 56.0 + 26.0 * sin(1.2 * float(i));
        float along = abs(at.x) / reach;
        float rib = at.y + (104.0 - 30.0 * float(i)) * along - (62.0 + 8.0 * float(i)) * along * along;
        vec3 leaf = mix(vec3(0.14, 0.64, 0.42), vec3(0.42, 0.86, 0.46), fill(rib));
        color = mix(color, leaf, fill(max(abs(rib) - 52.0 * along * (1.0 - along), abs(at.x) - reach)));
    }
    return mix(color, vec3(0.52, 0.28, 0.18), fill(length(vec2(abs(at.x) - 7.0, at.y - 3.0)) - 9.0));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = with_island(sky(at), vec2(mod(at.x + 200.0, 470.0) - 235.0, at.y - SEA));
    color = with_beach(with_sea(color, at), at);
    float x = mod(at.x + 130.0, 800.0) - 130.0;  // They repeat in a wide window.
    color = with_palm(color, vec2(x - 50.0, at.y - 232.0), 660.0);
    return with_palm(color, vec2(496.0 - x, at.y - 240.0), 650.0);
}
