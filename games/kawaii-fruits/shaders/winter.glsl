// A winter dusk: northern lights and snowflakes over firs and cottages.

float ground(float x, float level) {
    return level + 22.0 * sin(x / 100.0 + level);
}

vec3 slope(vec3 color, vec2 at, float level, float size, vec3 dark, vec3 snow) {
    float cell = floor(at.x / (size * 1.1));
    float x = (cell + 0.5) * size * 1.1;
    float pick = scatter(vec2(cell, level));
    vec2 p = vec2(at.x - x, ground(x, level) + 5.0 - at.y) / size;
    float fine = pixel / size;
    if (mod(cell, 3.0) == 1.0) {
        float roof = p.y + abs(p.x) * 0.8 - 0.82;
        color = mix(color, mix(dark, vec3(0.72, 0.38, 0.45), 0.55), coverage(max(abs(p.x) - 0.38, roof), fine));
        color = mix(color, snow * 1.15, coverage(max(abs(p.x) - 0.5, abs(roof) - 0.08), fine));
        color = mix(color, vec3(1.0, 0.86, 0.48), coverage(max(abs(abs(p.x) - 0.15) - 0.08, abs(p.y - 0.32) - 0.1), fine));
    } else {
        float up = p.y / (1.1 + 0.6 * pick);
        float tier = fract(up * 4.0);
        float fir = abs(p.x) - 0.42 * (1.0 - up) - 0.1 * (1.0 - tier) * step(up, 1.0);
        color = mix(color, mix(dark, snow, 0.4 * smoothstep(0.4, 1.0, tier)), coverage(fir, fine));
    }
    float below = at.y - ground(at.x, level);
    return mix(color, snow * (1.0 - 0.1 * smoothstep(0.0, 80.0, below)), coverage(-below, pixel));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = mix(vec3(0.10, 0.17, 0.45), vec3(0.38, 0.50, 0.85), clamp(at.y / 640.0, 0.0, 1.0));
    float curtain = 300.0 + 50.0 * sin(at.x / 95.0) + 16.0 * sin(at.x / 37.0) - at.y;
    float glow = smoothstep(-22.0, 8.0, curtain) * exp(-max(curtain, 0.0) / 75.0);
    color += vec3(0.08, 0.46, 0.24) * glow * (0.85 + 0.15 * sin(at.x / 6.0 + 2.0 * sin(at.x / 23.0)));
    float peak = at.y - 450.0 - 0.8 * abs(mod(at.x + 40.0, 250.0) - 125.0);
    float cap = coverage(at.y - 492.0 - 0.6 * abs(mod(at.x, 26.0) - 13.0), pixel);
    color = mix(color, mix(vec3(0.19, 0.28, 0.62), vec3(0.58, 0.68, 0.93), cap), coverage(-peak, pixel));
    color = slope(color, at, 660.0, 44.0, vec3(0.24, 0.38, 0.68), vec3(0.52, 0.64, 0.91));
    color = slope(color, at, 790.0, 70.0, vec3(0.16, 0.40, 0.56), vec3(0.64, 0.76, 0.96));
    vec2 cell = floor(at / 58.0);
    vec2 flake = (cell + 0.1 + 0.8 * vec2(scatter(cell), scatter(cell + 31.0))) * 58.0;
    return mix(color, vec3(1.0), 0.55 * coverage(length(at - flake) - 1.0 - 2.4 * scatter(cell + 7.0), pixel));
}
