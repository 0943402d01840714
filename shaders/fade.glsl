// The screen before this one, fading out over it.

#include "parts/quad.glsl"

#ifdef VERTEX
in vec4 i_area;  // left, top, right, bottom

void main() {
    put(mix(i_area.xy, i_area.zw, quad_corner()), i_area);
}
#else
uniform sampler2D scene;
uniform float opacity;

void main() {
    fragment = texelFetch(scene, ivec2(gl_FragCoord.xy), 0) * opacity;
}
#endif
