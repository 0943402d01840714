// The sea bed: sunbeams, a far shoal, kelp, coral and rippled sand.

vec3 backdrop(vec2 at, float time) {
    vec3 water = mix(vec3(0.04, 0.40, 0.55), vec3(0.03, 0.17, 0.40), smoothstep(80.0, 760.0, at.y));
    float fan = atan(at.x - 340.0, at.y + 260.0);
    vec3 scene = water + vec3(0.05, 0.11, 0.10) * smoothstep(0.0, 1.0, sin(fan * 34.0) * sin(fan * 13.0 + 1.0))
        * (1.0 - smoothstep(200.0, 820.0, at.y));

    vec2 school = floor(at / vec2(58.0, 34.0));
    vec2 fish = at - (school + 0.5) * vec2(58.0, 34.0) - 14.0 * (vec2(scatter(school), scatter(school + 5.0)) - 0.5);
    float body = length(fish / vec2(2.2, 1.0)) - 5.0;
    float tail = max(abs(fish.y) + 0.7 * (fish.x + 8.0), -fish.x - 16.0);
    float in_shoal = step(abs(school.y - 17.0 + 1.5 * sin(school.x * 0.6)), 1.8) * step(0.35, scatter(school + 2.0));
    scene = mix(scene, vec3(0.10, 0.38, 0.58), 0.7 * in_shoal * coverage(min(body, tail), 1.5));

    for (int row = 0; row < 2; row++) {
        float n = float(row);
        float x = at.x + 21.0 * n + 9.0 * sin(at.y / 34.0 + 3.0 * n);
        float stalk = floor(x / 44.0);
        float height = (90.0 + 330.0 * smoothstep(110.0, 280.0, abs(stalk * 44.0 - 248.0))) * (0.6 + 0.4 * scatter(vec2(stalk, n)));
        float along = (850.0 - at.y) / height;
        float blade = abs(mod(x, 44.0) - 22.0) - 10.0 * (1.0 - along * along * along);
        scene = mix(scene, mix(vec3(0.03, 0.28, 0.40), vec3(0.06, 0.42, 0.42), n), coverage(blade, 3.0));
    }
    for (int row = 0; row < 2; row++) {
        float n = float(row);
        float head = floor((at.x + 60.0 * n) / 135.0);
        vec2 from = vec2(mod(at.x + 60.0 * n, 135.0) - 67.5, at.y - 835.0 - 22.0 * n);
        float ribs = cos(atan(from.x, -from.y) * 15.0);
        float edge = length(from * vec2(1.0, 0.75)) - 42.0 - 16.0 * scatter(vec2(head, n)) - 5.0 * ribs;
        vec3 coral = mix(vec3(0.42, 0.28, 0.62), vec3(0.80, 0.40, 0.48), n) * (0.9 + 0.1 * ribs);
        scene = mix(scene, mix(coral, water, 0.25), coverage(edge, 2.5));
    }
    vec3 sand = mix(vec3(0.36, 0.52, 0.58), vec3(0.66, 0.66, 0.56), smoothstep(840.0, 960.0, at.y));
    sand += 0.025 * sin(at.y / 4.0 + 2.5 * sin(at.x / 45.0));
    scene = mix(scene, sand, coverage(850.0 + 9.0 * sin(at.x / 70.0) - at.y, 3.0));
    return scene + (scatter(at) - 0.5) / 255.0;  // hides banding
}
