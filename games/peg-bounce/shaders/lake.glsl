// A mountain lake at dusk, behind the timber frame that bounds the board.

const float SHORE = 838.0;  // the far waterline
const float BEAM = 100.0;   // the underside of the frame's beam
const float POSTS = 256.0;  // from the middle to the inside of each post

float inside(float distance_) {
    return coverage(distance_, max(pixel, 1.0));
}

float ridge(float x, float seed) {
    float peaks = abs(fract(x / 310.0 + seed) - 0.5) * 2.0 + abs(fract(x / 127.0 + seed * 3.0) - 0.5) * 0.6;
    return peaks + 0.03 * sin(x * 0.11 + seed) + 0.2 * sin(x * 0.006 + seed * 9.0);
}

// A row of firs on the far shore, taller away from the middle.
float firs(vec2 at, float spacing) {
    float tree = floor(at.x / spacing);
    float aside = smoothstep(60.0, 330.0, abs((tree + 0.5) * spacing - 270.0));
    float height = (16.0 + 80.0 * aside) * (0.6 + 0.5 * scatter(vec2(tree, spacing)));
    float down = at.y - SHORE + height;
    float half_width = min(down * 0.2 + mod(down, 11.0) * 0.3, spacing * 0.5);
    return inside(max(abs(at.x - (tree + 0.5) * spacing) - half_width, -down));
}

vec3 sky(vec2 at) {
    vec3 rgb = mix(vec3(0.04, 0.07, 0.22), vec3(0.11, 0.17, 0.42), smoothstep(60.0, 480.0, at.y));
    rgb = mix(rgb, vec3(0.42, 0.26, 0.52), smoothstep(430.0, 730.0, at.y));
    rgb = mix(rgb, vec3(0.95, 0.55, 0.48), smoothstep(640.0, 830.0, at.y));

    float curtain = at.y - 340.0 - 60.0 * sin(at.x * 0.007 + 1.0) - 22.0 * sin(at.x * 0.019);
    float rays = 0.8 + 0.2 * sin(at.x * 0.09 + 3.0 * sin(at.x * 0.031));
    rgb += vec3(0.0, 0.17, 0.11) * rays * exp(curtain > 0.0 ? -curtain * curtain / 900.0 : curtain / 70.0);

    vec2 cell = floor(at / 38.0);
    vec2 star = (cell + 0.15 + 0.7 * vec2(scatter(cell), scatter(cell.yx + 7.0))) * 38.0;
    float bright = smoothstep(0.45, 1.0, scatter(cell + 31.0)) * (1.0 - smoothstep(420.0, 720.0, at.y));
    rgb += 0.6 * bright * inside(distance(at, star) - 0.5 - bright);

    vec2 moon = at - vec2(470.0, 248.0);
    rgb += vec3(0.16, 0.16, 0.13) * exp(-length(moon) / 45.0);
    float crescent = max(length(moon) - 27.0, 24.0 - length(moon + vec2(12.0, 7.0)));
    return mix(rgb, vec3(1.0, 0.95, 0.78), 0.9 * inside(crescent));
}

vec3 land(vec2 at) {
    vec3 rgb = sky(at);
    float far = 668.0 + 92.0 * ridge(at.x, 0.27);
    vec3 rock = mix(vec3(0.25, 0.21, 0.47), vec3(0.46, 0.3, 0.52), smoothstep(690.0, 830.0, at.y));
    float snow = inside(at.y - 712.0 - 7.0 * sin(at.x * 0.21) - 5.0 * sin(at.x * 0.083));
    rgb = mix(rgb, mix(rock, vec3(0.52, 0.46, 0.7), snow), inside(far - at.y));
    rgb = mix(rgb, vec3(0.17, 0.17, 0.39), inside(770.0 + 42.0 * ridge(at.x * 0.8, 0.8) - at.y));
    rgb = mix(rgb, vec3(0.1, 0.14, 0.3), firs(at, 23.0));
    return mix(rgb, vec3(0.05, 0.1, 0.21), firs(at, 37.0));
}

vec3 water(vec2 at) {
    float depth = at.y - SHORE;
    float ripple = sin(depth * 0.55 + 2.0 * sin(at.x * 0.021 + depth * 0.13));
    vec3 mirrored = land(vec2(at.x + ripple * min(1.5 + depth * 0.05, 8.0), SHORE - depth * 1.5));
    vec3 rgb = mix(mirrored, vec3(0.07, 0.25, 0.44), min(0.4 + depth / 330.0, 1.0));
    return rgb + 0.07 * smoothstep(0.85, 1.0, ripple) + 0.2 * exp(-depth / 2.0);
}

// Wood whose grain runs along x.
vec3 timber(vec2 at) {
    float grain = sin(at.y * 0.8 + 2.5 * sin(at.x * 0.017 + at.y * 0.12));
    return vec3(0.36, 0.2, 0.14) * (1.0 + 0.07 * grain + 0.2 * scatter(vec2(floor(at.y / 33.0), 4.0)));
}

vec3 backdrop(vec2 at, float time) {
    const vec3 BRASS = vec3(0.94, 0.72, 0.35);
    vec3 rgb = at.y < SHORE ? land(at) : water(at);

    float aside = abs(at.x - 270.0) - POSTS;
    vec3 post = mix(timber(at.yx) * (1.1 - aside / 70.0), BRASS, inside(aside - 3.0));
    rgb = mix(rgb, post, inside(abs(aside - 13.0) - 13.0) * step(0.0, at.y));

    float beam = max(aside - 54.0 + 0.25 * at.y, max(at.y - BEAM, -at.y - 2.0));
    rgb *= 1.0 - 0.45 * exp(-max(beam, 0.0) / 9.0);
    vec3 planks = timber(at) * (1.0 - 0.3 * inside(abs(mod(at.y + 16.0, 33.0) - 16.0) - 0.7));
    return mix(rgb, mix(BRASS, planks, inside(beam + 4.0)), inside(beam));
}
