// A clear sky with fluffy clouds that drift in lanes.

uniform vec4 zenith;
uniform vec4 horizon;
uniform vec4 cloud;
uniform float drift;  // units a second

const float LANE = 165.0;     // height of a lane; a pixel meets at most one cloud
const float SPACING = 520.0;  // between the clouds of a lane

float blended(float a, float b) {
    float overlap = max(9.0 - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / 36.0;
}

float cloud_distance(vec2 at, float shape) {
    float puffs = length(vec2(max(abs(at.x) - 78.0, 0.0), at.y - 24.0)) - 24.0;
    puffs = blended(puffs, length(at - vec2(-6.0, -8.0)) - 46.0);
    puffs = blended(puffs, length(at - vec2(46.0, 8.0)) - 30.0 - 7.0 * shape);
    return blended(puffs, length(at - vec2(-56.0, 12.0)) - 33.0 + 6.0 * shape);
}

vec3 backdrop(vec2 at, float time) {
    vec3 sky = mix(zenith.rgb, horizon.rgb, clamp(at.y / CANVAS.y, 0.0, 1.0));

    float lane = floor(at.y / LANE);
    float travel = (at.x - time * drift * (0.6 + scatter(vec2(lane, 3.0))) + lane * 310.0) / SPACING;
    float shape = scatter(vec2(floor(travel), lane));
    float size = 0.65 + 0.55 * shape;
    vec2 local = vec2((fract(travel) - 0.5) * SPACING, at.y - (lane + 0.5) * LANE) / size;
    local.x *= fract(shape * 7.0) < 0.5 ? 1.0 : -1.0;

    float inside = coverage(cloud_distance(local, shape), max(2.0, pixel));
    vec3 lit = mix(cloud.rgb, sky, 0.35 * smoothstep(0.0, 55.0, local.y));
    return mix(sky, lit, inside * cloud.a * (0.7 + 0.3 * shape));
}
