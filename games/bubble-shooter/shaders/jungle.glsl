// A rain forest: trunks in green mist, shafts of light, vines and broad leaves.

// The distance to a leaf that grows from the origin, at an angle from straight up.
float leaf(vec2 at, float angle, float size, out float vein) {
    vec2 own = vec2(dot(at, vec2(cos(angle), sin(angle))), dot(at, vec2(sin(angle), -cos(angle)))) / size;
    own.x -= 0.18 * own.y * own.y * sign(angle);
    vein = smoothstep(0.7, 1.0, sin((own.y - abs(own.x)) * 44.0)) + coverage(abs(own.x) * size - 1.5, 2.0);
    return (abs(own.x) - 0.72 * own.y * (1.0 - own.y)) * size;
}

vec3 backdrop(vec2 at, float time) {
    vec3 mist = mix(vec3(0.03, 0.15, 0.16), vec3(0.19, 0.44, 0.32), smoothstep(120.0, 780.0, at.y));
    vec3 scene = mist;
    for (int row = 0; row < 3; row++) {
        float n = float(row);
        float gap = 110.0 + 95.0 * n;
        float x = at.x + 65.0 * n + 9.0 * sin(at.y / 130.0 + 2.0 * n);
        float width = 8.0 + 7.0 * n + (14.0 + 8.0 * n) * smoothstep(680.0, 860.0, at.y);
        float trunk = abs(mod(x, gap) - gap / 2.0) - width;
        scene = mix(scene, mist * (0.84 - 0.14 * n), coverage(trunk, 7.0 - 2.0 * n));
    }
    float shafts = smoothstep(0.3, 1.0, sin((at.x + 0.45 * at.y) / 46.0));
    scene += vec3(0.10, 0.11, 0.03) * shafts * smoothstep(150.0, 700.0, at.y);

    float vine = at.y - 300.0 - 260.0 * abs(sin(at.x / 150.0 + 0.5));
    scene = mix(scene, vec3(0.06, 0.27, 0.18), 0.8 * coverage(abs(vine) - 4.0, 4.0));
    vec3 earth = mix(vec3(0.16, 0.36, 0.18), vec3(0.07, 0.18, 0.12), smoothstep(820.0, 960.0, at.y));
    scene = mix(scene, earth, coverage(835.0 + 10.0 * sin(at.x / 50.0) - at.y, 4.0));

    vec2 side = vec2(mod(at.x + 270.0, 540.0) - 270.0, at.y - 900.0);
    for (int frond = 0; frond < 8; frond++) {
        float n = float(frond), vein;
        float angle = (0.16 + 0.36 * floor(n / 2.0)) * (mod(n, 2.0) * 2.0 - 1.0);
        float edge = leaf(side, angle, 290.0 - 17.0 * n, vein);
        vec3 green = mix(vec3(0.08, 0.36, 0.24), vec3(0.24, 0.56, 0.24), n / 7.0) * (1.0 - 0.14 * vein);
        scene = mix(scene, green, coverage(edge, 2.5));
    }
    return scene + (scatter(at) - 0.5) / 255.0;  // hides banding
}
