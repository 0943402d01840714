// A coral reef under shafts of light, behind a frame of weathered green bronze.

const float BEAM = 100.0;   // the underside of the frame's beam
const float POSTS = 256.0;  // from the middle to the inside of each post

float inside(float distance_) {
    return coverage(distance_, max(pixel, 1.0));
}

// Swaying stalks that stand on `ground`, taller away from the middle.
float kelp(vec2 at, float spacing, float ground, float tallest) {
    float x = at.x + 7.0 * sin(at.y * 0.035 + spacing);
    float stalk = floor(x / spacing);
    float aside = smoothstep(90.0, 270.0, abs((stalk + 0.5) * spacing - 270.0));
    float height = tallest * (0.12 + aside) * (0.4 + 0.6 * scatter(vec2(stalk, spacing)));
    float down = at.y - ground + height;
    float half_width = min(sqrt(max(down, 0.0)) * 0.9, 6.0 + 2.0 * sin(at.y * 0.16 + stalk));
    return inside(max(abs(x - (stalk + 0.5) * spacing) - half_width, -down));
}

// A fan of coral fingers that grows from a point.
vec3 coral(vec3 rgb, vec2 at, vec2 root, float size, vec3 tint) {
    vec2 from = at - root;
    float fingers = abs(sin(atan(from.x, 0.001 - from.y) * 5.5 + sin(length(from) * 0.09) * 0.5 + size));
    float reach = length(from) - size * (0.5 + 0.5 * sqrt(fingers));
    return mix(rgb, tint * (0.5 + 0.35 * length(from) / size + 0.15 * fingers), inside(reach));
}

vec3 sea(vec2 at) {
    vec3 rgb = mix(vec3(0.03, 0.4, 0.47), vec3(0.02, 0.2, 0.33), smoothstep(60.0, 480.0, at.y));
    rgb = mix(rgb, vec3(0.03, 0.13, 0.26), smoothstep(460.0, 820.0, at.y));
    float slant = (at.x - 120.0) / (max(at.y, 0.0) + 420.0);
    float shafts = smoothstep(0.1, 1.0, sin(slant * 31.0) * 0.6 + sin(slant * 13.0 + 1.0) * 0.5);
    rgb += vec3(0.08, 0.17, 0.14) * shafts * (1.0 - smoothstep(100.0, 740.0, at.y));

    vec2 cell = floor(at / 64.0);
    vec2 bubble = (cell + 0.2 + 0.6 * vec2(scatter(cell), scatter(cell.yx + 7.0))) * 64.0;
    float size = 1.5 + 3.0 * scatter(cell + 13.0);
    rgb += 0.13 * step(0.6, scatter(cell + 31.0)) * inside(abs(distance(at, bubble) - size) - 0.6);

    float rocks = 770.0 + 34.0 * sin(at.x * 0.013 + 3.4) + 12.0 * sin(at.x * 0.047);
    rgb = mix(rgb, vec3(0.03, 0.2, 0.32), inside(rocks - at.y));
    rgb = mix(rgb, vec3(0.03, 0.26, 0.32), kelp(at, 29.0, 860.0, 330.0));
    rgb = mix(rgb, vec3(0.05, 0.37, 0.33), kelp(at, 47.0, 880.0, 200.0));

    rgb = coral(rgb, at, vec2(70.0, 882.0), 74.0, vec3(0.85, 0.36, 0.5));
    rgb = coral(rgb, at, vec2(160.0, 886.0), 44.0, vec3(0.56, 0.42, 0.85));
    rgb = coral(rgb, at, vec2(296.0, 880.0), 32.0, vec3(0.3, 0.7, 0.6));
    rgb = coral(rgb, at, vec2(392.0, 878.0), 48.0, vec3(0.85, 0.62, 0.3));
    rgb = coral(rgb, at, vec2(478.0, 880.0), 70.0, vec3(0.7, 0.36, 0.72));

    float dune = at.y - 872.0 - 7.0 * sin(at.x * 0.016);
    float ripples = sin(dune * 0.4 + 2.0 * sin(at.x * 0.03 + dune * 0.07));
    vec3 sand = mix(vec3(0.46, 0.56, 0.5), vec3(0.2, 0.36, 0.42), smoothstep(0.0, 130.0, dune));
    return mix(rgb, sand + 0.03 * smoothstep(0.4, 1.0, ripples), inside(-dune));
}

vec3 bronze(vec2 at) {
    float patina = sin(at.x * 0.031 + 2.0 * sin(at.y * 0.07)) * sin(at.y * 0.05 + at.x * 0.012);
    return vec3(0.08, 0.27, 0.27) * (1.0 + 0.14 * patina);
}

vec3 backdrop(vec2 at, float time) {
    const vec3 BRASS = vec3(0.94, 0.72, 0.35);
    vec3 rgb = sea(at);

    float aside = abs(at.x - 270.0) - POSTS;
    vec3 post = mix(bronze(at.yx), BRASS * 0.8, inside(length(vec2(aside - 9.0, mod(at.y, 48.0) - 24.0)) - 2.5));
    rgb = mix(rgb, mix(post, BRASS, inside(aside - 3.0)), inside(abs(aside - 13.0) - 13.0) * step(0.0, at.y));

    float beam = max(aside - 54.0 + 0.25 * at.y, max(at.y - BEAM, -at.y - 2.0));
    rgb *= 1.0 - 0.45 * exp(-max(beam, 0.0) / 9.0);
    vec3 plate = mix(bronze(at), BRASS * 0.8, inside(length(vec2(mod(at.x, 36.0) - 18.0, at.y - 90.0)) - 2.2));
    return mix(rgb, mix(BRASS, plate, inside(beam + 4.0)), inside(beam));
}
