// A harbour from above: rippling water, a moored boat and buoys, and a jetty along the bottom.

uniform vec4 shallow;
uniform vec4 deep;
uniform vec4 glint;  // of ripples and foam
uniform vec4 light;  // multiplies what is not water

const float JETTY = 846.0;  // its upper edge
const float PLANK = 45.0;
const vec3 INK = vec3(0.14, 0.16, 0.35);
const vec3 CREAM = vec3(1.0, 0.96, 0.88);
const vec3 CORAL = vec3(0.95, 0.33, 0.3);
const vec3 WOOD = vec3(0.80, 0.55, 0.33);

float inside(float distance_) {
    return coverage(distance_, pixel);
}

vec3 water(vec2 at, float time) {
    float swell = sin(at.y * 0.034 + 1.1 * sin(at.x * 0.017 + time * 0.35) + time * 0.5);
    vec3 color = mix(shallow.rgb, deep.rgb, smoothstep(0.0, 620.0, length((at - vec2(270.0, 520.0)) * vec2(1.0, 0.8))));
    color = mix(color, deep.rgb, 0.13 * smoothstep(0.1, 0.2, swell));

    // A wavelet in each cell of a staggered grid, which comes and goes.
    vec2 size = vec2(104.0, 58.0);
    vec2 place = at + vec2(time * 4.0 + 52.0 * floor(at.y / size.y), 0.0);
    vec2 cell = floor(place / size);
    float luck = scatter(cell);
    vec2 local = place - (cell + 0.5) * size - (vec2(luck, scatter(cell + 7.0)) - 0.5) * vec2(44.0, 32.0);
    float life = smoothstep(-0.4, 0.8, sin(time * 0.7 + luck * 40.0));
    vec2 off = vec2(max(abs(local.x) - 8.0 - 13.0 * life, 0.0), local.y - 2.4 * cos(local.x * 0.3));
    return mix(color, glint.rgb, 0.5 * life * inside(length(off) - 1.7));
}

vec3 buoy(vec3 color, vec2 at, float time) {
    float ripple = fract(time * 0.25);
    color = mix(color, glint.rgb, 0.6 * (1.0 - ripple) * inside(abs(length(at) - 15.0 - 20.0 * ripple) - 1.3));
    at.y += 1.5 * sin(time * 1.6);
    float radius = length(at);
    vec3 paint = mix(CORAL, CREAM, inside(abs(at.y + 0.02 * at.x * at.x - 1.5) - 3.5));
    color = mix(color, INK, inside(radius - 15.0));
    return mix(color, paint * light.rgb, inside(radius - 12.8));
}

// A rowing boat with its bow to the right.
vec3 boat(vec3 color, vec2 at, float time) {
    at.y += 1.5 * sin(time * 0.9) + at.x * (0.1 + 0.02 * sin(time * 0.7));
    float hull = max(length(vec2(at.x + 8.0, abs(at.y) + 66.0)) - 88.0, -at.x - 46.0);
    color = mix(color, glint.rgb, 0.35 * inside(hull - 6.0 - sin(time * 1.3 + at.x * 0.15)));
    float seats = inside(abs(abs(at.x + 8.0) - 16.0) - 4.5);
    vec3 paint = mix(WOOD * (0.66 + 0.05 * sin(at.y * 1.1)), WOOD * 1.15, seats);
    paint = mix(CREAM, mix(CORAL, paint, inside(hull + 7.5)), inside(hull + 5.0));
    color = mix(color, INK, inside(hull));
    return mix(color, paint * light.rgb, inside(hull + 2.0));
}

vec3 jetty(vec3 color, vec2 at, float time) {
    float plank = floor(at.x / PLANK);
    float across = abs(at.x - (plank + 0.5) * PLANK);
    float luck = scatter(vec2(plank, 3.0));
    float down = at.y - JETTY - 5.0 * luck;
    color = mix(color, glint.rgb, 0.45 * inside(JETTY - 7.0 + 2.5 * sin(at.x * 0.07 + time) - at.y));

    vec3 wood = WOOD * (0.92 + 0.16 * luck);
    wood *= 1.0 - 0.06 * smoothstep(0.5, 0.9, sin(at.x * 0.55 + 2.0 * sin(at.y * 0.03 + luck * 20.0)));
    wood *= 1.0 + 0.2 * inside(down - 6.0);
    wood *= 1.0 - 0.4 * inside(length(vec2(across - 10.0, mod(down, 180.0) - 15.0)) - 2.0);
    wood *= 1.0 - 0.45 * inside(PLANK / 2.0 - 1.5 - across);
    color = mix(color, INK, inside(-down));
    return mix(color, wood * light.rgb, inside(2.5 - down));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = water(at, time);
    vec2 berth = vec2(mod(at.x + 130.0, 800.0) - 130.0, at.y);  // They repeat in a wide window.
    color = boat(color, berth - vec2(72.0, 806.0), time);
    color = buoy(color, berth - vec2(494.0, 150.0), time);
    color = buoy(color, berth - vec2(500.0, 796.0), time + 1.7);
    return jetty(color, at, time) + (scatter(at) - 0.5) / 255.0;  // hides banding
}
