// A stadium on a fine day: bunting, floodlights, a crowd and a mown pitch.

vec3 festive(float pick) {
    return 0.72 + 0.28 * cos(6.2831853 * (pick + vec3(0.0, 0.33, 0.67)));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = mix(vec3(0.20, 0.56, 0.96), vec3(0.58, 0.84, 1.0), clamp(at.y / 520.0, 0.0, 1.0));
    float x = at.x - 270.0;

    float puffs = 400.0 - 26.0 * abs(sin(at.x / 37.0)) - 24.0 * sin(at.x / 83.0 + 1.0);
    color = mix(color, vec3(1.0), 0.25 * coverage(puffs - at.y, pixel));

    vec2 mast = vec2(abs(x) - 228.0, at.y - 284.0);
    color = mix(color, vec3(1.0, 1.0, 0.85), 0.45 * (1.0 - smoothstep(10.0, 90.0, length(mast))));
    float frame = min(length(max(abs(mast) - vec2(22.0, 13.0), 0.0)) - 6.0, max(abs(mast.x) - 3.5, -mast.y));
    color = mix(color, vec3(0.30, 0.45, 0.78), coverage(frame, pixel));
    vec2 lamp = vec2(mast.x - clamp(floor(mast.x / 17.0 + 0.5), -1.0, 1.0) * 17.0, abs(mast.y) - 8.5);
    color = mix(color, vec3(1.0, 0.98, 0.78), coverage(length(lamp) - 6.5, pixel));

    float row = at.y - 490.0 + 70.0 * (1.0 - exp(-x * x / 70000.0));   // The stands curve round.
    vec2 seat = vec2(at.x / 22.0 + 0.5 * floor(row / 27.0), row / 27.0);
    vec2 within = (fract(seat) - 0.5) * vec2(22.0, 27.0);
    float fan = min(length(within + vec2(0.0, 4.0)) - 5.5, length(within - vec2(0.0, 12.0)) - 9.0);
    vec3 stands = mix(vec3(0.30, 0.47, 0.84), festive(scatter(floor(seat))), 0.36 * coverage(fan, pixel));
    color = mix(color, stands, coverage(-row, pixel));
    vec3 roof = mix(vec3(0.96, 0.50, 0.58), vec3(0.90, 0.93, 1.0), coverage(abs(mod(at.x, 60.0) - 30.0) - 15.0, pixel));
    color = mix(color, mix(roof, stands, 0.3), coverage(abs(row + 9.0) - 9.0, pixel));

    color = mix(color, mix(festive(floor(at.x / 90.0) * 0.27), vec3(0.4, 0.55, 0.9), 0.4), coverage(632.0 - at.y, pixel));
    float far = max(at.y - 420.0, 1.0);
    float mown = coverage((abs(fract(x / far * 2.6) - 0.5) - 0.25) * far / 2.6, pixel);
    vec3 pitch = mix(vec3(0.24, 0.68, 0.33), vec3(0.31, 0.75, 0.38), mown);
    float chalk = min(abs(at.y - 676.0) - 1.5, abs(length(vec2(x / 3.2, at.y - 780.0)) - 48.0) - 1.4);
    pitch = mix(pitch, vec3(1.0), 0.5 * coverage(chalk, pixel));
    color = mix(color, pitch, coverage(660.0 - at.y, pixel));

    float hang = at.y - 132.0 - 52.0 * abs(sin(at.x / 171.9));
    float flag = max(-hang, abs(mod(at.x, 36.0) - 18.0) - 15.0 + hang * 0.55);
    color = mix(color, festive(floor(at.x / 36.0) * 0.29), 0.75 * coverage(flag, pixel));
    return mix(color, vec3(1.0), 0.75 * coverage(abs(hang) - 1.0, pixel));
}
