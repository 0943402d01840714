// What every program shares: the canvas, and quads that need no vertex buffer.

const vec2 CANVAS = vec2(540.0, 960.0);

uniform vec2 span;    // the window's size in canvas units
uniform float pixel;  // a pixel's size in canvas units

#ifdef VERTEX
#define VARYING out

// This vertex's corner of its quad, from (0, 0) to (1, 1).
vec2 quad_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}

// Puts this vertex at a point, and cuts its shape to an area: left, top, right and bottom.
void put(vec2 at, vec4 area) {
    gl_Position = vec4((at - CANVAS / 2.0) / span * vec2(2.0, -2.0), 0.0, 1.0);
    gl_ClipDistance[0] = at.x - area.x;
    gl_ClipDistance[1] = at.y - area.y;
    gl_ClipDistance[2] = area.z - at.x;
    gl_ClipDistance[3] = area.w - at.y;
}

// Turns clockwise on the screen.
vec2 turned(vec2 offset, float radians) {
    float c = cos(radians), s = sin(radians);
    return vec2(c * offset.x - s * offset.y, s * offset.x + c * offset.y);
}
#else
#define VARYING in
out vec4 fragment;  // premultiplied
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
