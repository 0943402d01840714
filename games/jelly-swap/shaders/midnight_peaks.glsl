// Midnight in the chocolate mountains: an aurora, a biscuit moon, and a village of gingerbread in the sugar snow.

const vec3 SNOW = vec3(0.86, 0.86, 1.0);
const vec3 LAMP = vec3(1.0, 0.85, 0.4);

float fill(float distance_) {
    return coverage(distance_, pixel);
}

vec3 with_moon(vec3 color, vec2 at) {
    color += vec3(0.2, 0.16, 0.1) * (1.0 - smoothstep(20.0, 120.0, length(at)));
    vec2 square = floor(at / 17.0);
    float chip = length(at - (square + 0.3 + 0.4 * vec2(scatter(square), scatter(square + 4.0))) * 17.0) - 3.4;
    vec3 biscuit = mix(vec3(1.0, 0.87, 0.58) - 0.002 * at.y, vec3(0.5, 0.28, 0.17), fill(chip));
    float bite = min(length(at - vec2(30.0, -18.0)) - 14.0, length(at - vec2(35.0, 0.0)) - 11.0);
    return mix(color, biscuit, fill(max(length(at) - 36.0, -bite)));
}

vec3 sky(vec2 at) {
    vec3 color = mix(vec3(0.06, 0.05, 0.26), vec3(0.42, 0.24, 0.68), smoothstep(40.0, 720.0, at.y));
    float above = 262.0 + 34.0 * sin(at.x * 0.011 + 1.0) + 12.0 * sin(at.x * 0.029) - at.y;
    float curtain = smoothstep(-14.0, 8.0, above) * (1.0 - smoothstep(0.0, 190.0, above));
    curtain *= 0.75 + 0.25 * sin(at.x * 0.13 + 2.0 * sin(at.x * 0.05));
    color += 0.6 * curtain * mix(vec3(0.1, 0.95, 0.6), vec3(0.9, 0.25, 0.7), smoothstep(10.0, 120.0, above));
    vec2 square = floor(at / 40.0);
    vec2 star = abs(at - (square + 0.2 + 0.6 * vec2(scatter(square), scatter(square + 7.0))) * 40.0);
    color = mix(color, vec3(1.0, 0.97, 0.85), 0.85 * fill(sqrt(star.x) + sqrt(star.y) - 2.8 * scatter(square + 3.0)));
    return with_moon(color, at - vec2(452.0, 226.0));
}

// A range of peaks, iced on top.
vec3 with_peaks(vec3 color, vec2 at, float summit, float width, vec3 cocoa) {
    float index = floor(at.x / width);
    float across = at.x - (index + 0.5) * width;
    float steep = 1.1 + 0.6 * scatter(vec2(index, summit));
    float top = summit + (1.7 - steep) * width * 0.5;
    float depth = at.y - top - steep * length(vec2(across, 8.0));
    vec3 rock = mix(cocoa, SNOW, fill(at.y - top - width * 0.36 - 8.0 * sin(across * 0.17 + index)));
    rock *= 1.0 - 0.2 * fill(across + 5.0 * sin(at.y * 0.06));
    return mix(color, rock, fill(-depth * 0.6));
}

// `at` is from the middle of its foot.
vec3 with_house(vec3 color, vec2 at) {
    float roof = (abs(at.x) * 0.9 - at.y - 62.0) * 0.74;
    color += 0.16 * LAMP * (1.0 - smoothstep(10.0, 70.0, length(at + vec2(0.0, 20.0))));
    color = mix(color, vec3(0.7, 0.42, 0.24), fill(max(max(abs(at.x) - 29.0, at.y - 20.0), roof)));
    vec2 pane = abs(vec2(abs(at.x) - 14.0, at.y + 18.0));
    color = mix(color, LAMP, fill(max(max(pane.x, pane.y) - 7.5, 0.8 - min(pane.x, pane.y))));
    color = mix(color, vec3(1.0, 0.35, 0.5), fill(length(at + vec2(0.0, 39.0)) - 4.5));
    float icing = max(roof - 5.0, -roof - 2.0 - 3.0 * abs(sin(at.x * 0.3)));
    return mix(color, vec3(1.0, 0.97, 1.0), fill(max(icing, abs(at.x) - 37.0)));
}

vec3 with_fir(vec3 color, vec2 at) {
    for (int i = 0; i < 3; i++) {
        float down = at.y + 32.0 + 15.0 * float(i);
        float bough = max((abs(at.x) - down * (0.68 - 0.1 * float(i))) * 0.8, down - 30.0);
        color = mix(color, mix(vec3(0.14, 0.6, 0.55), SNOW, fill(24.0 + 2.0 * sin(at.x * 0.7) - down)), fill(bough));
    }
    return color;
}

vec3 with_drift(vec3 color, vec2 at, float crest, float shade) {
    vec3 snow = mix(SNOW * shade, vec3(0.5, 0.45, 0.86), smoothstep(0.0, 130.0, at.y - crest));
    vec2 square = floor(at / 22.0);
    float grain = length(at - (square + 0.2 + 0.6 * scatter(square)) * 22.0) - 1.8 * scatter(square + 2.0);
    return mix(color, mix(snow, vec3(1.0), 0.7 * fill(grain)), fill(crest - at.y));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = with_peaks(sky(at), at + vec2(90.0, 0.0), 330.0, 290.0, vec3(0.33, 0.22, 0.5));
    color = with_peaks(color, at + vec2(20.0, 0.0), 560.0, 190.0, vec3(0.34, 0.18, 0.3));
    color = with_drift(color, at, 822.0 + 10.0 * sin(at.x * 0.015), 0.85);
    color = with_fir(color, vec2(mod(at.x + 92.0, 156.0) - 78.0, at.y - 852.0));
    color = with_house(color, vec2(mod(at.x + 14.0, 156.0) - 78.0, at.y - 852.0));
    return with_drift(color, at, 849.0 + 3.0 * sin(at.x * 0.04), 1.0);
}
