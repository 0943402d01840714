// A nebula and a ringed planet over the ground of a moon, behind a frame of steel.

const float BEAM = 100.0;   // the underside of the frame's beam
const float POSTS = 256.0;  // from the middle to the inside of each post

float inside(float distance_) {
    return coverage(distance_, max(pixel, 1.0));
}

float haze(vec2 at) {
    vec2 cell = floor(at), part = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(scatter(cell), scatter(cell + vec2(1.0, 0.0)), part.x),
               mix(scatter(cell + vec2(0.0, 1.0)), scatter(cell + 1.0), part.x), part.y);
}

float stars(vec2 at, float spacing, float size) {
    vec2 cell = floor(at / spacing);
    vec2 star = (cell + 0.15 + 0.7 * vec2(scatter(cell), scatter(cell.yx + 7.0))) * spacing;
    float bright = smoothstep(0.35, 1.0, scatter(cell + 31.0));
    return bright * inside(distance(at, star) - size * (0.4 + bright));
}

vec3 sky(vec2 at) {
    vec3 rgb = mix(vec3(0.04, 0.02, 0.11), vec3(0.1, 0.04, 0.2), smoothstep(100.0, 860.0, at.y));
    float cloud = 0.55 * haze(at / 130.0) + 0.3 * haze(at / 57.0 + 9.0) + 0.15 * haze(at / 23.0);
    float across = (at.y + 0.8 * at.x - 690.0) / 190.0, beside = across - 1.1;
    rgb += vec3(0.36, 0.06, 0.3) * cloud * cloud * exp(-across * across) * 1.4;
    rgb += vec3(0.02, 0.12, 0.24) * cloud * exp(-beside * beside * 2.0);
    rgb += 0.45 * stars(at, 23.0, 0.6) + 0.6 * stars(at + 400.0, 71.0, 1.2);

    vec2 planet = at - vec2(410.0, 812.0);
    vec2 tilted = vec2(planet.x * 0.95 - planet.y * 0.31, planet.x * 0.31 + planet.y * 0.95);
    float globe = inside(length(planet) - 84.0);
    vec3 bands = mix(vec3(0.42, 0.2, 0.36), vec3(0.56, 0.32, 0.38), 0.5 + 0.5 * sin(tilted.y * 0.16 + sin(tilted.y * 0.05)));
    rgb = mix(rgb, bands * (1.0 - 0.7 * smoothstep(20.0, 150.0, length(planet + 42.0))), globe);
    float orbit = length(tilted * vec2(1.0, 4.6));
    float ring = coverage(abs(orbit - 134.0) - 24.0, 4.0) * (0.6 + 0.15 * sin(orbit * 0.4));
    return mix(rgb, vec3(0.52, 0.42, 0.62), ring * max(step(0.0, tilted.y), 1.0 - globe));
}

vec3 ground(vec2 at, float depth) {
    vec3 rgb = mix(vec3(0.4, 0.36, 0.56), vec3(0.17, 0.14, 0.32), smoothstep(0.0, 110.0, depth));
    vec2 flat_ = vec2(at.x, depth * 3.2), cell = floor(flat_ / 96.0);
    vec2 from = flat_ - (cell + 0.35 + 0.3 * vec2(scatter(cell), scatter(cell + 5.0))) * 96.0;
    float size = 12.0 + 18.0 * scatter(cell + 11.0);
    rgb *= 1.0 + 0.2 * coverage(length(from - vec2(0.0, 4.0)) - size - 2.0, 3.0);
    return rgb * (1.0 - 0.4 * coverage(length(from) - size, 3.0)) + 0.2 * exp(-max(depth, 0.0) / 2.5);
}

vec3 backdrop(vec2 at, float time) {
    const vec3 STEEL = vec3(0.17, 0.16, 0.3), NEON = vec3(0.5, 0.9, 0.95);
    float off_centre = min(abs(at.x - 270.0), 900.0);
    float depth = at.y - 850.0 - off_centre * off_centre / 4200.0 - 2.0 * sin(at.x * 0.05);
    vec3 rgb = mix(sky(at), ground(at, depth), inside(-depth));

    float aside = abs(at.x - 270.0) - POSTS;
    vec3 post = STEEL * (1.0 - 0.4 * inside(abs(mod(at.y, 80.0) - 40.0) - 1.0));
    rgb = mix(rgb, mix(post, NEON, inside(aside - 2.5)), inside(abs(aside - 13.0) - 13.0) * step(0.0, at.y));

    float beam = max(aside - 54.0 + 0.25 * at.y, max(at.y - BEAM, -at.y - 2.0));
    rgb += 0.2 * NEON * exp(-max(beam, 0.0) / 8.0);
    vec3 plate = STEEL * (1.25 - at.y / 220.0) * (1.0 - 0.35 * inside(abs(mod(at.x + 100.0, 180.0) - 90.0) - 0.8));
    return mix(rgb, mix(NEON, plate, inside(beam + 3.0)), inside(beam));
}
