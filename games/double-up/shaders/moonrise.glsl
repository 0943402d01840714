// A violet night over the moon: a nebula, stars, distant planets, ridges and craters.
// Everything repeats sideways, so the sky goes on beside the canvas.

const float GROUND = 868.0;  // the y of the near plain's edge

vec3 lay(vec3 under, vec3 color, float distance_) {
    return mix(under, color, coverage(distance_, pixel));
}

float mist(vec2 at) {
    vec2 corner = floor(at);
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    float upper = mix(scatter(corner), scatter(corner + vec2(1.0, 0.0)), share.x);
    float lower = mix(scatter(corner + vec2(0.0, 1.0)), scatter(corner + 1.0), share.x);
    return mix(upper, lower, share.y);
}

// The offset from a random point in each square of a lattice, and that square's own random number.
vec3 strewn(vec2 at, float side) {
    vec2 square = floor(at / side);
    vec2 spot = 0.25 + 0.5 * vec2(scatter(square + 7.0), scatter(square + 19.0));
    return vec3(mod(at, side) - side * spot, scatter(square + side));
}

vec3 sky(vec2 at) {
    vec3 color = mix(vec3(0.07, 0.05, 0.25), vec3(0.25, 0.14, 0.53), smoothstep(0.0, 700.0, at.y));
    color = mix(color, vec3(0.86, 0.40, 0.62), smoothstep(640.0, 930.0, at.y));
    float cloud = 0.6 * mist(at / 170.0) + 0.28 * mist(at / 70.0) + 0.12 * mist(at / 28.0);
    vec3 glow = mix(vec3(0.02, 0.20, 0.30), vec3(0.30, 0.07, 0.28), mist(at / 260.0 + 5.0));
    color += glow * smoothstep(0.4, 0.9, cloud);
    vec3 dust = strewn(at, 27.0);
    color = lay(color, mix(color, vec3(1.0), dust.z * dust.z), length(dust.xy) - 0.3 - dust.z);
    vec3 star = strewn(at, 83.0);
    float glint = sqrt(abs(star.x)) + sqrt(abs(star.y)) - 1.6 - 1.5 * star.z;
    return star.z > 0.45 ? lay(color, vec3(1.0, 0.94, 0.72), 2.0 * glint) : color;
}

vec3 planet(vec3 color, vec2 at, float radius, vec3 tint) {
    color += 0.16 * tint * (1.0 - smoothstep(radius, 1.7 * radius, length(at)));
    vec3 body = tint * (0.93 + 0.07 * clamp(4.0 * sin((at.y + 0.3 * at.x) * 11.0 / radius), -1.0, 1.0));
    return lay(color, lay(body * vec3(0.62, 0.6, 0.8), body, length(at + 0.25 * radius) - radius), length(at) - radius);
}

vec3 plain(vec2 at) {
    vec3 color = mix(vec3(0.78, 0.73, 0.95), vec3(0.50, 0.44, 0.79), smoothstep(GROUND - 20.0, 1040.0, at.y));
    vec3 crater = strewn(vec2(at.x, (at.y - GROUND - 8.0) * 2.8), 84.0);
    float radius = 8.0 + 10.0 * crater.z;
    if (at.y < GROUND + 8.0) return color;
    color = lay(color, color * 1.1, length(crater.xy - vec2(0.0, 2.0)) - radius - 2.5);
    return lay(color, color * vec3(0.72, 0.7, 0.84), length(crater.xy) - radius);
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = sky(at);
    float across = mod(at.x + 480.0, 1500.0) - 480.0;
    color = planet(color, vec2(across - 482.0, at.y - 822.0), 40.0, vec3(0.42, 0.85, 0.95));
    color = planet(color, vec2(across + 210.0, at.y - 280.0), 70.0, vec3(1.0, 0.68, 0.52));
    color = planet(color, vec2(across - 760.0, at.y - 190.0), 36.0, vec3(0.85, 0.62, 1.0));
    color = lay(color, vec3(0.45, 0.29, 0.68), 850.0 - 44.0 * mist(vec2(at.x / 44.0, 2.0)) - at.y);
    color = lay(color, vec3(0.55, 0.44, 0.80), 868.0 - 30.0 * mist(vec2(at.x / 61.0, 9.0)) - at.y);
    return lay(color, plain(at), GROUND + 6.0 * sin(at.x / 86.0 + 1.6) - at.y);
}
