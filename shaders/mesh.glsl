// Smoothly lit, instanced meshes under the orthographic camera. Light comes from the top left.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

VARYING vec3 facing;  // right, down, away
VARYING vec3 paint;
VARYING vec2 sheen;   // gloss, glow

#ifdef VERTEX
in vec3 place;
in vec3 normal;
in vec3 color;
in vec2 finish;
in vec3 i_offset;
in vec3 i_tint;

uniform mat3 view;
uniform vec4 frame;  // the corners of what is in the picture

const float DEPTH = 64.0;

void main() {
    vec3 seen = view * (place + i_offset);
    facing = view * normal;
    paint = color * i_tint;
    sheen = finish;
    gl_Position = vec4((seen.xy - frame.xy) / (frame.zw - frame.xy) * 2.0 - 1.0, seen.z / DEPTH, 1.0);
}
#else
out vec4 fragment;

const vec3 LIGHT = vec3(-0.44, -0.72, -0.54);
const vec3 HALFWAY = vec3(-0.25, -0.41, -0.877);  // between the light and the eye
const vec3 SHADE = vec3(0.6, 0.53, 0.66);
const vec3 SUNLIT = vec3(1.07, 1.05, 1.0);

void main() {
    // Either side of a face may show, so that no primitive need mind its winding.
    vec3 normal = normalize(facing.z > 0.0 ? -facing : facing);
    vec3 lit = paint * mix(SHADE, SUNLIT, smoothstep(-0.25, 1.0, dot(normal, LIGHT)));
    lit *= 1.0 - 0.2 * pow(1.0 + normal.z, 4.0);  // A darker rim parts it from what is behind.
    lit += sheen.x * 0.7 * pow(max(dot(normal, HALFWAY), 0.0), 36.0);
    fragment = vec4(mix(lit, paint * 1.1 + 0.25 * pow(-normal.z, 3.0), sheen.y), 1.0);
}
#endif
