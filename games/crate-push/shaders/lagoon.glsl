// A lagoon at sunset, from above: glowing shallows with turtles, sandy islets with palms, and a beach along the bottom.

const vec3 INK = vec3(0.33, 0.16, 0.33);
const vec3 SAND = vec3(1.0, 0.86, 0.64);
const vec3 FOAM = vec3(1.0, 0.96, 0.88);

float inside(float distance_) {
    return coverage(distance_, pixel);
}

// How far it is to the sand.
float offshore(vec2 at) {
    float islets = min(length(at - vec2(-6.0, 150.0)) - 74.0, length(at - vec2(556.0, 168.0)) - 66.0);
    return min(836.0 + 12.0 * sin(at.x * 0.0157 + 3.6) - at.y, islets + 4.0 * sin(at.y * 0.06));
}

vec3 water(vec2 at, float shore, float time) {
    vec3 color = mix(vec3(0.66, 0.33, 0.66), vec3(1.0, 0.56, 0.5), smoothstep(0.0, 520.0, at.y));
    color = mix(color, vec3(1.0, 0.74, 0.5), smoothstep(420.0, 800.0, at.y));
    color = mix(color, vec3(0.42, 0.87, 0.8), 0.8 * (1.0 - smoothstep(0.0, 70.0, shore)));
    vec2 bent = at * vec2(0.045, 0.06) + 0.9 * sin(at.yx * 0.037 + time * 0.45);
    float net = abs(sin(bent.x) + sin(bent.y + 0.5 * bent.x));
    return mix(color, vec3(1.0, 0.93, 0.72), 0.2 * (1.0 - smoothstep(0.06, 0.2, net)));
}

vec3 turtle(vec3 color, vec2 at, float time) {
    at.y = abs(at.y + 2.0 * sin(time * 0.8));
    float stroke = 3.0 * sin(time * 1.8);
    float limbs = min(length(at - vec2(21.0, 0.0)) - 6.5, length(at - vec2(-13.0, 12.0)) - 4.5);
    limbs = min(limbs, length((at - vec2(9.0 + stroke - 0.4 * (at.y - 15.0), 17.0)) * vec2(1.0, 0.55)) - 4.5);
    float shell = length(at * vec2(0.82, 1.0)) - 13.0;
    color = mix(color, INK, inside(min(limbs, shell) - 2.0));
    color = mix(color, vec3(0.62, 0.86, 0.5), inside(limbs));
    float seams = min(abs(shell + 6.5), max(abs(abs(at.x) - 0.6 * at.y), -shell - 6.5)) - 0.8;
    return mix(color, vec3(0.25, 0.64, 0.42) - 0.14 * inside(seams), inside(shell));
}

vec3 palm(vec3 color, vec2 at, float time) {
    float turn = 7.0 * (atan(at.y, at.x + 0.001) + 0.003 * length(at) + 0.03 * sin(time * 0.9));
    float frond = length(at) - 58.0 + 42.0 * abs(sin(turn * 0.5));
    color = mix(color, INK, inside(frond * 0.5 - 1.6));
    vec3 leaf = mix(vec3(0.16, 0.56, 0.42), vec3(0.4, 0.76, 0.4), smoothstep(-0.1, 0.1, sin(turn)));
    color = mix(color, leaf, inside(frond * 0.5));
    return mix(color, vec3(0.5, 0.3, 0.2), inside(length(vec2(abs(at.x) - 4.5, at.y)) - 5.5));
}

vec3 starfish(vec3 color, vec2 at) {
    float edge = (length(at) - 15.0 + 9.0 * abs(sin(2.5 * atan(at.y, at.x + 0.001)))) * 0.6;
    return mix(mix(color, INK, inside(edge - 1.4)), vec3(1.0, 0.42, 0.35), inside(edge));
}

vec3 backdrop(vec2 at, float time) {
    vec2 bay = vec2(mod(at.x + 130.0, 800.0) - 130.0, at.y);  // It repeats in a wide window.
    float shore = offshore(bay);
    vec3 color = water(at, shore, time);
    color = turtle(color, bay - vec2(58.0, 786.0), time);
    color = turtle(color, vec2(404.0 - bay.x, bay.y - 128.0), time + 2.0);
    float tide = 4.0 * sin(time * 0.7) + 2.5 * sin(at.x * 0.09 + at.y * 0.07);
    color = mix(color, FOAM, 0.4 * inside(abs(shore - 22.0 - 1.5 * tide) - 1.2));
    color = mix(color, FOAM, inside(shore - 9.0 - tide));
    vec3 sand = SAND * (1.0 - 0.1 * inside(-shore - 12.0) + 0.025 * sin(at.y * 0.3 + 2.0 * sin(at.x * 0.04)));
    sand *= 1.0 - 0.09 * step(0.95, scatter(floor(at / 2.5)));
    color = mix(color, sand, inside(shore - 0.4 * tide));
    color = starfish(starfish(color, bay - vec2(128.0, 852.0)), bay - vec2(500.0, 842.0));
    color = palm(palm(color, bay - vec2(8.0, 146.0), time), bay - vec2(542.0, 166.0), time + 1.0);
    return color + (scatter(at) - 0.5) / 255.0;  // hides banding
}
