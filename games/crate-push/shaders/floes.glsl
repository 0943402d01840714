// A polar sea by night, from above: the aurora's reflection, bobbing floes, snowfall, and an ice shelf along the bottom.

const vec3 INK = vec3(0.06, 0.09, 0.27);
const vec3 SNOW = vec3(0.84, 0.92, 1.0);
const vec3 ICE = vec3(0.4, 0.66, 0.9);

float inside(float distance_) {
    return coverage(distance_, pixel);
}

vec3 water(vec2 at, float time) {
    vec3 color = mix(vec3(0.05, 0.08, 0.26), vec3(0.08, 0.22, 0.45), smoothstep(0.0, 860.0, at.y));
    float band = at.y * 0.0105 + at.x * 0.005 + 0.7 * sin(at.x * 0.012 + time * 0.2);
    float ripple = 0.8 + 0.2 * sin(at.y * 0.3 + 2.0 * sin(at.x * 0.04 + time * 0.6));
    color += ripple * vec3(0.03, 0.42, 0.26) * smoothstep(0.3, 1.0, sin(band - 1.2));
    return color + ripple * vec3(0.24, 0.05, 0.26) * smoothstep(0.4, 1.0, sin(band + 0.4));
}

// The distance to a slab with seven uneven sides.
float slab(vec2 at, float size, float luck) {
    float edge = -size;
    for (int i = 0; i < 7; i++) {
        float angle = 0.8976 * float(i) + luck * 9.0;
        edge = max(edge, dot(at, vec2(cos(angle), sin(angle))) - size * (0.85 + 0.15 * sin(float(i) * 2.4 + luck * 50.0)));
    }
    return edge;
}

// One in most cells of a staggered grid. The middle is left to the quay.
vec3 floes(vec3 color, vec2 at, float time) {
    float stagger = 56.0 * floor(at.y / 104.0);
    vec2 cell = floor(vec2(at.x + stagger, at.y) / vec2(112.0, 104.0));
    vec2 middle = (cell + 0.5) * vec2(112.0, 104.0) - vec2(stagger, 0.0);
    float luck = scatter(cell);
    if (luck < 0.2 || (abs(middle.x - 270.0) < 190.0 && abs(middle.y - 470.0) < 270.0)) return color;
    vec2 local = at - middle - 22.0 * (vec2(scatter(cell + 3.0), scatter(cell + 7.0)) - 0.5) - 2.0 * sin(time * vec2(0.5, 0.8) + luck * 30.0);
    float size = 8.0 + 20.0 * luck;
    float top = slab(local, size, luck);
    float side = slab(local - vec2(0.0, 6.0), size, luck);
    color = mix(color, ICE, 0.25 * inside(side - 5.0));
    color = mix(color, INK, inside(min(top, side) - 2.0));
    color = mix(color, ICE, inside(side));
    return mix(color, SNOW * (0.95 - 0.003 * local.y), inside(top));
}

vec3 shelf(vec3 color, vec2 at) {
    float down = at.y - 834.0 - 16.0 * abs(fract(at.x / 130.0) - 0.5) - 12.0 * abs(fract(at.x / 47.0) - 0.5);
    color = mix(color, ICE, 0.3 * inside(-down - 8.0));
    color = mix(color, INK, inside(-down));
    vec3 snow = mix(SNOW, ICE, 0.45 * smoothstep(0.0, 130.0, down));
    snow *= 1.0 - 0.05 * smoothstep(0.3, 0.5, sin(at.y * 0.13 + 1.6 * sin(at.x * 0.022)));
    return mix(color, mix(snow, vec3(1.0), inside(down - 7.0)), inside(2.5 - down));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = shelf(floes(water(at, time), at, time), at);
    vec2 air = at + vec2(6.0 * sin(time * 0.6 + at.y * 0.01), -time * 12.0);
    vec2 cell = floor(air / 60.0);
    float flake = length(air - (cell + 0.15 + 0.7 * vec2(scatter(cell), scatter(cell + 5.0))) * 60.0) - 2.4 * scatter(cell + 9.0);
    return mix(color, vec3(1.0), 0.7 * inside(flake)) + (scatter(at) - 0.5) / 255.0;  // hides banding
}
