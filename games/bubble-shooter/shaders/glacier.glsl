// A polar night: an aurora over walls of ice and a frozen lake.

// A line of peaks, from 0 to 1.
float ridge(float x) {
    return abs(fract(x) - 0.5) * 1.2 + abs(fract(x * 2.3 + 0.3) - 0.5) * 0.55 + abs(fract(x * 5.1) - 0.5) * 0.2;
}

vec3 backdrop(vec2 at, float time) {
    vec3 scene = mix(vec3(0.04, 0.09, 0.26), vec3(0.12, 0.33, 0.55), smoothstep(100.0, 720.0, at.y));
    vec2 patch_ = floor(at / 46.0);
    vec2 star = (patch_ + 0.15 + 0.7 * vec2(scatter(patch_), scatter(patch_ + 9.0))) * 46.0;
    scene += 0.4 * scatter(patch_ + 3.0) * coverage(length(at - star) - 1.3, 1.5);
    for (int band = 0; band < 2; band++) {
        float n = float(band);
        float above = 370.0 + 130.0 * n + 55.0 * sin(at.x / 95.0 + 2.4 * n) + 0.12 * at.x - at.y;
        float rays = 0.85 + 0.15 * sin(at.x / 9.0 + 3.0 * sin(at.x / 41.0));
        vec3 light = mix(vec3(0.05, 0.36, 0.24), vec3(0.14, 0.14, 0.30), n);
        scene += light * rays * smoothstep(-22.0, 8.0, above) * exp(-max(above, 0.0) / 85.0);
    }
    for (int wall = 0; wall < 3; wall++) {
        float n = float(wall);
        float x = at.x / (210.0 - 35.0 * n) + 0.37 * n;
        float rise = smoothstep(40.0, 330.0, abs(at.x - 270.0)) * (60.0 + 35.0 * n);
        float top = 700.0 + 55.0 * n - 95.0 * ridge(x) - rise;
        float facet = smoothstep(-0.01, 0.01, ridge(x + (at.y - top) / 700.0 + 0.02) - ridge(x + (at.y - top) / 700.0));
        vec3 ice = mix(vec3(0.16, 0.36, 0.60), vec3(0.36, 0.64, 0.84), n / 2.0) * (0.88 + 0.16 * facet);
        ice = mix(ice, vec3(0.75, 0.90, 1.0), 0.45 * exp(-max(at.y - top, 0.0) / 20.0));
        scene = mix(scene, ice, coverage(top - at.y, 3.0));
    }
    vec3 lake = mix(vec3(0.45, 0.70, 0.88), vec3(0.17, 0.38, 0.66), smoothstep(810.0, 980.0, at.y));
    lake += 0.06 * smoothstep(0.6, 1.0, sin(at.y / 7.0 + 2.0 * sin(at.x / 80.0)));
    scene = mix(scene, lake, coverage(815.0 - at.y, 3.0));
    scene = mix(scene, vec3(0.80, 0.90, 0.99), coverage(922.0 + 12.0 * sin(at.x / 60.0) - at.y, 2.0));
    return scene + (scatter(at) - 0.5) / 255.0;  // hides banding
}
