// A manor on a hill under a full moon, behind an iron fence in the fog.

// The distance to a tower with a pointed roof, from the middle of its eaves.
float tower(vec2 at, float half_width, float roof) {
    float walls = max(abs(at.x) - half_width, -at.y);
    return min(walls, max(abs(at.x) - (half_width + 9.0) * (1.0 + at.y / roof), at.y));
}

vec3 backdrop(vec2 at, float time) {
    vec3 scene = mix(vec3(0.06, 0.04, 0.16), vec3(0.24, 0.17, 0.38), smoothstep(120.0, 760.0, at.y));
    vec2 patch_ = floor(at / 52.0);
    vec2 star = (patch_ + 0.15 + 0.7 * vec2(scatter(patch_), scatter(patch_ + 9.0))) * 52.0;
    scene += 0.35 * scatter(patch_ + 3.0) * coverage(length(at - star) - 1.2, 1.5);

    vec2 moon = at - vec2(385.0, 610.0);
    scene += vec3(0.16, 0.20, 0.16) * exp(-length(moon) / 150.0);
    float seas = coverage(length(moon - vec2(28.0, -34.0)) - 20.0, 6.0) + coverage(length(moon + vec2(40.0, 18.0)) - 13.0, 6.0);
    scene = mix(scene, vec3(0.56, 0.58, 0.58) - 0.06 * seas, coverage(length(moon) - 92.0, 3.0));

    vec2 house = at - vec2(380.0, 690.0);
    house.x += 0.04 * house.y;
    float outline = min(tower(house, 78.0, 52.0), tower(house - vec2(-62.0, -44.0), 21.0, 66.0));
    outline = min(outline, tower(house - vec2(48.0, -70.0), 18.0, 74.0));
    outline = min(outline, 790.0 - 40.0 * cos((at.x - 380.0) / 130.0) - at.y);
    scene = mix(scene, vec3(0.09, 0.06, 0.19), coverage(outline, 2.5));
    vec2 pane = abs(vec2(mod(house.x, 36.0) - 18.0, house.y - 26.0)) - vec2(6.0, 11.0);
    float windows = min(max(max(pane.x, pane.y), abs(house.x) - 70.0), length(house - vec2(48.0, -48.0)) - 6.0);
    scene = mix(scene, vec3(0.90, 0.68, 0.28), coverage(windows, 2.0));

    float fog = exp(-abs(at.y - 835.0 - 14.0 * sin(at.x / 70.0)) / 48.0);
    scene = mix(scene, vec3(0.34, 0.52, 0.52), 0.6 * fog);
    vec2 post = vec2(abs(mod(at.x, 30.0) - 15.0), at.y - 812.0 - 12.0 * cos(at.x / 43.0));
    float iron = min(max(post.x - 2.5, -post.y), post.x * 1.5 + abs(post.y) * 0.7 - 9.0);
    iron = min(min(iron, abs(post.y - 28.0) - 2.5), 905.0 + 7.0 * sin(at.x / 55.0) - at.y);
    scene = mix(scene, vec3(0.07, 0.05, 0.15), coverage(iron, 2.0));
    return scene + (scatter(at) - 0.5) / 255.0;  // hides banding
}
