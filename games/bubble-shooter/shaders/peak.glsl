// High mountains under storm clouds, with a far bolt and a rainbow.

// A line of peaks, from 0 to 1.
float ridge(float x) {
    return abs(fract(x) - 0.5) * 1.2 + abs(fract(x * 2.3 + 0.3) - 0.5) * 0.55 + abs(fract(x * 5.1) - 0.5) * 0.2;
}

vec3 backdrop(vec2 at, float time) {
    vec3 scene = mix(vec3(0.13, 0.15, 0.28), vec3(0.36, 0.36, 0.52), smoothstep(200.0, 640.0, at.y));
    scene = mix(scene, vec3(0.85, 0.58, 0.46), smoothstep(560.0, 860.0, at.y));

    float bow = (length(at - vec2(350.0, 840.0)) - 270.0) / 62.0;
    vec3 hues = 0.55 + 0.45 * cos(6.2832 * (0.8 * (1.0 - bow) + vec3(0.0, 0.67, 0.33)));
    scene = mix(scene, hues, 0.34 * smoothstep(0.0, 0.15, bow) * smoothstep(0.0, 0.15, 1.0 - bow));

    float bolt = abs(at.x - 20.0 - 44.0 * ridge(at.y / 120.0) - 0.05 * at.y);
    scene += vec3(0.5, 0.5, 0.6) * (0.6 * coverage(bolt - 1.5, 2.0) + 0.25 * exp(-bolt / 22.0));
    for (int bank = 0; bank < 3; bank++) {
        float n = float(bank);
        float puffs = 34.0 * abs(sin(at.x / 47.0 + 2.0 * n)) + 26.0 * sin(at.x / 130.0 + 4.0 * n);
        float hem = 440.0 - 115.0 * n + puffs;
        vec3 cloud = vec3(0.19, 0.21, 0.36) - 0.03 * n + 0.08 * exp(-max(hem - at.y, 0.0) / 30.0);
        scene = mix(scene, cloud, coverage(at.y - hem, 5.0));
    }
    for (int range = 0; range < 3; range++) {
        float n = float(range);
        float x = at.x / (250.0 + 60.0 * n) + 0.41 * n;
        float top = 790.0 + 85.0 * n - 165.0 * ridge(x);
        vec3 rock = mix(vec3(0.40, 0.37, 0.55), vec3(0.15, 0.15, 0.31), n / 2.0);
        float snow = coverage(at.y - 690.0 - 75.0 * n - 24.0 * ridge(at.x / 37.0), 3.0);
        scene = mix(scene, mix(rock, vec3(0.84, 0.82, 0.93), 0.6 * snow), coverage(top - at.y, 3.0));
    }
    return scene + (scatter(at) - 0.5) / 255.0;  // hides banding
}
