// A sunlit lagoon: a rippling surface overhead, a net of light below it, and a far shoal.

uniform vec4 shallow;
uniform vec4 deep;

const vec2 CELL = vec2(46.0, 26.0);  // each holds at most one far fish

float shoal(vec2 at, float time) {
    vec2 swum = at + vec2(time * 14.0, 26.0 * sin(at.x * 0.008 + 1.0));
    float row = floor(swum.y / CELL.y);
    swum.x += scatter(vec2(row, 3.0)) * CELL.x;
    float column = floor(swum.x / CELL.x);
    float crowd = sin(column * 0.45) - abs(row - 10.0) * 0.3;
    vec2 local = (fract(swum / CELL) - 0.5) * CELL;
    float body = (length(local / vec2(10.0, 4.5)) - 1.0) * 4.5;
    float tail = max(abs(local.y) - (local.x - 7.0) * 0.7, local.x - 14.0);
    return coverage(min(body, tail), pixel) * step(scatter(vec2(column, row)), crowd);
}

vec3 backdrop(vec2 at, float time) {
    vec3 water = mix(shallow.rgb, deep.rgb, smoothstep(-60.0, 760.0, at.y));
    vec2 bent = at * vec2(0.034, 0.06);
    bent += 0.9 * sin(bent.yx * vec2(0.8, 1.1) + time * vec2(0.5, -0.4));
    float net = 1.0 - smoothstep(0.0, 0.42, abs(sin(bent.x) + sin(bent.y)));
    water += 0.11 * net * (1.0 - smoothstep(0.0, 430.0, at.y));
    water = mix(water, deep.rgb, 0.4 * shoal(at, time));
    float surface = 16.0 + 6.0 * sin(at.x * 0.03 + time * 0.9) + 3.0 * sin(at.x * 0.071 - time * 0.6);
    return mix(water, vec3(0.88, 1.0, 0.96), 0.6 * coverage(at.y - surface, pixel));
}
