// Sun rays over rolling hills, with rows of fruit trees.

vec3 hill(vec3 color, vec2 at, float level, float phase, vec3 grass, float size, float haze) {
    float spacing = size * 3.7;
    float cell = floor(at.x / spacing + phase);
    float x = (cell + 0.5 - phase) * spacing;
    vec2 tree = (at - vec2(x, level + 26.0 * sin(x / 115.0 + phase * 9.0))) / size + vec2(0.0, 1.5);
    float fine = pixel / size;
    vec3 mist = vec3(1.0, 0.80, 0.42);
    float trunk = max(abs(tree.x) - 0.14, abs(tree.y - 1.0) - 0.8);
    color = mix(color, mix(vec3(0.62, 0.38, 0.18), mist, haze), coverage(trunk, fine));
    float crown = min(length(tree + vec2(0.0, 0.3)) - 0.78, length(vec2(abs(tree.x) - 0.52, tree.y - 0.22)) - 0.62);
    vec3 leaves = grass * (0.86 - 0.09 * tree.y);
    vec2 fruit = mod(tree + vec2(0.3 * floor(tree.y / 0.55), 0.0), 0.55) - 0.275;
    vec3 ripe = mod(cell, 2.0) < 1.0 ? vec3(1.0, 0.36, 0.32) : vec3(1.0, 0.72, 0.2);
    leaves = mix(leaves, ripe, coverage(length(fruit) - 0.11, fine));
    color = mix(color, mix(leaves, mist, haze), coverage(crown, fine));
    float below = at.y - level - 26.0 * sin(at.x / 115.0 + phase * 9.0);
    return mix(color, mix(grass * (1.0 - 0.1 * smoothstep(0.0, 90.0, below)), mist, haze), coverage(-below, pixel));
}

vec3 backdrop(vec2 at, float time) {
    vec2 offset = at - vec2(270.0, 600.0);
    float reach = length(offset);
    float around = atan(offset.y, offset.x + 1e-4) / 6.2831853 * 14.0;
    float ray = coverage((abs(fract(around) - 0.5) - 0.25) * 0.449 * reach, pixel);
    vec3 color = mix(vec3(1.0, 0.545, 0.17), vec3(1.0, 0.647, 0.24), ray);
    color = mix(vec3(1.0, 0.86, 0.56), color, smoothstep(0.0, 460.0, reach));
    color = hill(color, at, 640.0, 0.2, vec3(0.55, 0.80, 0.34), 22.0, 0.55);
    color = hill(color, at, 720.0, 0.62, vec3(0.48, 0.79, 0.33), 32.0, 0.34);
    return hill(color, at, 820.0, 0.4, vec3(0.42, 0.76, 0.32), 44.0, 0.16);
}
