// A land of sweets: iced jelly hills and lollipop trees, by day or by night.

uniform vec4 zenith;
uniform vec4 horizon;
uniform vec4 far_hills;
uniform vec4 near_hills;
uniform vec4 light;    // multiplies the land and the clouds
uniform float night;   // 1 brings out the stars

float fill(float distance_) {
    return 1.0 - smoothstep(-pixel, pixel, distance_);
}

vec3 with_cloud(vec3 color, vec2 at) {
    float edge = min(length(at) - 30.0, length(at - vec2(36.0, 9.0)) - 22.0);
    edge = min(edge, length(at - vec2(-34.0, 11.0)) - 20.0);
    edge = min(edge, length(vec2(max(abs(at.x) - 56.0, 0.0), at.y - 19.0)) - 13.0);
    vec3 floss = mix(vec3(1.0), vec3(1.0, 0.84, 0.93), smoothstep(-10.0, 32.0, at.y));
    return mix(color, floss * light.rgb, fill(edge) * (0.9 - 0.5 * night));
}

vec3 sky(vec2 at) {
    vec3 color = mix(zenith.rgb, horizon.rgb, smoothstep(60.0, 780.0, at.y));
    vec2 from_sun = at - vec2(270.0, 640.0);
    float rays = smoothstep(-0.15, 0.15, sin(atan(from_sun.y, from_sun.x + 0.001) * 16.0));
    color += 0.055 * rays * (1.0 - smoothstep(150.0, 760.0, length(from_sun))) * (1.0 - 0.7 * night);

    vec2 square = floor(at / 46.0);
    vec2 star = abs(at - (square + 0.2 + 0.6 * vec2(scatter(square), scatter(square + 7.0))) * 46.0);
    float glint = fill(sqrt(star.x) + sqrt(star.y) - 3.0 * scatter(square + 3.0));
    color = mix(color, vec3(1.0, 0.97, 0.85), glint * (0.15 + 0.7 * night));

    color = with_cloud(color, vec2(mod(at.x + 150.0, 470.0) - 200.0, at.y - 212.0));
    return with_cloud(color, vec2(mod(at.x - 90.0, 620.0) - 310.0, at.y - 330.0) * 0.8);
}

// A row of jelly domes, with icing that drips down from their tops.
vec3 with_domes(vec3 color, vec2 at, float base, float width, vec3 flavour) {
    float index = floor(at.x / width);
    float height = width * (0.62 + 0.5 * scatter(vec2(index, base)));
    vec2 on = vec2((fract(at.x / width) - 0.5) * 2.0, max(base - at.y, 0.0) / height);
    float edge = (length(on) - 1.0) * width * 0.5;
    vec3 jelly = flavour * (0.98 - 0.1 * on.x + 0.035 * cos(on.x / sqrt(max(1.0 - on.y * on.y, 0.05)) * 9.0));
    float drips = (0.66 + 0.05 * sin(on.x * 14.0 + index) + 0.03 * sin(on.x * 6.0) - on.y) * height;
    jelly *= 1.0 - 0.08 * fill(drips - 6.0);
    jelly = mix(jelly, vec3(1.0, 0.97, 0.98) - 0.05 * on.x, fill(drips));
    return mix(color, jelly * light.rgb, fill(edge));
}

vec3 with_lollipop(vec3 color, vec2 at, float radius, vec3 flavour) {
    float stick = max(abs(at.x) - radius * 0.09, -at.y);
    color = mix(color, vec3(1.0, 0.95, 0.9) * light.rgb, fill(stick));
    float out_ = length(at) / radius;
    float swirl = smoothstep(-0.2, 0.2, sin(atan(at.y, at.x + 0.001) * 2.0 + out_ * 10.0));
    vec3 sweet = mix(flavour, vec3(1.0), swirl) * (1.0 - 0.16 * smoothstep(0.7, 1.0, out_));
    return mix(color, sweet * light.rgb, fill(length(at) - radius));
}

// A slope of cake with an iced crest and sprinkles.
vec3 with_slope(vec3 color, vec2 at, float crest, vec3 flavour) {
    float depth = at.y - crest;
    vec3 cake = flavour * (1.0 - 0.2 * smoothstep(0.0, 170.0, depth));
    vec2 square = floor(at / 34.0);
    float turn = scatter(square) * 6.283;
    vec2 way = vec2(cos(turn), sin(turn));
    vec2 off = at - (square + 0.5) * 34.0 - way.yx * 8.0;
    float sprinkle = length(off - way * clamp(dot(off, way), -4.0, 4.0)) - 2.2;
    vec3 sugar = 0.85 + 0.15 * cos(turn * 5.0 + vec3(0.0, 2.1, 4.2));
    cake = mix(cake, sugar, fill(sprinkle) * step(0.45, scatter(square + 5.0)));
    float icing = depth - 15.0 - 5.0 * sin(at.x * 0.11) - 3.0 * sin(at.x * 0.047);
    cake *= 1.0 - 0.1 * fill(icing - 5.0);
    cake = mix(cake, vec3(1.0, 0.97, 0.96), fill(icing));
    return mix(color, cake * light.rgb, fill(-depth));
}

vec3 backdrop(vec2 at, float time) {
    vec3 color = sky(at);
    color = with_domes(color, at + vec2(110.0, 0.0), 760.0, 250.0, mix(far_hills.rgb, horizon.rgb, 0.45));
    color = with_domes(color, at + vec2(30.0, 0.0), 840.0, 150.0, far_hills.rgb);
    float x = mod(at.x + 60.0, 660.0) - 60.0;
    color = with_lollipop(color, vec2(x - 22.0, at.y - 740.0), 44.0, vec3(1.0, 0.36, 0.55));
    color = with_lollipop(color, vec2(x - 88.0, at.y - 806.0), 22.0, vec3(1.0, 0.72, 0.2));
    color = with_lollipop(color, vec2(x - 516.0, at.y - 764.0), 38.0, vec3(0.3, 0.72, 1.0));
    color = with_slope(color, at, 842.0 + 14.0 * sin(at.x * 0.012 + 0.6), mix(near_hills.rgb, vec3(1.0), 0.3));
    return with_slope(color, at, 898.0 + 13.0 * sin(at.x * 0.01 + 3.4), near_hills.rgb);
}
