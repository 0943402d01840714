// Art that is wrapped round a ball which turns in depth.
//
// The art's disc covers the front half and, mirrored, the back. What sticks out is a collar round
// the equator, which swings before the ball on one side and behind it on the other.

const float BULGE = 0.14;  // how much the middle of the art is enlarged, and so its edge foreshortened
const vec2 TURNS = vec2(1.0 / 67.0, 1.0 / 131.0);  // radians of swing for each unit moved
const vec2 NODS = vec2(-1.0 / 149.0, 1.0 / 83.0);

// Where the middle of the art is seen, in radii along its own axes. It is not `flat`, so that it
// can share a row with `in_jar`: WebGL 2 promises only 15.
VARYING vec2 lean;

// The cosine of the angle that it has turned by.
float upright() {
    return sqrt(1.0 - dot(lean, lean));
}

#ifdef VERTEX
// The front circles a tilted axis as the ball rolls, and that axis drifts as it moves. It turns
// further sideways than up and down, and shows its top more than its bottom, as if seen from above.
vec2 lean_of(vec2 centre, float angle, float most) {
    vec2 way = vec2(0.9 * sin(angle + dot(centre, TURNS)), 0.1 + 0.55 * cos(angle + dot(centre, NODS)));
    float share = max(length(way), 1e-4);
    return way / share * sin(min(share, 1.0) * most);
}

// The box that holds a box of the collar, once that leans.
vec4 foreshortened(vec4 box) {
    mat2 seen = mat2(1.0) - outerProduct(lean, lean) / (1.0 + upright());
    vec2 middle = seen * (box.xy + box.zw) / 2.0;
    vec2 half_size = mat2(abs(seen[0]), abs(seen[1])) * (box.zw - box.xy) / 2.0;
    return vec4(middle - half_size, middle + half_size);
}
#else
// The point of the art (xy) at a point of the ball, and how far toward the art's middle that is (z).
vec3 on_skin(vec3 at) {
    float along = dot(at.xy, lean), front = along + at.z * upright();
    vec2 unturned = at.xy - lean * (along / (1.0 + upright()) + at.z);
    return vec3(unturned / (1.0 + BULGE * max(front, 0.0)), front);
}

// The point of the collar that is seen at a point.
vec2 on_collar(vec2 at) {
    return at + lean * dot(at, lean) / (upright() * (1.0 + upright()));
}
#endif
