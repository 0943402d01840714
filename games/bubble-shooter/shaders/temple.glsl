// A temple hall, out of focus: rows of columns and arches that recede over a polished floor.
// Lengths in the hall are in half-widths of the nave, with y up from the floor.

const vec2 VANISHING = vec2(270.0, 590.0);
const float FOCAL = 560.0;  // canvas units that one hall unit covers at a depth of one
const float EYE = 1.05;     // height above the floor
const float BLUR = 5.0;     // canvas units

const int ROWS = 7;
const float NEAREST = 2.25;
const float ROW_GAP = 0.95;
const float BAY = 2.0;      // between the columns of a row
const float SHAFT = 0.15;   // radius
const float SPRING = 2.35;  // height at which the arches start

const vec3 CREAM = vec3(1.0, 0.92, 0.78);
const vec3 GOLD = vec3(0.93, 0.70, 0.42);
const vec3 LILAC = vec3(0.58, 0.43, 0.72);
const vec3 SHADOW = vec3(0.25, 0.15, 0.43);
const vec3 HAZE = vec3(0.40, 0.27, 0.60);
const vec3 DUSK = vec3(0.25, 0.16, 0.43);

float inside(float distance_, float blur) {
    return 1.0 - smoothstep(-blur, blur, distance_);
}

float band(float value, float centre, float half_width, float blur) {
    return inside(abs(value - centre) - half_width, blur);
}

// A column at an offset from the foot of its axis, where positive x faces the light.
vec4 column(vec2 at, float blur) {
    float plinth = inside(at.y - 0.11, blur);
    float abacus = band(at.y, SPRING - 0.04, 0.05, blur);
    float rings = band(at.y, 0.19, 0.035, blur) + band(at.y, SPRING - 0.3, 0.025, blur);
    float flare = smoothstep(SPRING - 0.28, SPRING - 0.06, at.y);
    float radius = SHAFT - 0.009 * at.y + 0.025 * rings + 0.07 * max(max(plinth, abacus * 1.3), flare);

    float across = clamp(at.x / radius, -1.0, 1.0);
    float light = smoothstep(-1.1, 0.55, across) * (1.0 - 0.3 * smoothstep(0.6, 1.0, across));
    float fluted = band(at.y, SPRING / 2.0 - 0.05, SPRING / 2.0 - 0.3, blur);
    light *= 1.0 - 0.1 * fluted * (1.0 + cos(across * 13.0)) * inside(blur - 0.03, 0.02);
    light *= 1.0 - 0.3 * flare * (1.0 - abacus);
    vec3 stone = mix(mix(SHADOW, LILAC, 0.45), mix(CREAM, GOLD, 0.8 * rings), light);
    return vec4(stone, inside(abs(at.x) - radius, blur) * band(at.y, SPRING / 2.0, SPRING / 2.0, blur));
}

// The wall that a row carries, at an offset from the centre of an arch.
vec4 arch(vec2 at, float blur) {
    float beyond = length(at) - (BAY / 2.0 - SHAFT);
    vec3 wall = mix(SHADOW, LILAC, 0.25 + 0.5 * exp(-2.0 * max(beyond, 0.0)));
    float joints = smoothstep(0.7, 1.0, cos(atan(at.x, max(at.y, 1e-3)) * 26.0));
    wall = mix(wall, mix(LILAC, CREAM, 0.62 - 0.2 * joints), inside(beyond - 0.15, blur));
    wall = mix(wall, GOLD, 0.55 * band(beyond, 0.2, 0.014, blur));
    return vec4(wall, inside(-beyond, blur) * inside(-at.y, blur));
}

// Chequered marble, at an offset from the vanishing point.
vec3 paving(vec2 view) {
    float depth = EYE * FOCAL / max(view.y, 1.0);
    vec2 tile = vec2(view.x * depth / FOCAL * 2.0, (depth - NEAREST) / ROW_GAP * 2.0);
    vec2 blur = BLUR * depth / FOCAL * vec2(7.0, 7.0 * depth);
    vec2 wave = clamp(sin(tile * 3.14159) / blur, -1.0, 1.0);
    vec3 marble = mix(LILAC, CREAM, 0.26 + 0.2 * wave.x * wave.y);
    return mix(HAZE, marble, exp(-0.4 * max(depth - 1.6, 0.0)));
}

vec3 backdrop(vec2 at, float time) {
    vec2 view = at - VANISHING;
    vec3 hall = view.y > 0.0 ? paving(view) : HAZE;
    hall += GOLD * 0.42 * exp(-length((view + vec2(0.0, 30.0)) / vec2(70.0, 110.0)));

    for (int row = ROWS - 1; row >= 0; row--) {
        float depth = NEAREST + float(row) * ROW_GAP;
        float blur = BLUR * depth / FOCAL;
        float clarity = exp(-0.3 * float(row));
        vec2 place = vec2(abs(view.x), -view.y) * depth / FOCAL + vec2(0.0, EYE);
        float from_column = BAY / 2.0 - mod(place.x, BAY);

        vec4 wall = arch(vec2(BAY / 2.0 - abs(from_column), place.y - SPRING), blur);
        hall = mix(hall, mix(HAZE, wall.rgb, clarity), wall.a);
        vec4 mirrored = column(vec2(from_column, -place.y), blur * 2.0);
        hall = mix(hall, mix(HAZE, mirrored.rgb, clarity), mirrored.a * 0.5 * exp(-2.0 * abs(place.y)));
        hall *= 1.0 - 0.3 * clarity * inside(length(vec2(from_column, place.y * 4.0)) - 0.27, 0.14);
        vec4 pillar = column(vec2(from_column, place.y), blur);
        hall = mix(hall, mix(HAZE, pillar.rgb, clarity), pillar.a);
    }

    // Dusk gathers where the bubbles hang.
    float middle = inside(abs(view.x) - 235.0, 110.0) * inside(at.y - 760.0, 220.0);
    hall = mix(hall, DUSK, 0.12 + 0.46 * middle);
    return hall + (scatter(at) - 0.5) / 255.0;  // hides banding
}
