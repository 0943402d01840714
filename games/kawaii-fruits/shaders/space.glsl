// The Milky Way over the cratered edge of a moon.

vec3 stars(vec3 color, vec2 at, float spacing, float size) {
    vec2 cell = floor(at / spacing);
    vec2 p = abs(at - (cell + 0.15 + 0.7 * vec2(scatter(cell), scatter(cell + 17.0))) * spacing);
    float reach = size * (0.35 + 0.65 * scatter(cell + 5.0));
    float shape = (pow(pow(p.x, 0.6) + pow(p.y, 0.6), 1.667) - reach) * 0.6;
    vec3 tint = mix(vec3(1.0, 0.93, 0.62), vec3(0.75, 0.92, 1.0), scatter(cell + 9.0));
    return mix(color, tint, 0.8 * coverage(shape, pixel));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = mix(vec3(0.10, 0.06, 0.28), vec3(0.25, 0.13, 0.48), clamp(at.y / 900.0, 0.0, 1.0));
    float across = at.y + 0.75 * at.x - 610.0 + 30.0 * sin(at.x / 70.0) + 14.0 * sin(at.y / 41.0 + at.x / 53.0);
    color += vec3(0.30, 0.08, 0.24) * exp(-across * across / 26000.0);
    color += vec3(0.02, 0.15, 0.20) * exp(-(across - 90.0) * (across - 90.0) / 7000.0);
    color += vec3(0.14, 0.11, 0.08) * exp(-across * across / 2200.0);
    color = stars(stars(color, at, 37.0, 2.6), at + 400.0, 118.0, 11.0);

    float above = length(at - vec2(270.0, 1640.0)) - 900.0;
    color += vec3(0.16, 0.16, 0.30) * exp(-max(above, 0.0) / 36.0);
    vec2 field = vec2(at.x + 50.0 * floor(-above / 44.0), -above * 2.5) / 110.0;
    vec2 pit = (fract(field) - 0.5) * 110.0;
    float size = 16.0 + 24.0 * scatter(floor(field));
    vec3 dust = mix(vec3(0.50, 0.42, 0.76), vec3(0.59, 0.51, 0.84), coverage(length(pit - vec2(0.0, 7.0)) - size - 3.0, 2.0 * pixel));
    dust = mix(dust, vec3(0.41, 0.33, 0.67), coverage(length(pit) - size, 2.0 * pixel));
    return mix(color, dust, coverage(above, pixel));
}
