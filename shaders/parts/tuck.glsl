// Keeps what sticks out of a sphere inside the glass that holds it, by squashing it toward the ball.

const float FLARE = 4.0;  // how quickly the room widens above the rim
const float FAR = 1e3;    // radii of room where there is no glass

VARYING vec2 in_jar;    // in radii from the middle of the opening
flat VARYING vec4 jar;  // in radii: the centre of its right corner, that corner, the art's reach beyond the ball

// From a point to the glass. Below 0 the point is in it, or beyond.
float room_at(vec2 at) {
    vec2 beyond = vec2(abs(at.x) + min(at.y, 0.0) * FLARE, at.y) - jar.xy;
    return jar.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
}

#ifdef VERTEX
// `form` is the middle of the opening, half the width and the height. Returns the area to draw on.
vec4 hold(vec4 form, float corner, vec2 centre, float radius, float reach, vec2 at, vec4 area) {
    vec2 middle = (centre - form.xy) / radius;
    in_jar = (at - form.xy) / radius;
    jar = vec4(vec3(form.zw - corner, corner) / radius, reach - 1.0);
    bool inside = abs(middle.x) < form.z / radius && room_at(middle) > 0.0 && reach > 1.0;
    // It is let go gradually, as the ball clears the rim.
    jar.xy += inside ? FLARE * max(-1.0 - middle.y, 0.0) : FAR + length(middle);
    if (!inside || middle.y < 1.2 * reach) return area;
    vec3 sides = vec3(-form.z - pixel, form.zw + pixel) + form.xxy;
    return vec4(max(area.x, sides.x), area.y, min(area.zw, sides.yz));
}
#else
// How many times further out the art is read at this pixel. At the glass, that is past its tip.
float tucked(float from_centre, float room) {
    float height = max(from_centre - 1.0, 0.0);
    float gap = height + max(room, 1e-3);
    float share = height / gap;
    return 1.0 + max(jar.w - gap, 0.0) * share * share / max(from_centre, 1.0);
}
#endif
