// What every program shares: the canvas, and quads that need no vertex buffer.

const vec2 CANVAS = vec2(540.0, 960.0);

uniform vec2 span;    // the window's size in canvas units
uniform float pixel;  // a pixel's size in canvas units

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

#ifndef CLIP_DISTANCES
VARYING vec4 clearance;  // how far inside each side of its area a point is
#endif

#ifdef VERTEX
// This vertex's corner of its quad, from (0, 0) to (1, 1).
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}

// Puts this vertex at a point, and cuts its shape to an area: left, top, right and bottom.
void put(vec2 at, vec4 area) {
    gl_Position = vec4((at - CANVAS / 2.0) / span * vec2(2.0, -2.0), 0.0, 1.0);
    vec4 inside = vec4(at - area.xy, area.zw - at);
#ifdef CLIP_DISTANCES
    gl_ClipDistance[0] = inside.x;
    gl_ClipDistance[1] = inside.y;
    gl_ClipDistance[2] = inside.z;
    gl_ClipDistance[3] = inside.w;
#else
    clearance = inside;
#endif
}

// Turns clockwise on the screen.
vec2 turned(vec2 offset, float radians) {
    float c = cos(radians), s = sin(radians);
    return vec2(c * offset.x - s * offset.y, s * offset.x + c * offset.y);
}
#else
out vec4 fragment;  // premultiplied

// Where nothing clips for us, each program's `main` runs inside one that does.
#ifndef CLIP_DISTANCES
void unclipped_main();

void main() {
    unclipped_main();
    if (any(lessThan(clearance, vec4(-0.001)))) discard;
}
#define main unclipped_main
#endif
#endif

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

vec4 over(vec4 top, vec4 bottom) {
    return top + bottom * (1.0 - top.a);
}

// How much of a pixel is inside an edge at a signed distance.
float coverage(float distance_, float edge_width) {
    return clamp(0.5 - distance_ / edge_width, 0.0, 1.0);
}
